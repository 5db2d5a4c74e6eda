"""Record who judged a run, and the judge's part of its usage."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("batches", sa.Column("judge", sa.Text))
    for table in ("runs", "past_usage"):
        op.add_column(table, sa.Column("judge", sa.Text))
        for kind in ("input", "output", "cached"):
            op.add_column(table, sa.Column(f"judge_{kind}_tokens", sa.Integer))
        op.add_column(table, sa.Column("judge_cost_usd", sa.Float))
