"""The frozen parts that a game is made of. They say what happens; the machine makes it happen."""
