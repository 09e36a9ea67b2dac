"""Advice: each of a player's choices, played out on the same deals."""
