"""A table's page: its address, its socket, and what each browser is shown."""
