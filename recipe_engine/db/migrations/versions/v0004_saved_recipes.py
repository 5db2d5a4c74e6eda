"""Recipes that are saved over HTTP."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "saved_recipes",
        sa.Column("workspace", sa.Text),
        sa.Column("recipe_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("key_id", sa.Text),
        sa.Column("saved_by", sa.Text, nullable=False),
        sa.Column("restored_from", sa.Integer),
        sa.Column("yaml", sa.Text, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("workspace", "recipe_id", "number", name="pk_saved_recipes"),
    )
