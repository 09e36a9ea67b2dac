"""Odds: a scene from rows or from a played hand, played out many times."""

import wildhand._old_pickles  # noqa: F401  Odds pickled by release 0.1.0 name modules under this one.
