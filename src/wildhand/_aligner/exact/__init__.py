"""Plays a record that a program wrote. Its facts are whole and in order, so it needs no search."""
