"""A night of poker at the terminal: one person against bots."""
