import pytest

from gozideh.core.errors import InputError
from gozideh.readers import read_bytes

SENTENCES = "The council voted to close the bridge in 2027. Ferries will run instead."


def srt(*cues):
    times = [f"00:{n // 20:02}:{3 * n % 60:02},000" for n in range(len(cues) + 1)]
    return "".join(f"{n + 1}\n{times[n]} --> {times[n + 1]}\n{c}\n\n" for n, c in enumerate(cues))


def spoken(content, name="-"):
    (document,) = read_bytes(content.encode(), name)
    blocks = [block for block in document.blocks if block.kind == "paragraph"]
    return [(block.speaker, document.text[block.start : block.end]) for block in blocks]


PLAIN = srt("The council voted to close\nthe bridge in", "2027. Ferries will", "run instead.")


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r\r\n"),
        PLAIN.replace("\n", "\n\n"),
        PLAIN.replace("\n\n", "\n"),
        PLAIN.replace(",", ".").rstrip(),
        srt("{\\an8}<i>The council voted to close</i>", "the bridge in\n2027", "[Music]").replace(
            "2027", "2027."
        )
        + srt('<font color="red">Ferries will run instead. [applause]</font>'),
        srt("The council voted to close...", "...the bridge in 2027.", "Ferries will run instead."),
        """WEBVTT - news\nKind: captions\n\nSTYLE\n::cue { color: red }\n
a/1\n00:01.000 --> 00:02.000 align:start\nThe council voted to close\n\nNOTE check\nthis\n
a/2\n00:02.000 --> 00:03.000\n<c.loud>the bridge</c> in<00:02.500> 2027.\n
00:03.000 --> 00:04.000\nFerries will run instead.\n\nNOTE the end""",
        srt(
            *(" \nThe council voted to close", "The council voted to close\n "),
            "The council voted to close\nthe bridge in 2027.",
            "the bridge in 2027.\nFerries will run instead.",
        ),
    ],
    ids=range(10),
)
def test_cues_are_joined(content):
    assert spoken(content) == [(None, SENTENCES)]


@pytest.mark.parametrize(
    ("ann", "tom", "names"),
    [
        ("<v Ann Wu>", "<v.loud Tom>", ("Ann Wu", "Tom")),
        ("Ann Wu: ", "Tom Reed: ", ("Ann Wu", "Tom Reed")),
        (">> ANN: ", ">> TOM: ", ("ANN", "TOM")),
        ("[SPEAKER_00]: ", "[Speaker 2] ", ("SPEAKER_00", "Speaker 2")),
        ("مجری: ", "سارا احمدی: ", ("مجری", "سارا احمدی")),
        ("- ", "- ", (None, None)),
    ],
)
def test_speakers(ann, tom, names):
    content = srt(f"{ann}We ship on", f"Friday.\n{tom}Not before.", f"{ann}Agreed.", f"{tom}Good.")
    texts = ["We ship on Friday.", "Not before.", "Agreed.", "Good."]
    assert spoken(content) == list(zip(names * 2, texts, strict=True))


def test_an_aside_does_not_cut_a_sentence():
    content = srt("<v Ann>We ship on", "<v Tom>Yeah.", "<v Ann>Friday.")
    assert spoken(content) == [("Ann", "We ship on Friday."), ("Tom", "Yeah.")]


def test_what_only_looks_like_a_label_or_a_number_stays():
    cues = [
        "Remember: it froze.",
        "He said: go.",
        "می\u200cگوید: برو.",
        "می\u200cگوید: نرو.",
        "It fell to",
        "صحبت\u200fها",
        "-5",
        "in",
        "1999",
        "- at night.",
    ]
    assert spoken(srt(*cues)) == [(None, " ".join(cues))]


def test_captions_with_no_stops_come_in_passages():
    cues = [f"and then we looked at part {n}" for n in range(30)]
    passages = [text for _, text in spoken(srt(*cues))]
    assert " ".join(passages) == " ".join(cues)
    assert all(8 <= len(text.split()) <= 30 for text in passages)


def test_persian_stops_return_to_the_end():
    content = srt("\u202b.پل بسته شد\u202c", "قایق‌ها هر ده دقیقه\n.حرکت می‌کنند")
    assert spoken(content) == [(None, "پل بسته شد. قایق‌ها هر ده دقیقه حرکت می‌کنند.")]


def test_a_file_with_no_cues():
    with pytest.raises(InputError, match="no cues"):
        spoken("Just words.", "a.srt")
