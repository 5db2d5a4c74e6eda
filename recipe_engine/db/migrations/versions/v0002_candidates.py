"""Keep every draft of a run that has candidates."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("runs", sa.Column("candidates", sa.JSON, nullable=False, server_default="[]"))
