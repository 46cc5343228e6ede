import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlencode

import pytest

import gozideh
from gozideh.web import schema

TEXT = "The river rose 🌊 at night. Schools closed for a week. رودخانه شبانه بالا آمد."
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def connection(server):
    connection = HTTPConnection(server, timeout=60)
    yield connection
    connection.close()


@pytest.fixture(scope="module")
def call(server, ask):
    return partial(ask, server)


def test_health_and_openapi(call):
    assert call("/health").body == {"status": "ok", "version": gozideh.__version__}
    paths = {"/health", "/summarize", "/compress", "/digest", "/read"}
    assert set(call("/openapi.json").body["paths"]) == paths


def test_compress_gives_excerpts_with_their_metadata(call):
    documents = ["Prices fell in May.", {"text": TEXT, "id": "a", "metadata": {"rank": [2]}}]
    answer = call("/compress", {"documents": documents, "query": "schools", "words": 6}).body
    assert (answer["text"], answer["matched"]) == ("[a]\nSchools closed for a week.", True)
    (excerpt,) = answer["excerpts"]
    assert (excerpt["metadata"], excerpt["spans"]) == ({"rank": [2]}, [[27, 53]])
    assert set(excerpt) == set(schema.Excerpt.model_fields)


@pytest.mark.parametrize("path", ["/summarize", "/compress"])
def test_no_match_is_made_known(call, path):
    body = {"text": TEXT, "query": "volcano"}
    assert call(path, body).body["matched"] is False
    assert "(Nothing matches the query" in call(path, body | {"format": "text"}).body


def test_openapi_states_the_rules_that_span_fields(call):
    request = call("/openapi.json").body["components"]["schemas"]["SummarizeRequest"]
    assert [rule["required"] for rule in request["oneOf"]] == [["text"], ["documents"]]
    assert ["words", "sentences"] in [rule["required"] for rule in request["not"]["anyOf"]]


@pytest.mark.parametrize("repeats", [1, 3000], ids=["in a thread", "in a process"])
def test_a_summary_is_the_librarys(call, repeats):
    text = " ".join([TEXT] * repeats)
    answer = call("/summarize", {"text": text, "sentences": 2.0, "explain": True}).body
    expected = gozideh.summarize(text, sentences=2)
    assert schema.Summary(**answer).summary == expected.text
    assert [(s["start"], s["end"]) for s in answer["sentences"]] == [
        (sentence.start, sentence.end) for sentence in expected.sentences
    ]
    assert all(sentence["reasons"] for sentence in answer["sentences"])


@pytest.mark.parametrize("path", ["/summarize", "/digest"])
def test_pasted_markup_is_read(call, path):
    documents = ["It rained.", "<p>The <b>river</b> rose.</p><p>R&amp;D shut.</p>"]
    answer = call(path, {"documents": documents, "sentences": 3}).body
    assert answer["texts"] == {"1": "The river rose.\n\nR&D shut."}
    sentences = [s for story in answer.get("stories", [answer]) for s in story["sentences"]]
    quoted = [answer["texts"]["1"][s["start"] : s["end"]] for s in sentences if s["index"]]
    assert quoted == ["The river rose.", "R&D shut."]


def test_columns_are_named_and_told(call):
    table = b"by,what\nWire,The river rose at night."
    answer = call("/read?name=a.csv&source_column=by", table, {}).body
    assert answer["documents"][0]["source"] == "Wire"
    assert answer["columns"] == {"a.csv": {"text": ["what"], "source": ["by"]}}


def test_files_that_are_read_give_the_commands_digest(call, run, examples):
    documents = []
    for path in sorted((examples / "news").iterdir()):
        documents += call(f"/read?name={path.name}", path.read_bytes(), {}).body["documents"]
    answer = call("/digest", {"documents": documents, "top": 3})
    assert answer.body == json.loads(
        run("digest", examples / "news", "--top=3", "--format=json").stdout
    )
    assert len(schema.Digest.model_validate_json(json.dumps(answer.body)).stories) == 3


@pytest.mark.parametrize("path", ["/summarize", "/digest"])
@pytest.mark.parametrize(
    ("name", "media"), [("text", "plain"), ("markdown", "markdown"), ("html", "html")]
)
def test_other_formats(call, path, name, media):
    answer = call(path, {"documents": [TEXT], "format": name, "words": 100})
    assert answer.headers["content-type"] == f"text/{media}; charset=utf-8"
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert answer.headers["cache-control"] == "no-store"
    assert "Schools closed for a week." in answer.body


@pytest.mark.parametrize(
    ("path", "body", "named"),
    [
        ("/summarize", {}, "text or documents"),
        ("/summarize", {"text": TEXT, "documents": [TEXT]}, "text or documents"),
        ("/summarize", {"text": 5}, "text:"),
        ("/summarize", {"text": " ... "}, "text:"),
        ("/summarize", {"text": "Half \ud83d a character."}, "text:"),
        ("/summarize", {"text": TEXT, "words": 0}, "words:"),
        ("/summarize", {"text": TEXT, "words": True}, "words:"),
        ("/summarize", {"text": TEXT, "words": 1.5}, "words:"),
        ("/summarize", {"text": TEXT, "ratio": float("nan")}, "ratio:"),
        ("/summarize", {"text": TEXT, "words": 5, "sentences": 1}, "sentences and words"),
        ("/summarize", {"text": TEXT, "method": "best"}, "method:"),
        ("/summarize", {"text": TEXT, "language": "de"}, "language:"),
        ("/summarize", {"text": TEXT, "wrods": 5}, "wrods:"),
        ("/summarize", [TEXT], "body:"),
        ("/summarize", b'{"text": ', "body:"),
        ("/summarize", b'{"text": "\xff"}', "body"),
        pytest.param("/summarize", b"[" * 100_000, "body", id="nesting"),
        ("/digest", {}, "documents"),
        ("/digest", {"documents": []}, "documents:"),
        ("/digest", {"documents": [TEXT, {"title": "No text"}]}, "documents.1.text:"),
        ("/digest", {"documents": [{"text": TEXT, "id": [1]}]}, "documents.0.id:"),
        ("/digest", {"documents": ["a"] * 50_001}, "documents:"),
        ("/digest", {"documents": [TEXT], "top": -1}, "top:"),
        ("/digest", {"documents": [TEXT], "query": "the"}, "query"),
        ("/read", b"text", "name:"),
        ("/read?name=a.pdf", b"text", "a.pdf:"),
        ("/read?name=a.txt&encoding=%00", b"text", "encoding:"),
        ("/read?name=a.txt&encoding=nonsense", b"text", "encoding"),
    ],
)
def test_a_bad_request_names_its_field(call, path, body, named):
    answer = call(path, body)
    assert answer.status in (400, 422)
    assert named in answer.body["detail"]
    assert "Schools" not in answer.body["detail"]


def test_a_caller_cannot_have_a_path_opened(call, examples, tmp_path):
    path = str(examples / "flood.txt")
    for field in ("path", "url", "model", "lexicon", "settings"):
        assert call("/summarize", {"text": TEXT, field: path}).body["detail"].startswith(field)
    assert call("/summarize", {"text": path, "words": 99}).body["summary"] == path
    read = call(f"/read?{urlencode({'name': path})}", b"Sent text.", {}).body
    assert [document["text"] for document in read["documents"]] == ["Sent text."]
    assert call("/page/../app.py").status == call("/assets/%2e%2e/html.py").status == 404


@pytest.mark.parametrize("path", ["/summarize", "/digest", "/read?name=a.txt"])
def test_a_large_body_is_refused_before_it_is_sent(connection, path):
    connection.request("POST", path, headers=JSON | {"Content-Length": "20000001"})
    response = connection.getresponse()
    assert response.status == 413
    assert "20 MB" in json.load(response)["detail"]


def test_a_large_body_in_chunks_is_refused(call):
    assert call("/summarize", iter([b" " * 1_000_000] * 21)).status == 413


def test_a_long_request_does_not_stall_the_others(call):
    text = " ".join(f"Barge {n} passed lock {n % 97} at dawn." for n in range(150_000))
    with ThreadPoolExecutor() as pool:
        long = pool.submit(call, "/summarize", {"text": text})
        answered = 0
        while not long.done():
            answered += call("/summarize", {"text": TEXT}).status == 200
    assert long.result().status == 200
    assert answered > 20


def test_a_port_in_use_gets_one_line(server, run):
    result = run("serve", "--port", server.split(":")[1])
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "already in use" in result.stderr
