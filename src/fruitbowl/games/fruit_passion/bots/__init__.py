"""The bots of Fruit Passion."""
