"""Alembic's entry point. The server migrates at start-up, on a connection that it passes in."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
