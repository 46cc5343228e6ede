"""Coherency clusters: a sentence, and the earlier one without which it is not clear."""

import numpy as np

from gozideh.analysis import Analysis
from gozideh.lang import Flag
from gozideh.numeric.arrays import Ints, changes
from gozideh.tagging import Tag
from gozideh.tagging.references import REACH, Kind, names, pronouns


def antecedents(analysis: Analysis, tags: Ints) -> Ints:
    """The sentence that each one needs, or -1.

    "He", "she" or "they" before any noun of its sentence needs the nearest sentence with a name.
    An opening connective or demonstrative needs the sentence before.
    """
    tokens, sentences = analysis.tokens, np.arange(len(analysis))
    openers = tokens.having(Flag.CONNECTIVE | Flag.DEMONSTRATIVE)[tokens.offsets[:-1]]
    needs = np.where(openers, sentences - 1, -1)

    personal = np.isin(pronouns(analysis, tags), (Kind.PERSON, Kind.GROUP))
    events = (personal | np.isin(tags, (Tag.PROPN, Tag.NOUN))).nonzero()[0]
    firsts = events[changes(tokens.owner[events])]
    leaning = tokens.owner[firsts[personal[firsts]]]
    latest = np.full(len(analysis) + 1, -1)
    named = tokens.owner[names(analysis, tags)]
    latest[named + 1] = named
    named = np.maximum.accumulate(latest)[leaning]
    near = leaning - named <= analysis.position[leaning].clip(max=REACH)
    needs[leaning] = np.where(near, named, leaning - 1)
    return np.where(analysis.position > 0, needs, -1)
