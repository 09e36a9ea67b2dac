"""From a sentence to its facts, left to right. Each file adds one kind of clause to the one before."""
