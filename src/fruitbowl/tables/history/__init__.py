"""How finished games count: results, ratings and a player's place on the ladder."""
