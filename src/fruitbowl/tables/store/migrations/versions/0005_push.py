"""Web Push, and reactions that wait for an absent player."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(it, sa.Text, nullable=False) for it in ("private", "public", "for_browsers")),
    )
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.Text, primary_key=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("endpoint", "p256dh", "auth", "language", "server_name")
        ),
    )
    op.create_table(
        "notifications",
        _reference("device", "subscriptions.device"),
        _reference("table_id", "tables.id"),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("revision", "number", "tries")),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
    )
    op.create_table(
        "waiting_reactions",
        _reference("table_id", "tables.id"),
        sa.Column("receiver", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("sender", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
    )


def _reference(name: str, target: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)
