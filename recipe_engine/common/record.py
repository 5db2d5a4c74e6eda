"""The base of the data that the engine returns and stores."""

from typing import Any

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """A record never changes, and its JSON has every field, even one that has a default."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    def stored(self, **which: Any) -> dict[str, Any]:
        """Give its fields for the database, without those that are worked out from them."""
        return self.model_dump(exclude_computed_fields=True, **which)
