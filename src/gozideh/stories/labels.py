"""A story's title and key phrases, in its articles' own words."""

import re
from collections.abc import Callable

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.core.summary import tidy
from gozideh.lang import Flag
from gozideh.numeric.arrays import Floats, Ints
from gozideh.text.folding import fold
from gozideh.text.words import CHUNK

Weights = Callable[[Ints], Floats]
"""How much the story stresses each of some keys."""

_TITLE_CHARACTERS = 200
_PHRASES = 5
_PHRASE_TOKENS = 4
_PHRASE_CHARACTERS = 80
_FAINT = Flag.STOP | Flag.NUMBER | Flag.TIME | Flag.REPORTING
_BRACKETS = re.compile(r'["“”«»()\[\]]')
_EDGES = re.compile(r"^[\W_]+|(?<![\W_])(?:['’]s)?[\W_]*$")


def title(story: Analysis, weights: Weights) -> str:
    """The title, else the first sentence, that says most of what the articles have in common."""
    if len(story.titles):
        best = int(_telling(story.titles, weights).argmax())
        # A heading such as "URGENT" says nothing of the story.
        if story.titles.sizes[best] > 1 or not len(story):
            return tidy(story.documents[best].title or "")
    if not len(story):
        return ""
    best = 0
    if len(story.documents) > 1:
        best = int(np.where(story.position == 0, _telling(story.tokens, weights), -1).argmax())
    sentence = tidy(story.text(best))
    if len(sentence) <= _TITLE_CHARACTERS:
        return sentence
    return sentence[: _TITLE_CHARACTERS * 3 // 4].rsplit(" ", 1)[0] + " …"


def _telling(texts: Tokens, weights: Weights) -> Floats:
    stress = np.bincount(texts.owner, weights(texts.key), len(texts.sizes))
    # Length is forgiven up to that of a usual headline.
    scores: Floats = stress / texts.sizes.clip(min=10)
    return scores.round(9)


def key_phrases(story: Analysis, leading: Ints) -> tuple[str, ...]:
    """The terms in `leading`, best first, each with the neighbours that it usually has."""
    tokens = story.tokens
    # Affixes are passed over, so that a plural does not break a phrase.
    kept = (~tokens.having(Flag.AFFIX)).nonzero()[0]
    plain = np.where(tokens.having(_FAINT), -1, tokens.key)[kept]
    keys: list[int] = plain.tolist()
    sentence = tokens.owner[kept]
    goes_on = np.append(sentence[1:] == sentence[:-1], False) & ~tokens.having(Flag.PAUSE)[kept]
    joins: list[bool] = goes_on.tolist()
    phrases: list[str] = []
    used: set[int] = set()
    for key in leading.tolist():
        if key in used or not (places := (plain == key).nonzero()[0].tolist()):
            continue
        first, last = _grow(places, keys, joins)
        text, covered = _as_written(story, int(kept[first]), int(kept[last]))
        used |= covered
        if 1 < len(text) <= _PHRASE_CHARACTERS and not any(
            _variants(text, other) for other in phrases
        ):
            phrases.append(text)
            if len(phrases) == _PHRASES:
                break
    return tuple(phrases)


def _variants(one: str, other: str) -> bool:
    """As are Iraq and Iraqi, which have different lemmas."""
    if abs(len(one) - len(other)) > 3:
        return False
    shorter, longer = sorted((fold(one), fold(other)), key=len)
    return shorter == longer or (len(shorter) > 3 and longer.startswith(shorter))


def _grow(places: list[int], keys: list[int], joins: list[bool]) -> tuple[int, int]:
    """Widen a term's occurrences while at least half of them, and two, go on alike."""
    before = after = 0
    needed = max(2, (len(places) + 1) // 2)
    while before + after + 1 < _PHRASE_TOKENS and len(places) >= needed:
        onward: dict[tuple[bool, int], list[int]] = {}
        for place in places:
            if joins[place + after] and keys[place + after + 1] >= 0:
                onward.setdefault((True, keys[place + after + 1]), []).append(place)
            if joins[place - before - 1] and keys[place - before - 1] >= 0:
                onward.setdefault((False, keys[place - before - 1]), []).append(place)
        (forward, _), most = max(
            onward.items(), key=lambda item: len(item[1]), default=((True, 0), [])
        )
        if len(most) < needed:
            break
        places, before, after = most, before + (not forward), after + forward
    return places[0] - before, places[0] + after


def _as_written(story: Analysis, first: int, last: int) -> tuple[str, set[int]]:
    """The words that hold these tokens, and the keys of all the tokens in them."""
    tokens = story.tokens
    sentence = tokens.owner.item(first)
    text, own = story.texts[sentence], slice(*tokens.offsets[sentence : sentence + 2])
    start, end = tokens.start.item(first), tokens.end.item(last)
    while start and not text[start - 1].isspace():
        start -= 1
    end = rest.end() if (rest := CHUNK.match(text, end)) else end
    held = tokens.key[own][slice(*tokens.start[own].searchsorted((start, end)))]
    written = max(_BRACKETS.split(tidy(text[start:end])), key=len)
    return _EDGES.sub("", written), set(held.tolist())
