"""Benchmarks that are started over HTTP, and a quick count of queued runs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    queued = sa.text("status = 'queued'")
    op.create_index(
        "ix_runs_status", "runs", ["status"], sqlite_where=queued, postgresql_where=queued
    )
    op.create_table(
        "benchmarks",
        sa.Column("workspace", sa.Text, nullable=False),
        sa.Column("id", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("finished_at", _TIME),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("attempt", "done", "errors", "calls")),
        sa.Column("committed_usd", sa.Double, nullable=False),
        sa.Column("error", sa.JSON),
        *(
            sa.Column(name, sa.JSON, nullable=False)
            for name in ("request", "estimate", "warnings", "manifest", "recipes")
        ),
        sa.Column("report", sa.JSON),
        sa.PrimaryKeyConstraint("id", name="pk_benchmarks"),
        sa.Index("ix_benchmarks_workspace", "workspace", "created_at", "id"),
    )
    _create_part("benchmark_conversations", ["trial"])
    _create_part("benchmark_calls", ["trial", "id"], sa.Column("made_at", _TIME, nullable=False))


def _create_part(name: str, key: list[str], *more: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("workspace", sa.Text, nullable=False),
        *(sa.Column(each, sa.Text) for each in ("benchmark_id", *key)),
        *more,
        sa.Column("content", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("benchmark_id", *key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["benchmark_id"], ["benchmarks.id"], f"fk_{name}_benchmark_id", ondelete="CASCADE"
        ),
    )
