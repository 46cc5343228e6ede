"""What the models predict."""

from enum import IntEnum


class Tag(IntEnum):
    """The parts of speech of Universal Dependencies."""

    NONE = 0
    """An affix, whose host carries the tag."""
    NOUN = 1
    PROPN = 2
    PRON = 3
    ADJ = 4
    NUM = 5
    DET = 6
    VERB = 7
    AUX = 8
    ADP = 9
    ADV = 10
    CCONJ = 11
    SCONJ = 12
    PART = 13
    INTJ = 14
    X = 15


class Role(IntEnum):
    """The role of a phrase, marked on its head. Higher is more salient in centering theory."""

    OTHER = 0
    DIRECT_OBJECT = 1
    INDIRECT_OBJECT = 2
    SUBJECT = 3


class Enclitic(IntEnum):
    """A word that leans on another, as in کتابش and "it's"."""

    NONE = 0
    SINGULAR = 1
    PLURAL = 2
    SPEAKER = 3
    """The first three are pronouns, numbered as in `Agreement`."""
    AUXILIARY = 4
    GENITIVE = 5


class Agreement(IntEnum):
    """The person and number of a noun or a finite verb."""

    NONE = 0
    SINGULAR = 1
    PLURAL = 2
    SPEAKER = 3
    """First or second person."""
