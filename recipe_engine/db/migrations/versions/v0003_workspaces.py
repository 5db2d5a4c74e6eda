"""Workspaces, with their keys and limits. What is stored already goes to `default`."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    _give_rows_a_workspace()
    op.create_table(
        "request_keys",
        sa.Column("workspace", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("request_hash", sa.Text, nullable=False),
        sa.Column("made_id", sa.Text, nullable=False, index=True),
        sa.PrimaryKeyConstraint("workspace", "key", name="pk_request_keys"),
    )
    op.create_table(
        "workspaces",
        sa.Column("workspace", sa.Text),
        sa.Column("allowed_models", sa.JSON),
        sa.Column("runs_per_minute", sa.Integer),
        sa.Column("window_start", sa.Double, nullable=False),
        sa.Column("window_runs", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("workspace", name="pk_workspaces"),
    )
    op.create_table(
        "past_usage",
        sa.Column("workspace", sa.Text, nullable=False, index=True),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("input_tokens", sa.Integer),
        sa.Column("output_tokens", sa.Integer),
        sa.Column("cached_tokens", sa.Integer),
        sa.Column("cost_usd", sa.Float),
    )
    op.create_table(
        "api_keys",
        sa.Column("id", sa.Text),
        sa.Column("secret_hash", sa.Text, nullable=False),
        sa.Column("workspace", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("revoked_at", _TIME),
        sa.PrimaryKeyConstraint("id", name="pk_api_keys"),
        sa.UniqueConstraint("secret_hash", name="uq_api_keys_secret_hash"),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.Text),
        sa.Column("beats", sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="pk_workers"),
    )


def _give_rows_a_workspace() -> None:
    for table in ("sources", "recipe_versions", "runs", "prompts", "run_sources"):
        column = sa.Column("workspace", sa.Text, nullable=False, server_default="default")
        op.add_column(table, column)
    uploaded = sa.Column("uploaded", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("sources", uploaded)
    op.add_column("runs", sa.Column("attempt", sa.Integer, nullable=False, server_default="0"))
    # A run outlives a source that is deleted, and a version is now one workspace's.
    with op.batch_alter_table("run_sources") as links:
        links.drop_constraint("fk_run_sources_source_id", type_="foreignkey")
    with op.batch_alter_table("runs", table_kwargs={"sqlite_autoincrement": True}) as runs:
        runs.drop_constraint("fk_runs_recipe_id", type_="foreignkey")
        runs.create_index("ix_runs_workspace", ["workspace", "created_at", "id"])
    for name, key in (("sources", ["id"]), ("recipe_versions", ["recipe_id", "version"])):
        with op.batch_alter_table(name) as table_being_changed:
            table_being_changed.drop_constraint(f"pk_{name}", type_="primary")
            table_being_changed.create_primary_key(f"pk_{name}", ["workspace", *key])
