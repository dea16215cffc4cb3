"""Web Push: telling a distant player's phone that a game over days needs them."""
