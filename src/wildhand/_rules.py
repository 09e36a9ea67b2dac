"""Pickles of release 0.1.0 name modules under this one, and importing it is what makes them load."""

import wildhand._old_pickles  # noqa: F401
