"""What cards are worth: poker hands, counts, spades and tricks."""
