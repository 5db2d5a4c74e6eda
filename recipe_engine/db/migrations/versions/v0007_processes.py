"""Tell whether any process is alive by one table, and not by three kinds of timestamp."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.drop_table("workers")
    op.create_table(
        "processes",
        sa.Column("id", sa.Text),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_processes"),
    )
    op.create_table(
        "erasures", sa.Column("id", sa.Text), sa.PrimaryKeyConstraint("id", name="pk_erasures")
    )
    # An earlier release may have left deleted text in SQLite's write-ahead log.
    if op.get_bind().dialect.name == "sqlite":
        op.execute("INSERT INTO erasures VALUES ('0007')")
    op.add_column("runs", sa.Column("process_id", sa.Text))
    op.add_column("batches", sa.Column("process_id", sa.Text))
    with op.batch_alter_table("batches") as batches:
        batches.drop_column("alive_at")
    op.execute("UPDATE batch_rows SET ended = 'cancelled' WHERE run_id IS NULL AND ended IS NULL")
