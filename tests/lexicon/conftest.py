import pytest

from gozideh import Document
from gozideh.analysis import Analysis
from gozideh.lexicon import load


@pytest.fixture(scope="session")
def grade():
    """How strongly a lexicon links two words or phrases."""

    def grade(lexicon, first, second, relation="synonym"):
        terms = load(lexicon).terms(Analysis([Document(first), Document(second)]), [relation])
        links = terms.relation([relation])
        assert (links != links.T).nnz == 0
        assert (links.diagonal() == 1).all()
        return (terms.counts @ links @ terms.counts.T)[0, 1]

    return grade
