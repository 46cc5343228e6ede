"""Options that travel together from an interface to the code that obeys them."""

from dataclasses import dataclass

NAMED_FIELDS = ("text", "title", "date", "source", "id")
"""The fields of a document whose column the user may name."""


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How the user wants files read. What is None is worked out from each file.

    A column is given by name or number. "lead,body" joins two, and "-" is none.
    """

    encoding: str | None = None
    text_column: str | None = None
    title_column: str | None = None
    date_column: str | None = None
    source_column: str | None = None
    id_column: str | None = None

    @property
    def columns(self) -> dict[str, str]:
        """What the user named, by field."""
        named = {field: getattr(self, f"{field}_column") for field in NAMED_FIELDS}
        return {field: str(name) for field, name in named.items() if name is not None}


DEFAULT_READING = ReadOptions()
