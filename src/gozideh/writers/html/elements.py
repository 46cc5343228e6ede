"""Small pieces of HTML that hold users' text."""

import html
from collections.abc import Sequence

from gozideh.lang import detect
from gozideh.writers.printable import printable
from gozideh.writers.wording import direction, separator_for


def escape(text: str) -> str:
    return html.escape(printable(text))


def isolated(text: str) -> str:
    """Text that keeps its own direction, and cannot change that of its neighbours."""
    return f'<bdi dir="{direction(detect(text))}">{escape(text)}</bdi>'


def facts(parts: Sequence[str]) -> str:
    return separator_for(parts).join(map(isolated, parts))


def speaker(name: str | None) -> str:
    return f'<span class="speaker">{isolated(name)}:</span> ' if name else ""


def language_of(text: str) -> str:
    """The attributes for an element that holds this text."""
    language = detect(text)
    return f'lang="{language.code}" dir="{direction(language)}"'


def mark(text: str, key: str, back: str) -> str:
    """A quoted sentence in its source, with a link back to where it is quoted."""
    return (
        f'<mark id="source-{key}">{escape(text)}</mark>'
        f'<a class="back" href="#quote-{key}" aria-label="{back}">↑</a>'
    )
