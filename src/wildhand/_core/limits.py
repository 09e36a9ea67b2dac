"""The limits on input. Each is far above real use; docs/limits.md lists them."""

MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_HOUSE_FILE_LENGTH = 16_000
MAX_LINE_LENGTH = 20_000
MAX_WRITE_UP_LINES = 250_000
MAX_GAME_LINES = 10_000
MAX_HANDS = 20_000
MAX_PHH_HAND_ACTIONS = 2_000
MAX_PHH_ACTIONS = 500_000
MAX_PLAYERS = 26
MAX_NAME_LENGTH = 60
MAX_AMOUNT = 10**12
MAX_CARRIED = 10**15  # A pot that players match again and again can outgrow any one amount.
MAX_TRIALS = 10**11
MAX_THREADS = 256
MAX_GAMES_DEALT = 10_000
