import json

import pytest
from playwright.sync_api import expect

import gozideh

MARKUP = "<x-img onclick=alert(1)>"  # Readers would take a known tag for the file's own markup.


@pytest.fixture
def app(page, server):
    page.goto(f"http://{server}/")
    expect(page.locator(".empty")).to_be_visible()
    yield page
    assert all(url.removeprefix("blob:").startswith(f"http://{server}/") for url in page.requested)


@pytest.fixture(scope="module")
def flood(examples):
    return (examples / "flood.txt").read_text(encoding="utf-8")


def chosen(text, **options):
    return [sentence.text for sentence in gozideh.summarize(text, **options).sentences]


def upload(name, text):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}


def add_document(app, document):
    """As if a reader had found it in a file."""
    reading = {"documents": [document], "warnings": [], "columns": {}}
    app.route("**/read?*", lambda route: route.fulfill(json=reading))
    app.set_input_files("#picker", [upload("any.txt", "")])


def test_the_slider_changes_the_summary_and_its_marks(app, flood):
    app.fill("#text", flood)
    for words in (35, 120):
        app.fill("#length", str(words))
        expect(app.locator(".sentence")).to_have_text(chosen(flood, words=words))
        expect(app.locator("#sources mark")).to_have_text(chosen(flood, words=words))


def test_marks_stay_in_place_after_emoji(app):
    sentences = ["The 🌊🌊 river rose at night.", "Two 𝐛𝐨𝐚𝐭𝐬 sank there.", "رودخانه 🌊 بالا آمد."]
    app.fill("#text", " ".join(sentences))
    expect(app.locator("#sources mark")).to_have_text(sentences)
    expect(app.locator("#sources .text")).to_have_text(" ".join(sentences))


def test_marks_stay_in_place_in_pasted_html(app):
    app.fill("#text", "<p>The <b>river</b> rose at night.</p><p>Schools &amp; shops shut.</p>")
    sentences = ["The river rose at night.", "Schools & shops shut."]
    expect(app.locator("#sources mark")).to_have_text(sentences)


def test_the_columns_that_were_used_are_shown(app):
    app.set_input_files("#picker", [upload("a.csv", "id,what\n1,The river rose at night.")])
    expect(app.locator("#notes")).to_have_text("a.csv: columns used: text = what, id = id")


def test_it_works_by_keyboard_alone(app):
    def tab_to(selector):
        for _ in range(30):
            app.keyboard.press("Tab")
            if app.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"the keyboard does not reach {selector}")

    tab_to("#example")
    app.keyboard.press("Enter")
    expect(app.locator(".sentence").first).to_be_visible()
    tab_to("#length")
    app.keyboard.press("End")
    expect(app.locator("#length-shown")).to_have_text("400 words")
    expect(app.locator("#output")).to_have_attribute("aria-busy", "false")
    tab_to("summary")
    app.keyboard.press("Enter")
    expect(app.locator("details[open] dd").first).to_be_visible()
    tab_to("button.citation")
    app.keyboard.press("Enter")
    expect(app.locator("mark:focus")).to_have_text(app.locator(".sentence").nth(1).inner_text())
    tab_to("[name=mode]")
    app.keyboard.press("ArrowRight")
    expect(app.locator(".columns")).to_be_visible()


def test_two_methods_side_by_side(app, flood):
    app.get_by_text("Compare").click()
    app.select_option("#method", "lead")
    app.select_option("#other-method", "random")
    app.fill("#length", "150")
    app.fill("#text", flood)
    lead, random = (chosen(flood, words=150, method=name) for name in ("lead", "random"))
    expect(app.locator(".columns .sentence")).to_have_text(lead + random)
    expect(app.locator("#sources mark.both")).to_have_text([s for s in lead if s in random])
    expect(app.locator("#sources mark.second")).to_have_text([s for s in random if s not in lead])


def test_a_digest_of_files_can_be_narrowed_copied_and_downloaded(app, examples):
    app.get_by_text("Digest").click()
    app.set_input_files("#picker", sorted((examples / "news").iterdir()))
    expect(app.locator(".story")).to_have_count(6)
    app.fill("#query", "تالاب")
    expect(app.locator(".story")).to_have_count(1)
    expect(app.locator(".story > .facts")).to_contain_text(["۲۲ تا ۲۳ اسفند ۱۴۰۳", "۲۲", "۲۳"])
    app.click("#copy")
    expect(app.locator("#copy")).to_have_text("Copied")
    assert "کلیدواژه‌ها: تالاب نیلگون" in app.evaluate("navigator.clipboard.readText()")
    with app.expect_download() as download:
        app.click("#download")
    assert download.value.suggested_filename == "digest.html"
    assert '<html lang="fa" dir="rtl">' in download.value.path().read_text(encoding="utf-8")


def test_a_long_digest_is_shown_a_part_at_a_time(app):
    names = [f"q{a}z{b}x" for a in "abcdefg" for b in "abcdef"]
    app.get_by_text("Digest").click()
    app.fill("#text", "\n---\n".join(f"The {name} and the {name}k." for name in names))
    app.get_by_text("Show 12 more").click()
    expect(app.locator(".story")).to_have_count(42)
    expect(app.locator("#sources mark")).to_have_count(42)


def test_a_dropped_file_is_read_and_a_bad_one_is_named(app):
    transfer = app.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["not a PDF"], "scan.pdf"));
        transfer.items.add(new File(["The dam held."], "dam.txt"));
        return transfer;
    }""")
    app.dispatch_event("#text", "drop", {"dataTransfer": transfer})
    expect(app.locator(".sentence")).to_have_text(["The dam held."])
    expect(app.locator("#notes")).to_contain_text("scan.pdf: it is damaged")
    app.get_by_label("Remove dam.txt").click()
    expect(app.locator(".empty")).to_be_visible()


def test_documents_that_share_an_id_keep_their_own_marks(app):
    texts = ["The dam held all night.", "Prices fell in March."]
    files = [upload("rows.jsonl", json.dumps({"id": 1, "text": text})) for text in texts]
    app.set_input_files("#picker", files)
    expect(app.locator("#sources .text")).to_have_text(texts)
    expect(app.locator("#sources mark")).to_have_text(texts)


@pytest.mark.parametrize("mode", ["Summary", "Digest"])
def test_markup_stays_text(app, mode):
    record = {"text": f"The {MARKUP} dam held.", "title": MARKUP, "source": MARKUP, "date": MARKUP}
    app.get_by_text(mode, exact=True).click()
    app.set_input_files("#picker", [upload(f"{MARKUP}.json", json.dumps(record))])
    for place in ("#files", "#notes", "#result", "#sources"):
        expect(app.locator(place)).to_contain_text(MARKUP)
    expect(app.locator("main x-img")).to_have_count(0)


def test_an_error_replaces_the_result_until_it_is_mended(app):
    app.fill("#text", "...")
    expect(app.locator("#error")).to_contain_text("no words")
    expect(app.locator("#download")).to_be_hidden()
    app.fill("#text", "The dam held.")
    expect(app.locator("#error")).to_be_hidden()


@pytest.mark.parametrize("mode", ["خلاصه", "مقایسه", "گزیدهٔ خبرها"])
def test_persian_on_a_phone(app, mode):
    app.set_viewport_size({"width": 320, "height": 640})
    app.click("#language")
    expect(app.locator("html")).to_have_attribute("dir", "rtl")
    app.get_by_text(mode, exact=True).click()
    app.click("#example")
    app.locator("button.citation").last.click()
    expect(app.locator("mark:focus")).to_be_in_viewport()
    assert app.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_cut_sentence_is_marked_on_screen_and_when_copied(app):
    text = "The council voted late on Monday night after a long debate not to close the school."
    app.fill("#length", "10")
    app.fill("#text", text)
    (cut,) = chosen(text, words=10)
    expect(app.locator(".sentence")).to_have_text([f"{cut}…"])
    app.click("#copy")
    expect(app.locator("#copy")).to_have_text("Copied")
    assert app.evaluate("navigator.clipboard.readText()") == f"{cut}…"


def test_a_citation_has_the_page_the_section_and_the_speaker(app):
    blocks = [{"kind": "heading", "start": 0, "end": 7, "level": 1}]
    blocks += [{"kind": "paragraph", "start": 8, "end": 37, "page": 14, "speaker": "Sara"}]
    document = {"text": "Results\nThe dam held. Two boats sank.", "blocks": blocks}
    add_document(app, document)
    expect(app.locator(".place")).to_have_text(["p. 14, § Results"] * 2)
    expect(app.locator("#result .speaker")).to_have_text(["Sara:"])


@pytest.mark.parametrize("mode", ["Summary", "Digest"])
def test_control_characters_do_not_reach_the_page(app, mode):
    hostile = "a\u202e\u2067\x1bz"
    record = {"text": f"The {hostile} \u2067سد\u2069 held.", "title": hostile, "source": hostile}
    app.get_by_text(mode, exact=True).click()
    files = [upload("a\u202ez.json", json.dumps(record)), upload("b\u202ez.pdf", "not a PDF")]
    app.set_input_files("#picker", files)
    expect(app.locator(".sentence")).to_have_text(["The a\ufffdz \u2067سد\u2069 held."])
    shown = app.inner_html("main").replace("\u2067سد\u2069", "")
    assert set(shown).isdisjoint("\u202b\u202e\u2067\x1b")


@pytest.mark.parametrize("label", ["", "Sara: "], ids=["subtitles", "a typed transcript"])
def test_a_source_names_its_speaker_once(app, label):
    text = f"{label}The dam held."
    blocks = [{"kind": "furniture", "start": 0, "end": len(label)}]
    blocks += [{"kind": "paragraph", "start": len(label), "end": len(text), "speaker": "Sara"}]
    add_document(app, {"text": text, "blocks": blocks})
    expect(app.locator("#sources .text")).to_have_text("Sara: The dam held.")
