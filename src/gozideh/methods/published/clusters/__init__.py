"""Similarity, relatedness and coherency clusters.

Shafiee and Shamsfard, "Similarity versus relatedness: a novel approach in extractive Persian
document summarisation", whose equation and section numbers these files use.
"""

import os
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from gozideh.analysis import Analysis
from gozideh.core.budget import Budget
from gozideh.core.errors import UsageError
from gozideh.core.parameters import check_choice, check_choices, check_switch
from gozideh.core.summary import Reason
from gozideh.lang import Flag
from gozideh.lexicon import RELATIONS, LexiconSource, load
from gozideh.lexicon.entries import Relation
from gozideh.methods.base import Choice
from gozideh.methods.kernels.clustering import Clustering, leaders
from gozideh.methods.kernels.limit import check_pairwise, screen
from gozideh.methods.kernels.query import query_reason, query_terms
from gozideh.methods.kernels.terms import term_counts
from gozideh.methods.models import SHIPPED, ModelPath
from gozideh.methods.published.clusters.coherency import antecedents
from gozideh.methods.published.clusters.features import CUES, FEATURES, measure_features, scaled
from gozideh.methods.published.clusters.likeness import Likeness
from gozideh.methods.published.clusters.model import Fitted, Part, nearest, part_of, read_fitted
from gozideh.methods.published.clusters.selection import LENGTH_RULES, Candidates, Selection
from gozideh.numeric.arrays import Floats
from gozideh.numeric.pairs import Measure, pairs
from gozideh.tagging import parts_of_speech
from gozideh.tagging.references import names


class Evidence(NamedTuple):
    """All that does not depend on the weights and the thresholds, which training varies."""

    analysis: Analysis
    features: Floats
    candidates: Candidates
    similarity: Measure | None
    relatedness: Measure | None


@dataclass(frozen=True)
class Clusters:
    """Keeps one of each group of similar sentences, with what is related and what it needs."""

    similarity: bool = True
    """This and the next two switch each kind of cluster on or off."""
    relatedness: bool = True
    coherency: bool = True
    similarity_relations: tuple[Relation, ...] = ("synonym", "hypernym", "hyponym")
    """The relations through which two words overlap in eq. 14."""
    relatedness_relations: tuple[Relation, ...] = ("synonym", "related", "meronym", "holonym")
    """The same for eq. 15."""
    length_rule: Literal["counts", "score"] = "counts"
    """Fit the length by the "counts" of similar and related sentences, or by feature "score"."""
    position: Literal["paragraph", "document"] = "paragraph"
    """Eq. 2 favours the two ends of each "paragraph", as printed, or of each "document"."""
    title: str | None = None
    """Stands for every document's own."""
    keywords: tuple[str, ...] = ()
    """Words or phrases, besides the documents' own keywords and the query."""
    cues: tuple[str, ...] = CUES
    """Words or phrases that mark an important sentence."""
    weights: tuple[float, ...] | None = None
    """One for each of `FEATURES`. This and the two thresholds override the model's."""
    similarity_threshold: float | None = None
    relatedness_threshold: float | None = None
    model: ModelPath | None = None
    lexicon: LexiconSource = None

    def __post_init__(self) -> None:
        for name in ("similarity", "relatedness", "coherency"):
            check_switch(name, getattr(self, name))
        for name in ("similarity_relations", "relatedness_relations"):
            check_choices(name, getattr(self, name), RELATIONS)
        check_choice("length_rule", self.length_rule, LENGTH_RULES)
        check_choice("position", self.position, ("paragraph", "document"))
        if not isinstance(self.title, str | None):
            raise UsageError(f"title must be a string, not {self.title!r}")
        for name, given in (("keywords", self.keywords), ("cues", self.cues)):
            if not isinstance(given, tuple | list) or not all(isinstance(p, str) for p in given):
                raise UsageError(f"{name} must be a tuple of strings, not {given!r}")
        if not isinstance(self.model, str | os.PathLike | None):
            raise UsageError(f"model must be a path, not {self.model!r}")
        for name, given in list(vars(self).items()):
            if isinstance(given, list):
                object.__setattr__(self, name, tuple(given))
        for fitted in self._fitted.values():
            fitted.check()
        object.__setattr__(self, "lexicon", load(self.lexicon))

    @cached_property
    def _fitted(self) -> dict[Part, Fitted]:
        """Read as the method is made, so that it travels to a worker inside a pickle."""
        given = {name: value for name in Fitted._fields if (value := vars(self)[name]) is not None}
        model = read_fitted(SHIPPED / "clusters.json" if self.model is None else self.model)
        return {part: fitted._replace(**given) for part, fitted in model.items()}

    screen = staticmethod(screen)

    def __call__(self, analysis: Analysis, budget: Budget) -> Choice:
        fitted = nearest(self._fitted, part_of(analysis))
        return self.choose(self.examine(analysis), fitted, budget)

    def examine(self, analysis: Analysis) -> Evidence:
        check_pairwise(len(analysis))
        tokens, counts, tags = analysis.tokens, term_counts(analysis), parts_of_speech(analysis)
        named = names(analysis, tags)
        wordings: dict[tuple[str, ...], int] = {}
        candidates = Candidates(
            np.diff(counts.indptr) > 0,
            antecedents(analysis, tags) if self.coherency else np.full(len(analysis), -1),
            np.array([wordings.setdefault(analysis.spelling(i), i) for i in range(len(analysis))]),
            query_terms(analysis),
        )
        relations = ("synonym", *self.similarity_relations, *self.relatedness_relations)
        terms = load(self.lexicon).terms(analysis, relations)
        likeness = Likeness(terms, tokens.owner, ~named & ~tokens.having(Flag.NUMBER))
        units = analysis.paragraph if self.position == "paragraph" else analysis.document
        return Evidence(
            analysis,
            measure_features(analysis, counts, named, units, self.title, self.keywords, self.cues),
            candidates,
            likeness.measure(self.similarity_relations) if self.similarity else None,
            likeness.measure(self.relatedness_relations) if self.relatedness else None,
        )

    def choose(self, evidence: Evidence, fitted: Fitted, budget: Budget) -> Choice:
        features, candidates = evidence.features, evidence.candidates
        scores = scaled(features @ np.array(fitted.weights, np.float64) * candidates.has_terms)
        similar = _cluster(evidence.similarity, fitted.similarity_threshold, scores)
        related = _cluster(evidence.relatedness, fitted.relatedness_threshold, scores)
        selection = Selection(candidates, scores, similar, related, budget)
        selection.draft()
        selection.fit(self.length_rule)
        chosen = sorted(selection.steps)
        needed = set(candidates.needs[chosen].tolist())

        def reasons(sentence: int) -> dict[str, Reason]:
            found: dict[str, Reason] = {"step": selection.steps.get(sentence, "best feature score")}
            for name, clusters in (("similarity", similar), ("relatedness", related)):
                cluster = clusters.label[sentence]
                found[f"{name} cluster"] = int(cluster) + 1
                found[f"{name} cluster size"] = int((clusters.label == cluster).sum())
            found["needs an earlier sentence"] = bool(candidates.needs[sentence] >= 0)
            found["needed by a later sentence"] = sentence in needed
            found |= query_reason(evidence.analysis, candidates.asked, sentence)
            return found | dict(zip(FEATURES, features[sentence].round(4).tolist(), strict=True))

        return Choice(chosen, scores, reasons)


def _cluster(measure: Measure | None, threshold: float, scores: Floats) -> Clustering:
    if measure is None:
        return Clustering(np.arange(len(scores)), np.arange(len(scores)))
    return leaders(pairs(len(scores), measure, threshold, strict=True), scores)
