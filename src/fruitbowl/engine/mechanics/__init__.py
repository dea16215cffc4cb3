"""What compiled code knows of any game: positions, dice, random play and the referee."""
