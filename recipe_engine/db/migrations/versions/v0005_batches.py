"""Batches, their rows, and the runs that were made for them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "batches",
        sa.Column("workspace", sa.Text, nullable=False),
        sa.Column("id", sa.Text),
        sa.Column("recipe_id", sa.Text, nullable=False),
        sa.Column("recipe_version", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("alive_at", _TIME),
        sa.PrimaryKeyConstraint("id", name="pk_batches"),
        sa.Index("ix_batches_workspace", "workspace", "created_at", "id"),
    )
    op.create_table(
        "batch_rows",
        sa.Column("workspace", sa.Text, nullable=False),
        sa.Column("batch_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("run_id", sa.Text, index=True),
        sa.Column("ended", sa.Text),
        sa.Column("error", sa.JSON),
        sa.PrimaryKeyConstraint("batch_id", "number", name="pk_batch_rows"),
        _goes_with("batch_rows", "batch_id", "batches.id"),
    )
    op.create_table(
        "batch_runs",
        sa.Column("workspace", sa.Text, nullable=False),
        sa.Column("batch_id", sa.Text),
        sa.Column("run_id", sa.Text, index=True),
        sa.Column("fingerprint", sa.Text, nullable=False, index=True),
        sa.PrimaryKeyConstraint("batch_id", "run_id", name="pk_batch_runs"),
        _goes_with("batch_runs", "batch_id", "batches.id"),
        _goes_with("batch_runs", "run_id", "runs.id", deferrable=True, initially="DEFERRED"),
    )


def _goes_with(table: str, column: str, owner: str, **when: Any) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [owner], name=name, ondelete="CASCADE", **when)
