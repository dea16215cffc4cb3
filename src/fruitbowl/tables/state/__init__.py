"""What a table is at one revision, and the pure functions that check and change it."""
