"""Games as data: the parts, the options and the catalogue."""
