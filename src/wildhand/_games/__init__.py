"""Game files: read, checked, compiled to parts, and explained."""
