"""The catalogue game and the betting limit that each PHH variant code stands for."""

PHH_VARIANTS = {
    "F7S": ("seven-card-stud", "fixed"),
    "F7S/8": ("stud-hi-lo", "fixed"),
    "FR": ("razz", "fixed"),
    "FT": ("holdem", "fixed"),
    "NT": ("holdem", "none"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha-hi-lo", "fixed"),
    "NS": ("short-deck", "none"),
    "N2L1D": ("deuce-to-seven-single-draw", "none"),
    "F2L3D": ("deuce-to-seven-triple-draw", "fixed"),
    "FB": ("badugi", "fixed"),
}
