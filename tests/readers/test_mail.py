from email.message import EmailMessage

import pytest

from gozideh import GozidehWarning, summarize
from gozideh.core.errors import InputError
from gozideh.readers import read_bytes

NEW, OLD = "We have moved the launch to 12 May.", "The launch is fixed for 2 April."
DATE = "Tue, 04 Mar 2025 10:00:00 -0500"
OUTLOOK = "From: Tom Reed\nSent: Monday, March 3, 2025 9:00 AM\nTo: Ann Wu\nSubject: Launch\n"


def mail(text, subtype="plain", subject="Re: Launch", **options):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = "Ann Wu <ann@example.org>", subject, DATE
    message.set_content(text, subtype, **options)
    return message


def own(message):
    (document,) = read_bytes(bytes(message), "a.eml")
    blocks = [block for block in document.blocks if block.kind not in ("quote", "furniture")]
    return [document.text[block.start : block.end] for block in blocks]


@pytest.mark.parametrize(
    "text",
    [
        f"{NEW}\n\nOn Mon, 3 Mar 2025, Tom Reed wrote:\n> {OLD}\n>> Is it?",
        f"{NEW}\n\nOn Mon, Mar 3, 2025 at 9:00 AM Tom Reed <tom@example.org>\nwrote:\n\n> {OLD}",
        f"{NEW}\nOn 3/3/25 9:00, Tom wrote:\n{OLD}",
        f"Tom Reed writes:\n> {OLD}\n\n{NEW}\n\n> Is it?",
        f"{NEW}\n\nAm 03.03.2025 schrieb Tom <tom@example.org>:\n> {OLD}",
        f"{NEW}\n\n\u202bدر تاریخ ۳ مارس ۲۰۲۵ ساعت ۹:۰۰ تام نوشت:\u202c\n{OLD}",
        f"{NEW}\n\n-----Original Message-----\n{OUTLOOK}\n{OLD}",
        f"{NEW}\n________________________________\n{OUTLOOK}\n{OLD}",
        f"Hi Tom,\n\n{NEW}\n\nThanks and regards,\nAnn Wu\nHead of Sales, Acme Ltd.\n+1 555 0100",
        f"با سلام و احترام\n{NEW}\nبا تشکر\nسارا احمدی\nمدیر فروش",
        f"{NEW}\n-- \nAnn Wu\nAsk me about our new range of products.",
        f"{NEW}\n\nSent from my iPhone",
        f"{NEW}\n\nBest, Ann\n\nThis mail is confidential. If you got it in error, delete it.",
    ],
)
def test_only_the_senders_own_words_are_text(text):
    assert own(mail(text)) == [NEW]


@pytest.mark.parametrize(
    "quoted",
    [
        f'<div class="gmail_quote">On Monday, Tom wrote:<blockquote>{OLD}</blockquote></div>',
        f'<div>On 3/3/25, Tom wrote:</div><blockquote type="cite">{OLD}</blockquote>',
        "<hr><div>" + OUTLOOK.replace("\n", "<br>") + f"</div><p>{OLD}</p>",
    ],
)
def test_html_mail(quoted):
    message = mail("Open this in a browser.")
    message.add_alternative(f"<div>{NEW}</div><div>Cheers,<br>Ann</div>{quoted}", "html")
    assert own(message) == [NEW]
    (document,) = read_bytes(bytes(message), "-")
    assert OLD in document.text
    assert summarize(document, words=60).text == NEW


@pytest.mark.parametrize(
    "text",
    [
        f"Hi Tom, it is off.\n\n{NEW}",
        f"Tom,\n\nThanks!\n\n{NEW}",
        f"In 1998, the auditor wrote:\n\n{OLD}",
        f"From: Paris\nTo: Rome\nDate: 3 May\n\n{NEW}",
        f"{NEW}\n\nThanks.\n\nsee you in the hall at noon, and bring the slides",
        f">5% of them agreed.\n\n{NEW}",
    ],
)
def test_the_senders_words_are_not_taken_for_anything_else(text):
    assert "\n\n".join(own(mail(text))) == text


def test_a_postscript_is_text():
    assert own(mail(f"{OLD}\n\nBest,\nAnn\n\nP.S. {NEW}")) == [OLD, f"P.S. {NEW}"]


@pytest.mark.parametrize(
    ("text", "subtype"),
    [
        (f"FYI\n\n---------- Forwarded message ---------\n{OUTLOOK}\n{NEW}", "plain"),
        (f"FYI\n\n{OUTLOOK}\n{NEW}\n\n{OUTLOOK}\n{OLD}", "plain"),
        (
            '<p>FYI</p><div class="gmail_quote">--- Forwarded message ---<br>'
            + OUTLOOK.replace("\n", "<br>")
            + f"<br>{NEW}<p>On 3/3/25, Tom wrote:</p><blockquote>{OLD}</blockquote></div>",
            "html",
        ),
    ],
)
def test_what_is_forwarded_is_text(text, subtype):
    assert own(mail(text, subtype, "Fwd: Re: Launch")) == ["FYI", NEW]


def test_wrapped_lines_are_joined():
    lines = [
        "The hall that we had booked for the launch was sold last week to",
        "Harbour Estates, who will not honour the booking.",
    ]
    assert own(mail("\n".join([*lines, "- one", "- two"]))) == [" ".join(lines), "- one", "- two"]
    flowed = mail("The hall was \nsold.\nWe move.", params={"format": "flowed"})
    assert own(flowed) == ["The hall was sold.\nWe move."]


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "windows-1256", "iso-8859-6"])
def test_encodings_and_fields(one, charset, cte):
    subject = "جلسه هفته آينده درباره بودجه سال و برنامه فروش"
    document = one(
        "a.eml", bytes(mail("جلسه لغو شد.", "plain", f"RE: {subject}", charset=charset, cte=cte))
    )
    assert (document.text, document.title) == ("جلسه لغو شد.", subject)
    assert (document.source, document.date) == ("Ann Wu", DATE)


def test_bare_bytes_in_a_header(one):
    document = one("a.eml", "From: سارا <sara@example.org>\nSubject: جلسه\n\nلغو شد.")
    assert (document.source, document.title, document.text) == ("سارا", "جلسه", "لغو شد.")


def test_attachments_are_named_and_attached_mail_is_read(saved):
    message = mail(NEW)
    message.add_attachment(b"%PDF", "application", "pdf", filename="plan.pdf")
    message.add_attachment(mail(OLD))
    with pytest.warns(GozidehWarning, match="attachments .*: 'plan.pdf'$"):
        assert [document.text for document in saved("a.eml", bytes(message))] == [NEW, OLD]


@pytest.mark.parametrize("name", ["a.mbox", "Inbox"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_mbox(saved, name, newline):
    texts = [f"{NEW}\n\n>From now on, ask.", f"{OLD}\n\nFrom here, all is well."]
    data = b"".join(b"From ann Tue Mar  4 10:00:00 2025\n%b\n" % bytes(mail(t)) for t in texts)
    documents = saved(name, data.replace(b"\n", newline))
    assert [document.text for document in documents] == [text.replace(">", "") for text in texts]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Just words.", "no header"), ("Content-Type: application/pkcs7-mime\n\nMIAG", "encrypted")],
)
def test_mail_that_cannot_be_read(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        saved("a.eml", content)
