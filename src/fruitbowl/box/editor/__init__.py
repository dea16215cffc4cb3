"""The deck editor: it changes, checks, shares and playtests an edition."""
