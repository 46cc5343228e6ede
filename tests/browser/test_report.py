import pytest
from playwright.sync_api import expect


@pytest.fixture
def report(page, run, examples, tmp_path):
    path = tmp_path / "briefing.html"
    path.write_text(run("digest", examples / "news", "--format", "html").stdout, encoding="utf-8")
    page.goto(path.as_uri())
    yield page
    assert [url for url in page.requested if not url.startswith("data:")] == [path.as_uri()]


def test_each_citation_leads_to_its_sentence_and_back(report):
    items = report.locator("[id^=quote-]").all()
    assert len(items) > 10
    for item in items:
        item.locator("a").click()
        mark = report.locator("mark:target")
        expect(mark).to_be_in_viewport()
        assert item.inner_text().startswith(mark.inner_text())
    report.locator("mark:target + .back").click()
    expect(items[-1]).to_be_in_viewport()


def test_each_story_runs_its_own_way_in_the_embedded_font(report):
    directions = report.locator(".story").evaluate_all(
        "stories => stories.map(story => getComputedStyle(story).direction)"
    )
    assert directions == ["ltr", "rtl"] * 2
    fonts = report.evaluate("document.fonts.ready.then(set => [...set].map(font => font.status))")
    assert fonts == ["loaded"]
    report.set_viewport_size({"width": 320, "height": 640})
    assert report.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_report_follows_a_dark_theme_but_not_on_paper(report):
    report.emulate_media(color_scheme="dark")
    expect(report.locator("body")).to_have_css("background-color", "rgb(21, 26, 28)")
    report.emulate_media(media="print")
    expect(report.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_on_paper_every_quoted_sentence_is_still_marked(report):
    report.emulate_media(media="print")
    expect(report.locator("mark:visible")).to_have_count(report.locator("[id^=quote-]").count())
    expect(report.locator(".back:visible")).to_have_count(0)
