"""What every table of the TOML file has in common."""

from pydantic import BaseModel, ConfigDict, model_validator


class Table(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: object) -> object:
        # Pydantic's own refusals would not list the keys.
        if isinstance(table, cls):
            return table
        if not isinstance(table, dict):
            raise ValueError(f"must be a table, whose keys are {', '.join(cls.model_fields)}")
        if unknown := [key for key in table if key not in cls.model_fields]:
            raise ValueError(f"unknown key {unknown[0]!r}; the keys are {', '.join(cls.model_fields)}")
        return table
