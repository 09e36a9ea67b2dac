"""From rows to a position: the one way that `showdown` and `odds` share."""
