"""A node postprocessor for LlamaIndex."""

from gozideh.core.errors import MissingExtraError

try:
    from llama_index.core.postprocessor.types import BaseNodePostprocessor
    from llama_index.core.schema import NodeWithScore, QueryBundle
except ModuleNotFoundError:
    raise MissingExtraError("GozidehPostprocessor", "llamaindex") from None

from gozideh.integrations.budgeted import Budgeted

_SPANS = "gozideh_spans"


class GozidehPostprocessor(Budgeted, BaseNodePostprocessor):
    """Cuts retrieved nodes to one budget. Each keeps its id, score and metadata, and gains its
    spans, which no model is shown. A node with no text, such as an image, passes as it is."""

    @classmethod
    def class_name(cls) -> str:
        return "GozidehPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        kept = {index: each for index, each in enumerate(nodes) if not each.get_content().strip()}
        for excerpt in self.excerpts(nodes, query_bundle.query_str if query_bundle else None):
            scored = nodes[excerpt.index]
            # A copy, since an index in memory hands out the nodes that it stores.
            node = scored.node.model_copy(deep=True)
            node.set_content(excerpt.text)
            node.metadata[_SPANS] = excerpt.spans
            node.excluded_llm_metadata_keys.append(_SPANS)
            node.excluded_embed_metadata_keys.append(_SPANS)
            kept[excerpt.index] = NodeWithScore(node=node, score=scored.score)
        return [kept[index] for index in sorted(kept)]
