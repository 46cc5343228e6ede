"""A document compressor for LangChain."""

from collections.abc import Sequence

from gozideh.core.errors import MissingExtraError

try:
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document
except ModuleNotFoundError:
    raise MissingExtraError("GozidehCompressor", "langchain") from None

from gozideh.integrations.budgeted import Budgeted


class GozidehCompressor(Budgeted, BaseDocumentCompressor):
    """Cuts retrieved documents to one budget. Each keeps its id and metadata, and gains spans."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        return [
            documents[excerpt.index].model_copy(
                update={
                    "page_content": excerpt.text,
                    "metadata": {**excerpt.metadata, "gozideh_spans": excerpt.spans},
                }
            )
            for excerpt in self.excerpts(documents, query)
        ]
