from wildhand._native cimport high_value, high_values, low_value, low_values, read_wilds
