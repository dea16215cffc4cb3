"""What a game tells the forms: the score pad, the deck editor and the house rules."""
