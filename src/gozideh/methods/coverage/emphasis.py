"""What a reader wants of a genre, beyond the words that its summaries share with their source.

Counting shared words cannot tell a decision from talk about it, so these are set by reading.
"""

import numpy as np

from gozideh.methods.coverage.features import Context
from gozideh.methods.coverage.features.context import FLAGS
from gozideh.methods.coverage.features.structure import STRUCTURE
from gozideh.numeric.arrays import Floats32

_BINDING = 0.14
"""In a contract, at least this share of the sentences bind someone."""
_OPENING, _CLOSING = STRUCTURE.index("opening section"), STRUCTURE.index("closing section")
_DUTY, _DECISION, _ACTION, _RESULT, _WE, _TIME, _NUMBER = map(
    FLAGS.index, "duty decision action result we time number".split()
)


def emphasis(context: Context) -> Floats32 | None:
    """(sentences,): what each one's chance is multiplied by. None stands for 1."""
    grams, has = context.grams, context.flag_counts > 0
    starts = grams.batch.sentences[:-1]
    spoken = context.spoken
    duties = np.add.reduceat(has[_DUTY], starts, dtype=np.int64)
    binding = (duties >= _BINDING * grams.sentence_counts) & (duties > 2) & ~spoken
    if context.framing is None and not np.count_nonzero(spoken | binding):
        return None
    factor = np.where(grams.per_sentence(spoken), _in_a_meeting(has), 1.0)
    # A contract's duties, and above all its grants, whose words have both flags.
    factor *= 1 + (grams.per_sentence(binding) & has[_DUTY]) * (0.4 + 1.2 * has[_DECISION])
    # A paper's result, as its introduction or its conclusion states it.
    framed = context.structure[_OPENING] + context.structure[_CLOSING] > 0
    factor *= 1 + 0.1 * (framed & has[_RESULT] & (has[_WE] | has[_NUMBER]))
    return factor.astype(np.float32)


def _in_a_meeting(has: np.ndarray) -> np.ndarray:
    """Decisions, and actions that have a date."""
    action = (has[_ACTION] | has[_DUTY]) & has[_TIME]
    factor: np.ndarray = 1 + np.maximum(0.6 * has[_DECISION], 2.0 * action)
    return factor
