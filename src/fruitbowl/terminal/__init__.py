"""Games in a terminal, drawn from one seat's view."""
