"""How Cherry Pick is shown, in a browser and in a terminal."""
