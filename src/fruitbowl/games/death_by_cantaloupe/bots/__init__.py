"""The bots of Death by Cantaloupe."""
