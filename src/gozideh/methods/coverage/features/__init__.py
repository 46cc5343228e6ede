"""What the model sees. To add a feature, add a function to `sentences.py` or `grams.py`."""

from gozideh.methods.coverage.features.context import Context
from gozideh.methods.coverage.features.grams import GRAM_FEATURES, Wanted, pool_chances
from gozideh.methods.coverage.features.sentences import SENTENCE_FEATURES

__all__ = ["GRAM_FEATURES", "SENTENCE_FEATURES", "Context", "Wanted", "pool_chances"]
