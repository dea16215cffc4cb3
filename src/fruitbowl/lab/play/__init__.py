"""Playing the games of a run: who plays, on which workers, and what is saved."""
