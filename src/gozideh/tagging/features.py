"""The feature templates. Each is one hash for every row; a change here needs new models."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

import numpy as np

from gozideh.numeric.arrays import Bools, Ints
from gozideh.tagging.crf import Hashes, mix
from gozideh.tagging.labels import Tag
from gozideh.tagging.sentences import BREAKS, Sentences


class Classes(NamedTuple):
    """What news text shows of each row's word. A word that is not listed has 0 in all."""

    coarse: Hashes
    medium: Hashes
    fine: Hashes
    likely: Hashes
    """The tag of the words that keep the same company."""
    noun: Hashes
    """How much like a noun it is, in a few grades; and so for the next two."""
    name: Hashes
    adjective: Hashes
    stem: Hashes
    """The likely tag of the word without its last letter."""


def for_tags(text: Sentences, classes: Classes) -> Iterator[Hashes]:
    form, shape, s1, s2, s3 = map(text.column, ("form", "shape", "s1", "s2", "s3"))
    word = mix(form, text.prefix, text.suffix)
    left, right, far_left, far_right = map(text.shifted, (-1, 1, -2, 2))
    coarse, medium, likely = classes.coarse, classes.medium, classes.likely
    yield from (np.zeros_like(form), form, word, s1, s2, s3, text.prefix, text.suffix, *classes)
    yield from map(text.column, ("term", "ending", "p1", "p2", "p3", "s4"))
    yield from (mix(shape, text.before), mix(shape, text.after), mix(shape, form))
    yield from (mix(form, text.after), mix(form, text.before), mix(coarse, s1), mix(medium, shape))
    yield mix(_at(shape, left), shape, _at(shape, right))
    yield from (mix(coarse, text.after), mix(likely, text.suffix), mix(classes.stem, s1, likely))
    yield mix(_at(likely, left), likely, _at(likely, right))
    for near in (left, right):
        yield from (_at(word, near), _at(s2, near), _at(coarse, near), _at(medium, near))
        yield from (mix(_at(form, near), form), mix(_at(coarse, near), form))
        yield from (mix(_at(coarse, near), likely), mix(_at(form, near), likely))
    for far in (far_left, far_right):
        yield from (_at(form, far), _at(coarse, far))
    yield from (_at(text.prefix, right), _at(text.suffix, left))


def for_inflection(text: Sentences, classes: Classes, tags: Ints) -> Iterator[Hashes]:
    """For enclitics and for agreement, which show mostly in how a word ends."""
    tag, form = tags.astype(np.uint32), text.column("form")
    right = text.shifted(1)
    yield from (mix(form, text.suffix), mix(tag, text.suffix), mix(tag, classes.medium))
    for name in ("ending", "s1", "s2", "s3", "s4"):
        yield mix(text.column(name), tag, text.suffix)
    yield from (mix(text.column("s1"), classes.coarse), mix(text.column("s2"), text.after))
    yield from (mix(text.suffix, tag, _at(tag, right)), mix(text.suffix, _at(form, right)))


def for_roles(text: Sentences, classes: Classes, tags: Ints) -> Iterator[Hashes]:
    """A role depends on the phrase around a word, and on the clause around that phrase."""
    tag, form, term = tags.astype(np.uint32), text.column("form"), text.column("term")
    word = mix(form, text.prefix, text.suffix)
    left, right, far_left, far_right = map(text.shifted, (-1, 1, -2, 2))
    nominal = np.isin(tags, (Tag.NOUN, Tag.PROPN, Tag.PRON))
    verbal = np.isin(tags, (Tag.VERB, Tag.AUX))
    inside = nominal | np.isin(tags, (Tag.ADJ, Tag.NUM, Tag.DET))
    kind = np.where(nominal, 1, tag).astype(np.uint32)
    # A function word stands for itself, any other for its tag.
    sign = np.where(inside | np.isin(tags, (Tag.VERB, Tag.ADV)), tag, form)

    starts = ~inside | ~np.roll(inside, 1) | text.opens | (text.before & BREAKS != 0)
    first = np.maximum.accumulate(text.places * starts)
    last = np.minimum.accumulate(np.where(np.roll(starts, -1), text.places, len(text))[::-1])[::-1]
    opener = mix(_at(sign, left), text.before & BREAKS)[first]
    closer = mix(_at(sign, right), text.after & BREAKS)[last]
    nouns_before = text.previous(nominal) >= first
    head = nominal & ~nouns_before
    nouns_after = (text.next(nominal) <= last) & (text.next(nominal) >= 0)
    place = mix(kind, nouns_before.astype(np.uint32), nouns_after.astype(np.uint32))
    lead = mix(kind, head.astype(np.uint32))

    marker = np.isin(form, [crc32(word.encode()) for word in text.language.lists["object_markers"]])
    # Phrases with no preposition compete to be the clause's subject and object.
    bare = head & ((_at(tag, left) != Tag.ADP) | np.append(marker, False)[left])[first]
    verb, earlier_verb = text.next(verbal), text.previous(verbal)
    clause_start = text.previous(verbal | (tags == Tag.SCONJ))
    sentence_start = np.maximum.accumulate(text.places * text.opens)
    rivals_before = _count(bare, np.maximum(clause_start, sentence_start), text.places)
    rivals_after = _count(bare, text.places + 1, verb)
    rivals = mix(lead, bare.astype(np.uint32), rivals_before)
    reach = np.where(verb < 0, 9, np.log2((verb - last).clip(1, 16)) * 2).astype(np.uint32)
    marked = _count(marker, text.places, verb)
    verb_word, verb_term = _at(word, verb), _at(term, verb)
    verb_end = _at(mix(text.column("s2"), text.suffix, tag), verb)

    yield from (
        tag,
        word,
        term,
        mix(lead, classes.coarse),
        mix(lead, classes.medium),
        mix(lead, term),
    )
    yield from (mix(lead, text.suffix), mix(lead, text.column("s1")), mix(tag, text.before))
    yield from (mix(tag, text.after), mix(_at(tag, left), tag, _at(tag, right)))
    for near, far in ((left, far_left), (right, far_right)):
        yield from (mix(kind, _at(word, near)), mix(tag, _at(tag, near), _at(tag, far)))
        yield from (mix(form, _at(tag, near)), mix(kind, _at(sign, near), _at(sign, far)))
        yield mix(kind, _at(classes.medium, near))
    yield from (mix(place, opener), mix(place, closer), mix(place, opener, closer))
    yield mix(place, closer, _at(sign, far_right)[last])
    yield mix(place, opener, _at(sign, far_left)[first])
    yield from (mix(rivals, opener), mix(rivals, closer), mix(rivals, rivals_after, reach))
    yield from (mix(rivals, marked), mix(rivals, verb_term), mix(rivals, verb_end))
    yield mix(rivals, verb_end, text.suffix, text.column("ending"))
    yield from (mix(lead, verb_word), mix(lead, reach, verb_term), mix(term, verb_term))
    yield mix(rivals, _at(classes.medium, verb))
    yield mix(rivals, _at(sign, text.shifted(1))[verb], _at(tag, verb))
    yield mix(lead, opener, verb_term)
    yield mix(place, opener, _at(term, earlier_verb))
    yield mix(place, _at(tag, earlier_verb), rivals_before, _at(tag, verb), rivals_after)
    yield mix(place, opener, _at(tag, earlier_verb), _at(sign, verb), rivals_after)
    yield mix(place, _at(term, earlier_verb), rivals_before)


def _at(values: Hashes, rows: Ints) -> Hashes:
    """The values of some rows; row -1, which is outside the sentence, has 0."""
    return np.append(values, np.uint32(0))[rows]


def _count(wanted: Bools, start: Ints, end: Ints) -> Hashes:
    """How many rows from `start` up to `end` are wanted: none, one or more."""
    before = np.append(0, wanted.cumsum())
    counts: Hashes = np.where(end < 0, 0, before[end] - before[start]).clip(0, 2).astype(np.uint32)
    return counts
