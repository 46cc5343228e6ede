"""Characters that stand for others: symbol fonts, and hyphens typed as half-spaces."""

import re

# Adobe's Symbol encoding, from 0x20 and from 0xA0.
_SYMBOL = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼",
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪"
    "\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
)
_FONTS = {
    "symbol": dict(enumerate(_SYMBOL[0], 0x20)) | dict(enumerate(_SYMBOL[1], 0xA0)),
    # Those that Word makes of typed arrows and faces, and its usual bullets and ticks.
    "wingdings": dict(
        zip(
            b" JKLlnoqv\xa7\xa8\xd8\xdf\xe0\xe1\xe2\xe7\xe8\xf0\xf3\xfb\xfc\xfd\xfe",
            " ☺😐☹●■□❑❖▪☐➢←→↑↓⇐⇒⇨⇔✗✓☒☑",
            strict=True,
        )
    ),
}
_PRIVATE = 0xF000
"""Windows files a symbol font's characters from here."""
_OF_SYMBOL_FONT = re.compile("[\uf020-\uf0ff]")
_LETTER = "[\u0620-\u065f\u066e-\u06d3]"
# Word's optional hyphen looks like a half-space, and becomes "¬" when it is pasted.
_HALF_SPACE = re.compile(f"(?<={_LETTER})[\xad¬]+(?={_LETTER})")


def is_symbol_font(font: str) -> bool:
    return font.lower().startswith(("symbol", "wingdings", "webdings"))


def symbols(text: str, font: str) -> str:
    """What a symbol font draws for `text`. A picture with no known character is U+FFFD."""
    drawn = _FONTS.get(font.lower().removesuffix("mt").strip(), {})
    codes = (ord(letter) - _PRIVATE * bool(_OF_SYMBOL_FONT.match(letter)) for letter in text)
    return "".join(
        letter if code > 0xFF or letter.isspace() else drawn.get(code, "\ufffd")
        for letter, code in zip(text, codes, strict=True)
    )


def as_meant(text: str) -> str:
    """With half-spaces for soft hyphens in Persian words, and no other soft hyphens."""
    if text.isascii():
        return text
    if "\xad" in text or "¬" in text:
        text = _HALF_SPACE.sub("\u200c", text).replace("\xad", "")
    # These lose their font when they are pasted, and nearly all come from Symbol.
    return _OF_SYMBOL_FONT.sub(lambda found: symbols(found[0], "symbol"), text)
