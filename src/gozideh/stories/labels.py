"""A story's title and key phrases, in its articles' own words."""

import re

import numpy as np

from gozideh.analysis import Analysis, Tokens
from gozideh.core.summary import tidy
from gozideh.lang import Flag
from gozideh.numeric.arrays import Ints
from gozideh.stories.furniture import plain_title
from gozideh.stories.vocabulary import vocabulary
from gozideh.text.folding import fold
from gozideh.text.openings import opening
from gozideh.text.words import CHUNK

LONGEST_TITLE = 200
_PHRASES = 5
_READ = 300
_SAMPLE = 16
_PHRASE_TOKENS = 4
_PHRASE_CHARACTERS = 80
_FAINT = Flag.STOP | Flag.NUMBER | Flag.TIME | Flag.REPORTING
_BRACKETS = re.compile(r'["“”«»()\[\]]')
_EDGES = re.compile(r"^[\W_]+|(?<![\W_])(?:['’]s)?[\W_]*$")


def headline(story: Analysis, titles: Tokens, article: int) -> int | None:
    """The sentence that stands for an article's title, or None if it has a real one."""
    first, end = story.firsts[article : article + 2]
    # A heading such as "URGENT" says nothing of the story.
    if titles.sizes[article] > 1 or first == end:
        return None
    worded = (n for n in range(first, min(first + 3, end)) if story.tokens.sizes[n] > 2)
    return next(worded, first)


def title(story: Analysis, article: int, sentence: int | None) -> str:
    """An article's title, or one of its sentences as a title."""
    if sentence is None:
        return tidy(story.documents[article].title or "")
    text = story.text(sentence)
    text = plain_title(text[opening(text, story.language(sentence), True)[0] :] or text)
    if len(text) <= LONGEST_TITLE:
        return text
    return text[: LONGEST_TITLE * 3 // 4].rsplit(" ", 1)[0] + " …"


def key_phrases(story: Analysis, articles: list[int], leading: Ints) -> tuple[str, ...]:
    """The names and things among the terms in `leading`, best first, each with the neighbours that
    it usually has in the top of some articles."""
    tokens, lists = story.tokens, vocabulary().lists
    tops = [tokens.offsets[story.firsts[article : article + 2]].tolist() for article in articles]
    read = np.concatenate([np.arange(start, min(end, start + _READ)) for start, end in tops])
    # Affixes are passed over, so that a plural does not break a phrase.
    kept = read[tokens.flags[read] & Flag.AFFIX.value == 0]
    key, flags, sentence = tokens.key[kept], tokens.flags[kept], tokens.owner[kept]
    plain = np.where((flags & _FAINT != 0) | lists["vague"].holds(key), -1, key)
    ends = np.append(sentence[1:] != sentence[:-1], True)
    keys: list[int] = plain.tolist()
    joins: list[bool] = (~ends & (flags & Flag.PAUSE.value == 0)).tolist()
    # A name, or a word that comes where one could. Some languages end each sentence with a verb.
    introduced = lists["before_noun"].holds(tokens.key[kept - 1]) | (flags & Flag.CAPITAL.value > 0)
    introduced[1:] |= introduced[:-1] & (plain[:-1] >= 0)
    introduced[1:] &= ~ends[:-1]
    nouns = introduced | (tokens.commonness[kept] == 0) | lists["places"].holds(key)
    if story.languages[articles[0]].verb_last:
        nouns &= ~ends

    phrases: list[str] = []
    used: set[int] = set()
    for term in leading.tolist():
        if term in used or not (places := (plain == term).nonzero()[0].tolist()):
            continue
        if 3 * np.count_nonzero(nouns.take(places)) < len(places):
            continue
        spans = _grow(places[:_SAMPLE], keys, joins)
        first, last = next((span for span in spans if _is_whole(story, kept, span)), spans[0])
        text, covered = _as_written(story, kept.item(first), kept.item(last))
        used |= covered
        if 1 < len(text) <= _PHRASE_CHARACTERS and not any(_variants(text, p) for p in phrases):
            # A full name takes the place of its part.
            widened = (text if f" {other} " in f" {text} " else other for other in phrases)
            phrases = list(dict.fromkeys([*widened, text]))
            if len(phrases) == _PHRASES:
                break
    return tuple(phrases)


def _is_whole(story: Analysis, kept: Ints, span: tuple[int, int]) -> bool:
    """Whether a phrase is not part of a compound, as FBI is of "pro-FBI"."""
    tokens, first, last = story.tokens, kept.item(span[0]), kept.item(span[1])
    text, start, end = story.texts[tokens.owner.item(first)], tokens.start[first], tokens.end[last]
    return "-" not in (text[start - 1 : start], text[end : end + 1])


def _variants(one: str, other: str) -> bool:
    """As are Iraq and Iraqi, which have different lemmas."""
    if abs(len(one) - len(other)) > 3:
        return False
    shorter, longer = sorted((fold(one), fold(other)), key=len)
    return shorter == longer or (len(shorter) > 3 and longer.startswith(shorter))


def _grow(places: list[int], keys: list[int], joins: list[bool]) -> list[tuple[int, int]]:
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
    return [(place - before, place + after) for place in places]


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
