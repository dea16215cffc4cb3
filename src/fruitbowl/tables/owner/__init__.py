"""Server administration: the owner's actions, and the automatic deletion of old data."""
