"""`fruitbowl admin`."""

from fruitbowl.cli.options import Database


def admin(db: Database = None) -> None:
    """Print a new secret link to the owner's page, and end all earlier links and sessions."""
    from fruitbowl.tables.store.database import default_url, read_database
    from fruitbowl.tables.store.owner import owner_secrets
    from fruitbowl.web.server.addresses import owner_link

    with read_database(db or default_url()) as engine:
        print(owner_link(*owner_secrets.start_afresh(engine)))
