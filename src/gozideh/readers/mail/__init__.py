"""EML and mbox: one document a message."""

import email
import email.errors
import email.header
import email.utils
import re
from collections.abc import Iterator
from email.message import Message

from gozideh.core.document import Document, check_count
from gozideh.core.errors import InputError
from gozideh.readers.decoding import decode
from gozideh.readers.file import File, at, parsing, some_of
from gozideh.readers.fragment import parts_in
from gozideh.readers.layout import Part, lay_out
from gozideh.readers.mail import body, replies
from gozideh.readers.mail.phrases import any_of, words_of
from gozideh.readers.records.values import label_of, whole

# A body's own "From here on" is not always escaped, but no header follows it.
_SEPARATOR = re.compile(rb"^From \S[^\r\n]*+\r?\n(?=[\w-]++:)", re.MULTILINE)
_PREFIX = re.compile(r"\s*+([^\s:]{1,12}) ?:")
_REPLY = re.compile(any_of("reply_prefixes", "forward_prefixes"))
_FORWARD = re.compile(any_of("forward_prefixes"))
_ENCODED_RUN = re.compile(r"(?:=\?[^?\s]++\?[BbQq]\?[^?]*+\?=(?:\s++(?==\?))?)++")
_BODIES = ("text/plain", "text/html")
_LONGEST_HEADER = 2000


def read(file: File) -> list[Document]:
    data = file.data.removeprefix(b"\xef\xbb\xbf").lstrip()
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    sources = _SEPARATOR.split(data)[1:] if _SEPARATOR.match(data) else [data]
    check_count(len(sources))
    documents: list[Document] = []
    attachments: list[str] = []
    for number, source in enumerate(sources, 1):
        try:
            with at(f"message {number}" if len(sources) > 1 else ""), parsing("mail"):
                message = email.message_from_bytes(source)
                if not message.keys():
                    raise InputError("it has no header, such as From or Subject: name it .txt")
                documents += list(_Reader(file, attachments).documents(message))
        except InputError as error:
            if len(sources) == 1 or type(error) is not InputError:
                raise
            file.warn(f"left out {error}")
    if attachments:
        file.warn(f"left out attachments (save them to read them): {some_of(attachments)}")
    return documents


class _Reader:
    def __init__(self, file: File, attachments: list[str]) -> None:
        self.encoding = file.options.encoding
        self.attachments = attachments

    def documents(self, message: Message) -> Iterator[Document]:
        """A message, and then those that are attached to it."""
        if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
            raise InputError("it is encrypted: save its text from your mail program")
        leaves = list(_leaves(message))
        charset = next(filter(None, (leaf.get_content_charset() for leaf in leaves)), None)
        title, is_forward = _subject(self.header(message, "subject", charset))
        parts: list[Part] = []
        attached: list[Message] = []
        for leaf in leaves:
            if leaf.get_content_maintype() == "message" and leaf.is_multipart():
                attached += filter(lambda inner: inner["from"], _children(leaf))
            elif _is_body(leaf):
                parts += self.parts(leaf, is_forward)
            elif not _is_decoration(leaf):
                name = self.decoded(leaf.get_filename() or leaf.get_content_type(), charset)
                self.attachments.append(repr(name))
        text, blocks = lay_out(parts)
        date = self.header(message, "date", charset) or None
        source = _sender(self.header(message, "from", charset))
        if text or not attached:
            yield Document(text, title=title, date=date, source=source, blocks=blocks)
        for inner in attached:
            yield from self.documents(inner)

    def parts(self, leaf: Message, is_forward: bool) -> Iterator[Part]:
        data = leaf.get_payload(decode=True)
        if not isinstance(data, bytes) or not data.strip():
            return iter(())
        text = self.text(data, leaf.get_content_charset())
        if is_plain := leaf.get_content_subtype() != "html":
            flowed, delsp = (str(leaf.get_param(name)).lower() for name in ("format", "delsp"))
            lines = body.plain_lines(
                text, is_flowed=flowed == "flowed", deletes_space=delsp == "yes"
            )
        else:
            lines = body.html_lines(parts_in(text))
        replies.mark(lines, is_forward=is_forward)
        return body.parts_from(lines, is_plain=is_plain)

    def header(self, message: Message, name: str, charset: str | None) -> str:
        raw = next((value for key, value in message.raw_items() if key.lower() == name), "")
        return self.decoded(str(raw)[:_LONGEST_HEADER], charset)

    def decoded(self, value: str, charset: str | None) -> str:
        """A header may hold bare bytes, and words such as =?utf-8?B?...?= (RFC 2047)."""
        if re.search("[\udc80-\udcff]", value):
            value = self.text(value.encode("utf-8", "surrogateescape"), charset)
        value = _ENCODED_RUN.sub(lambda run: self.words(run[0]), value)
        return " ".join(value.split())

    def words(self, encoded: str) -> str:
        try:
            pieces = email.header.decode_header(" ".join(encoded.split()))
        except email.errors.HeaderParseError:  # Mail programs show such a word as it is.
            return encoded
        return "".join(
            piece if isinstance(piece, str) else self.text(piece, charset)
            for piece, charset in pieces
        )

    def text(self, data: bytes, charset: str | None) -> str:
        return whole(decode(data, self.encoding, charset))


def _leaves(part: Message) -> Iterator[Message]:
    """The parts that a mail program shows. Of alternatives, the HTML is what its sender saw."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [list(_leaves(child)) for child in _children(part)]
    if part.get_content_subtype() == "alternative":
        children = [each for each in children if any(map(_has_body, each))][-1:] or children
    for leaves in children:
        yield from leaves


def _children(part: Message) -> list[Message]:
    return [child for child in part.get_payload() if isinstance(child, Message)]


def _is_body(leaf: Message) -> bool:
    return leaf.get_content_type() in _BODIES and leaf.get_content_disposition() != "attachment"


def _has_body(leaf: Message) -> bool:
    return (
        _is_body(leaf)
        and isinstance(data := leaf.get_payload(decode=True), bytes)
        and bool(data.strip())
    )


def _is_decoration(leaf: Message) -> bool:
    """A picture inside the text, or a cryptographic signature."""
    is_inline = leaf.get_content_disposition() != "attachment"
    is_picture = leaf.get_content_maintype() == "image"
    return (is_picture and is_inline) or leaf.get_content_subtype().endswith("-signature")


def _subject(subject: str) -> tuple[str | None, bool]:
    """The subject less "Re:" and "Fwd:", and whether the message is forwarded."""
    prefixes = []
    while (prefix := _PREFIX.match(subject)) and _REPLY.fullmatch(word := words_of(prefix[1])):
        prefixes.append(word)
        subject = subject[prefix.end() :]
    return label_of(subject), bool(prefixes and _FORWARD.fullmatch(prefixes[0]))


def _sender(written: str) -> str | None:
    """The name, else the address."""
    name = written.rpartition("<")[0].strip(" \"'").replace('\\"', '"')
    return label_of(name or next(filter(None, email.utils.parseaddr(written)), written))
