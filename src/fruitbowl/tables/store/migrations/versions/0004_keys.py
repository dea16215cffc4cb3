"""Players' keys, the owner's secrets, the days on which a server ran, and who listed a table."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "player_keys",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column(
            "player",
            sa.Text,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "owner_secrets",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
        sa.Column("server_url", sa.Text),
    )
    op.create_table(
        "days_served",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.add_column("listings", sa.Column("listed_by", sa.Text, nullable=False, server_default=""))
