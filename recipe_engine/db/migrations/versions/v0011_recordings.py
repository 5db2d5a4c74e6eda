"""Keep recordings, and count the corrections of a source."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("sources", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("sources", sa.Column("recording", sa.JSON))
    op.add_column("sources", sa.Column("process_id", sa.Text))
    op.create_table(
        "recording_parts",
        sa.Column("workspace", sa.Text),
        sa.Column("source_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("sound", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("workspace", "source_id", "number", name="pk_recording_parts"),
        sa.ForeignKeyConstraint(
            ["workspace", "source_id"],
            ["sources.workspace", "sources.id"],
            name="fk_recording_parts_workspace",
            ondelete="CASCADE",
        ),
    )
