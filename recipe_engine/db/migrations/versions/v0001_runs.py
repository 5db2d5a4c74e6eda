"""Sources, recipe versions, runs and their prompts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "sources",
        sa.Column("id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("warnings", sa.JSON, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("passages", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sources"),
    )
    op.create_table(
        "recipe_versions",
        sa.Column("recipe_id", sa.Text),
        sa.Column("version", sa.Text),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("recipe_id", "version", name="pk_recipe_versions"),
    )
    op.create_table(
        "runs",
        sa.Column("number", sa.Integer),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("recipe_id", sa.Text, nullable=False),
        sa.Column("recipe_version", sa.Text, nullable=False),
        sa.Column("parent_id", sa.Text, index=True),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("provider", sa.Text, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.Column("updated_at", _TIME, nullable=False),
        sa.Column("finished_at", _TIME),
        sa.Column("input_tokens", sa.Integer),
        sa.Column("output_tokens", sa.Integer),
        sa.Column("cached_tokens", sa.Integer),
        sa.Column("cost_usd", sa.Float),
        sa.Column("inputs", sa.JSON, nullable=False),
        sa.Column("notes", sa.JSON, nullable=False),
        sa.Column("draft", sa.Text),
        sa.Column("output", sa.Text, nullable=False),
        sa.Column("error", sa.JSON),
        sa.Column("warnings", sa.JSON, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_runs"),
        sa.UniqueConstraint("id", name="uq_runs_id"),
        sa.ForeignKeyConstraint(
            ["parent_id"], ["runs.id"], name="fk_runs_parent_id", ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["recipe_id", "recipe_version"],
            ["recipe_versions.recipe_id", "recipe_versions.version"],
            name="fk_runs_recipe_id",
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "prompts",
        sa.Column("run_id", sa.Text),
        sa.Column("content", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("run_id", name="pk_prompts"),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name="fk_prompts_run_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "run_sources",
        sa.Column("run_id", sa.Text),
        sa.Column("position", sa.Integer),
        sa.Column("source_id", sa.Text, nullable=False, index=True),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("run_id", "position", name="pk_run_sources"),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name="fk_run_sources_run_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["source_id"], ["sources.id"], name="fk_run_sources_source_id"),
    )
