"""Tables, their changes and holders, and kept games."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("salt", "game", "edition")),
        sa.Column("custom_edition", sa.Boolean, nullable=False),
    )
    op.create_table(
        "changes",
        _table_id(),
        sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("setup", sa.Text),
        sa.Column("moves", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "holders",
        sa.Column("holder", sa.Text, primary_key=True),
        _table_id(),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("uploaded", sa.Boolean, nullable=False),
        sa.Column("solo", sa.Text),
        sa.Column("score", sa.Integer),
    )
    op.create_index("ix_holders_table_id", "holders", ["table_id"])
    op.create_index("ix_records_solo", "records", ["solo"])
    op.create_index("ix_records_uploaded_at", "records", ["uploaded", "at"])


def _table_id() -> sa.Column[str]:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, table, primary_key=True)
