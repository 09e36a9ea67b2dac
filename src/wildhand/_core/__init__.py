"""Cards, money, text and errors: what every other layer stands on."""
