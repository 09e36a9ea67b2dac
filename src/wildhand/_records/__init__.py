"""Text as mentions of players, cards, sums, actions and rules. Nothing here knows a game."""
