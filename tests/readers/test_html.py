import pytest

from gozideh.core.errors import GozidehWarning, InputError


def links(label):
    return "<ul>" + "".join(f"<li><a href='/{n}'>{label} {n}</a>" for n in range(20)) + "</ul>"


@pytest.mark.parametrize(
    "layout",
    [
        "<article><h1>تیتر</h1><p>{lead}</p>{body}</article>",
        "<h1>تیتر</h1><div class='item-text'>{lead}<br><br>{broken}</div>",
        "<table><tr><td><h1>تیتر</h1><p>{lead}</p>{body}</td></tr></table>",
        "<h1>تیتر</h1><p class='summary'>{lead}</p><div itemprop='articleBody'>{body}</div>",
        "<h1>تیتر</h1><p>{lead}</p></body></html>{body}",
    ],
)
def test_a_page_gives_its_article_alone(one, samples, layout):
    text = (samples / "fa.txt").read_text(encoding="utf-8").strip()
    lead, *rest = text.split("\n\n")
    body = "".join(f"<p>{paragraph}</p>" for paragraph in rest)
    article = layout.format(lead=lead, body=body, broken="<br><br>".join(rest))
    document = one(
        "a.html",
        f"""<title>تیتر | خبرگزاری</title><script>var menu = "Not text.";</script>{links("بخش")}
        {article}{links("خبر دیگر")}<div class="footer">همه حقوق این سایت محفوظ است.</div>""",
    )
    assert (document.title, document.text) == ("تیتر", text)


def test_a_short_page(one):
    page = f"{links('Section')}<h1>Buses</h1><p>They <b>run</b>\nnow.</p><p>A &lt;b&gt; stays.</p>"
    assert one("a.html", page).text == "They run now.\n\nA <b> stays."


@pytest.mark.parametrize(
    ("mark", "date"),
    [
        ('<meta name="date" content="۱۴۰۲/۱۲/۱۵">', "۱۴۰۲/۱۲/۱۵"),
        (
            '<script type="application/ld+json">{"datePublished":"2024-03-05"}</script>',
            "2024-03-05",
        ),
        ('<time datetime="2024-03-05">Tuesday</time>', "2024-03-05"),
        ("", None),
    ],
)
def test_a_page_has_only_the_date_that_it_marks(one, mark, date):
    sentence = "The old line, which few people now remember, shut on {} for good."
    document = one("a.html", f"{mark}<p>{sentence.format('<time>1 May 1999</time>')}</p>")
    assert (document.date, document.text.split("\n")[-1]) == (date, sentence.format("1 May 1999"))


@pytest.mark.parametrize("control", ["\x05", "\x0b", "&#11;", "&#x1F;", "\uffff"])
def test_control_characters_in_a_page(one, control):
    page = f"<p>Some<script></script>{control}words.</p>"
    assert one("a.html", page, encoding="utf-8").text == "Some words."


@pytest.fixture(scope="module")
def prose(samples):
    return (samples / "en.txt").read_text(encoding="utf-8").strip().split("\n\n")


def test_an_article_keeps_its_structure(one, blocks, prose):
    first, second, third, *_ = prose
    document = one(
        "a.html",
        f"""<nav>{links("Section")}</nav><article><h1>Buses</h1><p class="byline">By the desk</p>
        <nav><a href="#costs">Costs</a></nav><p>{first}</p>
        <p>Read more: <a href="/trams">Trams return to the old town</a></p>
        <h2 id="costs">Costs<a class="headerlink" href="#costs">¶</a></h2><p>{second}</p>
        <div class="wide"><table><tr><th>Year<th>Buses<tr><td>2024<td>42</table></div>
        <figure><img src="a.png"><figcaption>A bus at the depot.</figcaption></figure>
        <aside><p>Sign up for our letter, and get the news of the city every morning.</p></aside>
        <p>{third}</p><div class="highlight"><pre><code>fare = 2</code></pre></div>
        <ol class="references"><li>Lee, K. Fares.</ol></article>
        <div id="comments"><p>I have waited for this line for years, and I am glad of it.</p></div>
        <footer>All rights reserved.</footer>""",
    )
    assert blocks(document) == [
        ("furniture", 0, "By the desk"),
        ("furniture", 0, "Costs"),
        ("paragraph", 0, first),
        ("furniture", 0, "Read more: Trams return to the old town"),
        ("heading", 2, "Costs"),
        ("paragraph", 0, second),
        ("row", 1, "Year | Buses"),
        ("row", 0, "2024 | 42"),
        ("caption", 0, "A bus at the depot."),
        ("furniture", 0, "Sign up for our letter, and get the news of the city every morning."),
        ("paragraph", 0, third),
        ("code", 0, "fare = 2"),
        ("reference", 0, "Lee, K. Fares."),
    ]


def test_a_section_on_related_work_is_the_articles(one, blocks, prose):
    sections = zip(("aims", "related-work", "results"), prose, strict=False)
    page = "".join(f"<section id={id}><h2>{id}</h2><p>{text}</section>" for id, text in sections)
    document = one("a.html", f"{links('Section')}<main>{page}</main>")
    assert [text for kind, _, text in blocks(document) if kind == "paragraph"] == prose[:3]


def test_a_streamed_page(one, prose):
    first, second, third, *_ = prose
    document = one(
        "a.html",
        f"""<main><p>{first}</p><!--$?--><template id="B:0"></template>
        <p>The rest of this story is on its way to you.</p><!--/$--><p>{third}</p></main>
        <div hidden id="S:1"><p>{second[:40]}<template id="P:2"></template></p></div>
        <div hidden id="S:2">{second[40:]}</div><div hidden><p>{third.upper()}</p></div>
        <script>$RS("S:2","P:2");$RC("B:0","S:1")</script>""",
    )
    assert document.text.split("\n\n") == [first, second, third]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (
            "<style>.c1,.c2{vertical-align:super}span.c3{text-decoration:line-through}</style>"
            '<p>It is <span class="c3">not </span>10<span class="c0 c2">6</span>.',
            "It is 10⁶.",
        ),
        ('<p>40<a href="#ftn1">1</a> died, or 50<a href="#x">2</a>.', "40 died, or 50 2."),
        ('<p>50 <span style="font-family:Symbol">m</span>g at \uf02d5.', "50 µg at −5."),
        ("<p>نامه&shy;ای به مدرسه¬ها رفت، un&shy;seen.", "نامه‌ای به مدرسه‌ها رفت، unseen."),
        ('<div class="dropcap">T</div><p>he line opened.', "The line opened."),
        ("<div>A</div><p>man came, and the man left.", "A man came, and the man left."),
        ('<p><img alt="T">he line <img alt="A bus">opened.', "The line opened."),
        ('<p>So <script type="math/tex">x^2</script> grows.', "So x^2 grows."),
        ("<p>It is 1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.", "It is 1 1/2."),
    ],
)
def test_text_reads_as_it_shows(one, markup, text):
    assert one("a.html", markup).text == text


def test_a_page_of_menus_alone(one):
    with pytest.raises(InputError, match="no article"):
        one("a.html", f"{links('Section')}<div id='app'></div><script>draw()</script>")


@pytest.mark.parametrize("form", ["<p>{}</p>", "<div>{}</div>", "{}<br><br>"])
def test_a_long_page_is_read_whole(one, prose, form):
    paragraphs = [f"{prose[0]} That was day {n}." for n in range(400)]
    page = f"{links('Section')}<article>{''.join(map(form.format, paragraphs))}</article>"
    assert one("a.html", page).text.split("\n\n") == paragraphs


@pytest.mark.parametrize(
    "frame",
    [
        "<body hidden class='author'>{menu}<div>{marked}</div>",
        "{menu}<div class='caption'>{marked}</div>",
        "{menu}<pre>{typed}</pre>",
        "<pre>{typed}</pre>",
    ],
)
def test_an_article_in_an_odd_wrapper(one, blocks, prose, frame):
    marked, typed = "".join(f"<p>{text}</p>" for text in prose), "\n\n".join(prose)
    document = one("a.html", frame.format(menu=links("Section"), marked=marked, typed=typed))
    assert blocks(document) == [("paragraph", 0, text) for text in prose]


def test_an_article_pasted_from_word_in_many_runs(one, prose):
    lead, *rest = prose
    runs = ("".join(f"<span>{word} </span>" for word in text.split()) for text in rest)
    document = one(
        "a.html",
        f"""{links("Section")}<article><div>{lead}</div><div><p>{"</p><p>".join(runs)}</p>
        <ol class="comments"><li>I have waited for this line for years.</ol></div></article>""",
    )
    assert document.text.split("\n\n") == prose


@pytest.mark.parametrize(
    "picture",
    [
        '<img src="a.gif" name="Object1" align="absmiddle"/>',
        '<!--[if gte msEquation 12]><m:oMath/><![endif]--><![if !msEquation]><img src="a.png">',
    ],
)
def test_an_equation_that_is_a_picture_is_reported(one, picture):
    with pytest.warns(GozidehWarning, match=r"equations .* \(1\)"):
        assert one("a.html", f"<p>It is {picture}.").text == "It is […]."
