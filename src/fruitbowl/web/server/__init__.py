"""The server around the routes: its settings, listeners, limits and refusals."""
