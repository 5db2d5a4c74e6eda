"""The base of the data that the engine returns and stores."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """A record never changes, and its JSON has every field, even one that has a default."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)
