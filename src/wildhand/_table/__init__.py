"""The one state machine that plays every game."""
