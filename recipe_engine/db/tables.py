"""Defines the tables as they are today. A change here needs a migration.

All but `api_keys`, `processes` and `erasures` belong to a workspace, and are reached through
a `Scope`. The full-text index, `story_terms`, differs by database: see stories/search.py.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

_QUEUED = text("status = 'queued'")

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _judge_columns() -> list[Column[Any]]:
    """Name a run's judge, and give its part of the run's usage."""
    tokens = [Column(f"judge_{kind}_tokens", Integer) for kind in ("input", "output", "cached")]
    return [Column("judge", Text), *tokens, Column("judge_cost_usd", Float)]


sources = Table(
    "sources",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("warnings", JSON, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    # False for text that came only with a run, and goes with its last run.
    Column("uploaded", Boolean, nullable=False),
    Column("passages", JSON, nullable=False),
    # To the day. An upload that no story has is removed some time after this.
    Column("used_at", DateTime(timezone=True)),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("recording", JSON(none_as_null=True)),
    # The process that is transcribing it.
    Column("process_id", Text),
)

# A recording's sound, a minute to a row. It is here because workers share no disk.
recording_parts = Table(
    "recording_parts",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("sound", LargeBinary, nullable=False),
    ForeignKeyConstraint(
        ["workspace", "source_id"], ["sources.workspace", "sources.id"], ondelete="CASCADE"
    ),
)

recipe_versions = Table(
    "recipe_versions",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("recipe_id", Text, primary_key=True),
    Column("version", Text, primary_key=True),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("content", JSON, nullable=False),
)

saved_recipes = Table(
    "saved_recipes",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("recipe_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("version", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("key_id", Text),
    Column("saved_by", Text, nullable=False),
    Column("restored_from", Integer),
    Column("yaml", Text, nullable=False),
    # With its includes and its dictionary as they were at saving.
    Column("content", JSON, nullable=False),
    Column("retired", Boolean, nullable=False, server_default=false()),
)

stories = Table(
    "stories",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("id", Text, primary_key=True),
    Column("recipe_id", Text, nullable=False),
    Column("title", Text, nullable=False),
    # The current version, and the highest that there has been. 0 is none.
    *(Column(name, Integer, nullable=False) for name in ("version", "last_version")),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("updated_at", DateTime(timezone=True), nullable=False),
    # The time of its last change, in microseconds. Lists and the index are ordered by it.
    Column("position", BigInteger, nullable=False, index=True),
    # By the finding's id.
    Column("acceptances", JSON, nullable=False),
    Column("sign_off", JSON(none_as_null=True)),
    Index("ix_stories_workspace", "workspace", "position"),
)

story_versions = Table(
    "story_versions",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("story_id", Text, ForeignKey("stories.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    *(Column(name, Text) for name in ("run_id", "saved_by", "key_id")),
    # True for an edit, and for what a model has made of one.
    Column("has_edits", Boolean, nullable=False),
    Column("text", Text, nullable=False),
    Column("basis", JSON, nullable=False),
    Column("findings", JSON, nullable=False),
)

# Every source that a story has ever had, even one that was dropped or deleted since.
story_sources = Table(
    "story_sources",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("story_id", Text, ForeignKey("stories.id", ondelete="CASCADE"), primary_key=True),
    Column("source_id", Text, primary_key=True),
    # True if an edit was checked against it. Pasted text then outlives the story's runs.
    Column("by_edit", Boolean, nullable=False),
    Index("ix_story_sources_source_id", "source_id", "workspace"),
)

runs = Table(
    "runs",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("number", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("status", Text, nullable=False),
    Column("recipe_id", Text, nullable=False),
    Column("recipe_version", Text, nullable=False),
    Column("parent_id", Text, ForeignKey("runs.id", ondelete="SET NULL"), index=True),
    Column("model", Text, nullable=False),
    Column("provider", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("updated_at", DateTime(timezone=True), nullable=False),
    Column("finished_at", DateTime(timezone=True)),
    Column("input_tokens", Integer),
    Column("output_tokens", Integer),
    Column("cached_tokens", Integer),
    Column("cost_usd", Float),
    *_judge_columns(),
    Column("inputs", JSON, nullable=False),
    Column("notes", JSON, nullable=False),
    Column("draft", Text),
    Column("output", Text, nullable=False),
    Column("error", JSON(none_as_null=True)),
    Column("warnings", JSON, nullable=False),
    Column("findings", JSON, nullable=False),
    Column("candidates", JSON, nullable=False, server_default="[]"),
    # How often a worker has taken it up. A run that is not in the background stays at 0.
    Column("attempt", Integer, nullable=False),
    # The process that writes it, or wrote it last.
    Column("process_id", Text),
    Column("story_id", Text, index=True),
    # The version of the story that it became, and the one that was current when it began.
    Column("story_version", Integer),
    Column("base_version", Integer, nullable=False, server_default="0"),
    Column("repair", Boolean, nullable=False, server_default=false()),
    Column("waiting", JSON(none_as_null=True)),
    Index("ix_runs_workspace", "workspace", "created_at", "id"),
    Index("ix_runs_status", "status", sqlite_where=_QUEUED, postgresql_where=_QUEUED),
    sqlite_autoincrement=True,
)

# Apart from its run, whose row is written again and again while the text arrives.
prompts = Table(
    "prompts",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("content", JSON, nullable=False),
)

run_sources = Table(
    "run_sources",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("run_id", Text, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("source_id", Text, nullable=False, index=True),
    Column("slot", Text, nullable=False),
    Column("name", Text, nullable=False),
)

batches = Table(
    "batches",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("id", Text, primary_key=True),
    Column("recipe_id", Text, nullable=False),
    Column("recipe_version", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("judge", Text),
    Column("created_at", DateTime(timezone=True), nullable=False),
    # The command that works on it. Null for a batch that any worker may work on.
    Column("process_id", Text),
    Index("ix_batches_workspace", "workspace", "created_at", "id"),
)

batch_rows = Table(
    "batch_rows",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("batch_id", Text, ForeignKey("batches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    # Its latest run, which may have been deleted since.
    Column("run_id", Text, index=True),
    # The status and the error of a row that ended with no run.
    Column("ended", Text),
    Column("error", JSON(none_as_null=True)),
)

# Every run of a batch, with its rows' earlier tries.
batch_runs = Table(
    "batch_runs",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("batch_id", Text, ForeignKey("batches.id", ondelete="CASCADE"), primary_key=True),
    Column(
        "run_id",
        Text,
        ForeignKey("runs.id", ondelete="CASCADE", deferrable=True, initially="DEFERRED"),
        primary_key=True,
        index=True,
    ),
    Column("fingerprint", Text, nullable=False, index=True),
)

benchmarks = Table(
    "benchmarks",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("finished_at", DateTime(timezone=True)),
    *(Column(name, Integer, nullable=False) for name in ("attempt", "done", "errors", "calls")),
    # For the cap: what is spent, and the most that the calls under way could add.
    Column("committed_usd", Double, nullable=False),
    Column("error", JSON(none_as_null=True)),
    *(
        Column(name, JSON, nullable=False)
        for name in ("request", "estimate", "warnings", "manifest", "recipes")
    ),
    Column("report", JSON(none_as_null=True)),
    Index("ix_benchmarks_workspace", "workspace", "created_at", "id"),
)

benchmark_conversations = Table(
    "benchmark_conversations",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("benchmark_id", Text, ForeignKey("benchmarks.id", ondelete="CASCADE"), primary_key=True),
    Column("trial", Text, primary_key=True),
    Column("content", JSON, nullable=False),
)

# The finished calls of unfinished conversations.
benchmark_calls = Table(
    "benchmark_calls",
    metadata,
    Column("workspace", Text, nullable=False),
    Column("benchmark_id", Text, ForeignKey("benchmarks.id", ondelete="CASCADE"), primary_key=True),
    Column("trial", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("made_at", DateTime(timezone=True), nullable=False),
    Column("content", JSON, nullable=False),
)

request_keys = Table(
    "request_keys",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("request_hash", Text, nullable=False),
    Column("made_id", Text, nullable=False, index=True),
)

# A workspace has a row only if it has limits.
workspaces = Table(
    "workspaces",
    metadata,
    Column("workspace", Text, primary_key=True),
    Column("allowed_models", JSON(none_as_null=True)),
    Column("runs_per_minute", Integer),
    Column("window_start", Double, nullable=False),
    Column("window_runs", Integer, nullable=False),
)

past_usage = Table(
    "past_usage",
    metadata,
    Column("workspace", Text, nullable=False, index=True),
    Column("model", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("input_tokens", Integer),
    Column("output_tokens", Integer),
    Column("cached_tokens", Integer),
    Column("cost_usd", Float),
    *_judge_columns(),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False, unique=True),
    Column("workspace", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    Column("revoked_at", DateTime(timezone=True)),
)

processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    # Its last heartbeat, in seconds since 1970 by the database's clock.
    Column("seen_at", BigInteger, nullable=False),
)

# A row for each delete whose text may still be in SQLite's write-ahead log.
erasures = Table("erasures", metadata, Column("id", Text, primary_key=True))
