"""Parts of speech and grammatical roles, from small models trained on Universal Dependencies.

`sentences` turns text into hashes, `features` combines them, `crf` picks the labels, and
`references` resolves pronouns and dropped subjects by rules on top.
"""

from gozideh.tagging.labels import Agreement, Enclitic, Role, Tag
from gozideh.tagging.tagger import Parse, parse, parts_of_speech

__all__ = ["Agreement", "Enclitic", "Parse", "Role", "Tag", "parse", "parts_of_speech"]
