"""Those who answer the table: a replay, simple players, a showdown, the odds."""
