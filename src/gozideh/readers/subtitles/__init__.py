"""SRT and WebVTT subtitles as a transcript: cues joined into sentences, with their speakers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gozideh.core.document import Document
from gozideh.lang import detect
from gozideh.readers.file import File
from gozideh.readers.layout import Part, lay_out
from gozideh.readers.subtitles.cues import Line, lines_in
from gozideh.readers.subtitles.speakers import turns_in
from gozideh.text.punctuation import PAUSES, is_finished
from gozideh.text.words import ends_clause

_PAUSE = 2.0
"""In seconds. After a silence this long, a finished sentence ends its paragraph."""
_SILENCE = 8.0
"""After this, any words do."""
_ASIDE = 4
"""In words. A turn this short, inside another's sentence, does not end that sentence."""
_SHORTEST, _LONGEST = 8, 30
"""In words. Where captions have no stops, passages of this length stand for sentences."""
# Inside a line, "[inaudible]" and "[the minister]" stand for words.
_SOUND = re.compile(
    r"^\[[^\[\]]{1,60}\]|\[[^\[\]]{1,60}\]$|^\([^(),]{1,30}\)$|^[♪♫].*|^\([A-Z ]{3,40}\)"
)
_ELLIPSES = ("...", "…")


@dataclass
class _Passage:
    lines: list[Line]
    after: list[Part] = field(default_factory=list)
    """Sounds and asides that came while it was spoken."""


def read(file: File) -> list[Document]:
    lines = lines_in(file.text, file.warn)
    words = sum(len(line.text.split()) for line in lines)
    stops = sum(len(re.findall(r"[.!?؟](?: |$)|[。！？]", line.text)) for line in lines)
    has_stops = words < 2 * _LONGEST * stops
    parts: list[Part] = []
    for passage in _passages(list(turns_in(lines))):
        for run in [passage.lines] if has_stops else _at_pauses(passage.lines):
            parts += [Part("paragraph", _joined(run), speaker=run[0].voice)] if run else []
        parts += passage.after
    text, blocks = lay_out(parts)
    return [Document(text, blocks=blocks)]


def _passages(turns: list[tuple[Line, bool]]) -> list[_Passage]:
    passages = [_Passage([])]
    for number, (line, opens_turn) in enumerate(turns):
        sounds = [Part("furniture", sound) for sound in _SOUND.findall(line.text)]
        line = line._replace(text=" ".join(_SOUND.sub(" ", line.text).split()))
        spoken = passages[-1].lines
        if not line.text:
            pass
        elif spoken and _goes_on(spoken[-1], line, opens_turn):
            spoken.append(line)
        elif spoken and _is_aside(spoken[-1], line, turns[number + 1 : number + 2]):
            passages[-1].after.append(Part("paragraph", line.text, speaker=line.voice))
        else:
            passages.append(_Passage([line]))
        passages[-1].after += sounds
    return passages


def _goes_on(last: Line, line: Line, opens_turn: bool) -> bool:
    if line.voice != last.voice or (opens_turn and not line.voice):
        return False
    return line.start - last.end < (_PAUSE if _ends_sentence(last.text) else _SILENCE)


def _is_aside(last: Line, line: Line, following: list[tuple[Line, bool]]) -> bool:
    resumes = last.voice is not None and any(after.voice == last.voice for after, _ in following)
    is_short = len(line.text.split()) <= _ASIDE
    return resumes and is_short and line.voice != last.voice and not _ends_sentence(last.text)


def _ends_sentence(text: str) -> bool:
    return is_finished(text) and not text.endswith(_ELLIPSES)


def _at_pauses(lines: list[Line]) -> Iterator[list[Line]]:
    """Cuts each passage where a sentence most likely ends."""
    start = 0
    while start < len(lines):
        ends: dict[int, tuple[bool, float]] = {}
        words = 0
        for end in range(start + 1, len(lines) + 1):
            words += len(lines[end - 1].text.split())
            if ends and words > _LONGEST:
                break
            if end == len(lines):
                ends[end] = True, 0
            elif (edge := _edge(lines[end - 1], lines[end])) >= (True, 0) or words >= _SHORTEST:
                ends[end] = edge
                if edge[0]:
                    break
        end = max(ends, key=lambda each: (ends[each], each))
        yield lines[start:end]
        start = end


def _edge(line: Line, following: Line) -> tuple[bool, float]:
    """Whether a sentence seems to end between two lines, and the silence there."""
    if line.text[-1] in PAUSES:
        return False, -1
    silence = following.start - line.end
    ends_cue = following.start != line.start
    is_closed = is_finished(line.text) or (ends_cue and ends_clause(line.text, detect(line.text)))
    return is_closed or silence >= _PAUSE, max(silence, 0)


def _joined(lines: list[Line]) -> str:
    """Dots at the end of one cue and the start of the next only say that the sentence goes on."""
    texts = [lines[0].text]
    for line in lines[1:]:
        text = line.text
        if text.startswith(_ELLIPSES) and texts[-1].endswith(_ELLIPSES):
            texts[-1], text = texts[-1].rstrip(".… "), text.lstrip(".… ")
        texts.append(text)
    return " ".join(filter(None, texts))
