"""The real LangChain and LlamaIndex, with their own stand-ins for models."""

import pytest

import gozideh

pytestmark = pytest.mark.slow
QUESTION, ANSWER = "When does the canteen open?", "The canteen opens at six."


def test_a_langchain_retriever(passages):
    from langchain_classic.retrievers import ContextualCompressionRetriever
    from langchain_core.documents import Document
    from langchain_core.embeddings import DeterministicFakeEmbedding
    from langchain_core.vectorstores import InMemoryVectorStore

    from gozideh.integrations.langchain import GozidehCompressor

    documents = [Document(text, id=name, metadata={"page": 3}) for name, text in passages.items()]
    store = InMemoryVectorStore.from_documents(documents, DeterministicFakeEmbedding(size=8))
    retriever = ContextualCompressionRetriever(
        base_compressor=GozidehCompressor(words=5), base_retriever=store.as_retriever()
    )
    (found,) = retriever.invoke(QUESTION)
    assert (found.id, found.page_content) == ("port", ANSWER)
    assert found.metadata == {"page": 3, "gozideh_spans": ((33, 58),)}
    assert retriever.invoke("volcano") == []
    assert gozideh.summarize(documents[1], sentences=1).sentences[0].document == "farm"
    with pytest.raises(TypeError, match="no option 'word'"):
        GozidehCompressor(word=5)


def test_a_llamaindex_query_engine(passages):
    from llama_index.core import MockEmbedding, VectorStoreIndex
    from llama_index.core.llms import MockLLM
    from llama_index.core.schema import TextNode

    from gozideh.integrations.llamaindex import GozidehPostprocessor

    nodes = [TextNode(text=text, id_=name, metadata={"page": 3}) for name, text in passages.items()]
    index = VectorStoreIndex(nodes, embed_model=MockEmbedding(embed_dim=8), transformations=[list])
    engine = index.as_query_engine(MockLLM(), node_postprocessors=[GozidehPostprocessor(words=5)])
    response = engine.query(QUESTION)
    (found,) = response.source_nodes
    assert (found.node_id, found.text, found.metadata["page"]) == ("port", ANSWER, 3)
    # This model answers with its prompt.
    assert ANSWER in str(response) and "Cranes" not in str(response)
    assert "gozideh_spans" not in str(response)
    assert index.docstore.get_node("port").text == passages["port"]
    assert gozideh.summarize(nodes[1], sentences=1).sentences[0].document == "farm"
