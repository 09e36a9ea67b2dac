"""Text to statements and events back to text. Nothing here knows a rule."""
