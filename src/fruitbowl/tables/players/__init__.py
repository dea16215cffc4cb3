"""Players without accounts: their devices, history, ratings and saved boxes."""
