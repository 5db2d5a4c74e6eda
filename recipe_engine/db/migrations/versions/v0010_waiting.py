"""Record why a run waits for its provider, so that any process can tell."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("runs", sa.Column("waiting", sa.JSON))
