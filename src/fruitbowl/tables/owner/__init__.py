"""Keeping a server: what its owner can see and mend, and what is cleared away by itself."""
