"""The rules of Fruit Passion. Start reading at `play`."""
