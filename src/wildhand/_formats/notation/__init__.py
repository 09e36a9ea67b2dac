"""The write-up notation: text to statements with line numbers, and played hands back to text."""
