"""The limits on input. Each is far above real use; docs/limits.md lists them."""

MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_LINE_LENGTH = 20_000
MAX_PLAYERS = 26
MAX_NAME_LENGTH = 60
MAX_AMOUNT = 10**12
MAX_TRIALS = 10**11
MAX_THREADS = 256
MAX_GAMES_DEALT = 10_000
