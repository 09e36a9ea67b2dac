from wildhand._native cimport (
    high_value,
    high_values,
    low_value,
    low_values,
    omaha_value,
    ranked_value,
    ranked_values,
    read_ranking,
    read_wilds,
)
