"""Each player's chances from a position: natively from a plan, or on the table where choices remain."""
