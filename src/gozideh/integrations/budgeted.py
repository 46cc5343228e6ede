"""What the frameworks' components share. Both frameworks make them models of pydantic."""

from typing import Any

from pydantic import BaseModel

from gozideh.compression import compress
from gozideh.core.budget import Length
from gozideh.core.context import Excerpt
from gozideh.core.document import Texts


class Budgeted(BaseModel):
    """One budget for all the documents together, as `gozideh.compress` takes it."""

    sentences: int | None = None
    words: int | None = None
    characters: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    tokenizer: Any = None
    language: str | None = None

    def __init__(self, **options: Any) -> None:
        # A misspelt budget would else be the default one, in silence.
        if unknown := options.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no option {min(unknown)!r}")
        super().__init__(**options)
        Length(**self._budget())

    def excerpts(self, documents: Texts, query: str | None) -> tuple[Excerpt, ...]:
        """The framework writes its own labels, so none of the budget goes on ours."""
        options: dict[str, Any] = {"language": self.language, "labels": False, **self._budget()}
        return compress(documents, query, **options).excerpts

    def _budget(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Budgeted.model_fields if name != "language"}
