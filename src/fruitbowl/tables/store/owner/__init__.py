"""The statements that `tables.owner` uses to administer a server."""
