"""Teaching the game: lessons from set positions, and the words of the coach."""
