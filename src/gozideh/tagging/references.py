"""What each sentence mentions: its nouns, and what its pronouns and dropped subjects stand for.

A pronoun stands for the nearest earlier subject of its own sentence that agrees with it. Failing
that, it stands for the most salient mention that agrees, in the nearest sentence that has one;
an object takes the most salient there that is not the subject, if there is one.
"""

from enum import IntFlag
from typing import NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Flag, in_any_language
from gozideh.numeric.arrays import Bools, Ints, changes
from gozideh.tagging.labels import Agreement, Enclitic, Role, Tag
from gozideh.tagging.tagger import Parse
from gozideh.text.folding import bare
from gozideh.text.words import key_of

REACH = 3
"""How many sentences back a pronoun may point."""


class Kind(IntFlag):
    """What a mention may be. Two agree if they have a bit in common."""

    PERSON = 1
    THING = 2
    GROUP = 4
    SINGULAR = PERSON | THING


def _keys(name: str) -> list[int]:
    return [key_of(bare(word)) for word in in_any_language(name)]


_PRONOUNS = {
    kind: _keys(f"{name.lower()}_pronouns")
    for name, kind in Kind.__members__.items()
    if kind != Kind.SINGULAR
}
_PLURAL_SUFFIXES, _DUMMY_SUBJECTS = _keys("plural_suffixes"), _keys("dummy_subjects")


class Mentions(NamedTuple):
    """In text order."""

    token: Ints
    """Where it stands. A dropped subject stands at its verb."""
    role: Ints
    referent: Ints
    """The token of the noun that it stands for, which for a noun is its own."""


def names(analysis: Analysis, tags: Ints) -> Bools:
    """Which tokens are proper nouns, other than days and months."""
    found: Bools = (tags == Tag.PROPN) & ~analysis.tokens.having(Flag.TIME)
    return found


def pronouns(analysis: Analysis, tags: Ints) -> Ints:
    """The `Kind` of each token that is a third-person pronoun, and 0 for any other."""
    key = analysis.tokens.key
    kinds = np.zeros(len(key), np.int64)
    for kind, listed in _PRONOUNS.items():
        kinds[np.isin(key, listed)] = kind
    kinds[:-1][(kinds[:-1] == Kind.THING) & np.isin(key[1:], _PLURAL_SUFFIXES)] = Kind.GROUP
    # Only a word for both "it" and "that" needs the tagger, to tell it from the determiner.
    unsure = (kinds == Kind.THING) & ~analysis.tokens.having(Flag.PRONOUN)
    kinds[unsure & (tags != Tag.PRON)] = 0
    return kinds


def mentions(analysis: Analysis, parse: Parse) -> Mentions:
    """A pronoun with nothing to stand for is left out."""
    named = names(analysis, parse.tags)
    unfinished = named & np.roll(named, -1) & ~analysis.tokens.having(Flag.PAUSE)
    unfinished[analysis.tokens.offsets[1:] - 1] = False
    roles = _on_last_words(parse.roles, unfinished)
    plural = parse.agreement == Agreement.PLURAL
    # A common noun is taken for a person only as a subject: "The minister came. She said".
    anyone = named | (roles == Role.SUBJECT)
    kinds = np.select([unfinished, plural, anyone], [0, Kind.GROUP, Kind.SINGULAR], Kind.THING)
    nouns = np.isin(parse.tags, (Tag.NOUN, Tag.PROPN)) & (analysis.tokens.content | (roles > 0))
    words = pronouns(analysis, parse.tags)
    nouns &= words == 0
    # The "it" of "it is clear that" has no role, and follows no preposition.
    dummy = np.isin(analysis.tokens.key, _DUMMY_SUBJECTS)
    words[dummy & (roles == 0) & (np.roll(parse.tags, 1) != Tag.ADP)] = 0
    enclitics = np.isin(parse.enclitics, (Enclitic.SINGULAR, Enclitic.PLURAL))
    sources = [
        (nouns, kinds, roles),
        (words > 0, words, roles),
        (enclitics, _kind_of(parse.enclitics == Enclitic.PLURAL), 0 * roles),
        (_subjectless_verbs(analysis, parse), _kind_of(plural), np.full_like(roles, Role.SUBJECT)),
    ]
    token, kind, role = np.hstack(
        [(where.nonzero()[0], of[where], given[where]) for where, of, given in sources]
    )
    order = token.argsort(kind="stable")
    token, kind, role, is_noun = token[order], kind[order], role[order], order < nouns.sum()

    sentence = analysis.tokens.owner[token]
    target = np.arange(len(token))
    for wanted in (Kind.PERSON, Kind.THING, Kind.GROUP, Kind.SINGULAR):
        if (asking := ~is_noun & (kind == wanted)).any():
            found = _antecedents(analysis, sentence, role, kind & wanted.value != 0)
            target[asking & (found >= 0)] = found[asking & (found >= 0)]
    # A pronoun may stand for a pronoun. Each round halves every such chain.
    while ((further := target[target]) != target).any():
        target = further
    resolved = is_noun[target]
    return Mentions(token[resolved], role[resolved], token[target][resolved])


def _kind_of(plural: Bools) -> Ints:
    return np.where(plural, Kind.GROUP, Kind.SINGULAR)


def _on_last_words(given: Ints, unfinished: Bools) -> Ints:
    """The treebanks put a name's role on its first word, but its last is the one that recurs."""
    lasts = (~unfinished).nonzero()[0]
    roles = np.zeros_like(given)
    roles[lasts] = np.maximum.reduceat(given, np.append(0, lasts[:-1] + 1))
    return roles


def _subjectless_verbs(analysis: Analysis, parse: Parse) -> Bools:
    """Each sentence's first finite verb, if it is in the third person and no subject precedes."""
    finite = np.isin(parse.tags, (Tag.VERB, Tag.AUX)) & (parse.agreement != Agreement.NONE)
    events = (finite | (parse.roles == Role.SUBJECT)).nonzero()[0]
    firsts = events[changes(analysis.tokens.owner[events])]
    drops = np.array([language.drops_subjects for language in analysis.languages])
    found = np.zeros(len(finite), np.bool_)
    found[firsts] = drops[analysis.document[analysis.tokens.owner[firsts]]]
    subjectless: Bools = found & finite & (parse.agreement != Agreement.SPEAKER)
    return subjectless


def _antecedents(analysis: Analysis, sentence: Ints, role: Ints, agrees: Bools) -> Ints:
    """For each mention, the earlier one that it would stand for among those that agree, or -1."""

    def most_salient_before(salience: Ints) -> Ints:
        ranked = np.lexsort((-salience, sentence))
        ranked = ranked[agrees[ranked]]
        tops = ranked[changes(sentence[ranked])]
        latest = np.full(len(analysis) + 1, -1)
        latest[sentence[tops] + 1] = tops
        found: Ints = np.maximum.accumulate(latest)[sentence]
        return found

    subject, is_object = role == Role.SUBJECT, (role > Role.OTHER) & (role < Role.SUBJECT)
    earlier = np.where(
        is_object, most_salient_before(np.where(subject, -1, role)), most_salient_before(role)
    )
    near = sentence - sentence[earlier] <= analysis.position[sentence].clip(max=REACH)

    subjects = np.where(agrees & subject, np.arange(len(role)), -1)
    own = np.append(-1, np.maximum.accumulate(subjects)[:-1])
    # An object that stood for its own subject would be "himself", not "him".
    bound = (own >= 0) & (sentence[own] == sentence) & ~is_object
    return np.where(bound, own, np.where(near, earlier, -1))
