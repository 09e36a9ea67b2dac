"""Explains a record by the cheapest path through the machine. It knows kinds of request, and no game."""
