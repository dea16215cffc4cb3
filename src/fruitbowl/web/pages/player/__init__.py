"""A player's pages: their history, devices, keys and notifications."""
