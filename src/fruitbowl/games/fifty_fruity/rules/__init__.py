"""The rules of Fifty Fruity. Start reading at `play`."""
