"""The JSON and WebSocket routes, for programs."""
