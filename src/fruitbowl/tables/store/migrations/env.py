"""Alembic's entry point. The server migrates at start-up, on a connection that it passes in."""

from alembic import context

from fruitbowl.tables.store.history import recount

attributes = context.config.attributes
context.configure(connection=attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
    # A migration can ask for a recount. It runs last, because it needs the newest schema.
    if attributes.get("recount"):
        recount(attributes["connection"])
