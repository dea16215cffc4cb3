"""The rules of Death by Cantaloupe. Start reading at `play`."""
