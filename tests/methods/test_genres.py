"""One default, with no switch, for each kind of text."""

import itertools
import warnings

import pytest

from gozideh import Document, GozidehWarning, digest, read, summarize

MEETINGS = [
    (
        """Host: Hello, everybody, and welcome.
Cook: Hi there.
Host: Thanks a lot for coming, everyone.
Cook: I tasted both kinds of flour yesterday. So we decided to order the rye flour from Millbrook.
Host: Yeah, okay, right, thank you.
Driver: The van made that noise again on the hill. I will take the van to the garage on Friday.
Host: Okay, thanks, bye everyone.""",
        ["Cook: So we decided to order the rye", "Driver: I will take the van"],
    ),
    (
        """مدیر: سلام، صبح همگی بخیر.
آشپز: سلام، ممنون.
مدیر: خیلی ممنون از همه دوستان.
آشپز: دیروز هر دو نوع آرد را امتحان کردم. تصمیم گرفتیم آرد جو را از آسیاب بالا بخریم.
مدیر: بله، باشه، خیلی ممنون.
راننده: وانت دوباره سر تپه صدا داد. من باید وانت را جمعه به تعمیرگاه ببرم.
مدیر: خب، ممنون، خسته نباشید.""",
        ["آشپز: تصمیم گرفتیم", "راننده: من باید وانت"],
    ),
]


@pytest.mark.parametrize(("text", "wanted"), MEETINGS)
def test_a_meeting_gives_its_decisions_and_actions_with_their_speakers(text, wanted):
    summary = summarize(text, words=22).text
    assert [phrase for phrase in wanted if phrase not in summary] == []


PAPER = """1 Introduction

Bridges have carried traffic since ancient times. Many of them are now old, and inspection is slow.
Engineers usually tap the deck with a hammer. In this paper, we propose a method that finds cracks
in bridges from the sound of passing trucks.

2 Related Work

Orr (2011) placed strain gauges on a viaduct. Pike (2015) flew drones under several decks.

3 Data

Microphones were fixed under twelve decks for a year. Each file lasts ten seconds. Rainy days were
left out. The files were split at random into two sets.

4 Conclusion

Our results show that the method finds 94% of cracks, and outperforms inspection by hammer. Tunnels
remain for later work.

Acknowledgements

We thank the county for access to its bridges.
"""


def test_a_paper_gives_its_aim_and_its_result():
    summary = summarize(Document(PAPER, title="Hearing cracks in bridges"), words=45)
    assert "we propose a method" in summary.text and "94%" in summary.text
    assert [s.section for s in summary.sentences][-1] == "4 Conclusion"


def test_a_contract_gives_its_grants_and_duties():
    text = """"Premises" means the bakery and the yard at 4 Mill Lane, with all ovens and fittings.

"Rent" means the monthly sum that the Tenant pays to the Landlord for the Premises.

"Term" means the five years in which the Tenant holds the Premises from the Landlord.

The Landlord hereby grants the Tenant the use of the Premises for the Term.

The Tenant shall pay the Rent on the first day of each month.

The Landlord must repair the roof within thirty days of notice.

Headings are only for convenience and have no effect."""
    summary = summarize(text, words=42).text
    assert "grants" in summary and "shall pay" in summary and "means" not in summary


def test_a_long_text_is_covered_from_end_to_end():
    words = "harbour orchard quarry glacier market bakery tunnel lighthouse vineyard canal".split()
    lines = (
        f"Surveyors of district {n} walked from a {one} to a {other} and mapped {n * 3} paths."
        for n, (one, other) in enumerate(list(itertools.permutations(words, 2)) * 30)
    )
    text = " ".join(lines)
    fifths = {5 * s.start // len(text) for s in summarize(text, words=250).sentences}
    assert fifths == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    "opening",
    ["روزنامه سپهر: ", "همشهری آنلاین: ", "جامعه > حوادث - ", "عنوان کوتاه خبر\n\n"],
)
def test_a_lead_with_no_stop_or_behind_a_tag_is_still_the_lead(opening):
    lead = "شهرداری دره‌سبز برای کاشت ده هزار نهال در حاشیه رودخانه، دویست نفر داوطلب جوان می‌پذیرد"
    body = """نهال‌ها از سه نهالستان استان خریداری شده‌اند و بیشترشان بید و سپیدار هستند.

کارشناسان می‌گویند ریشه نهال‌ها جلوی فرسایش کناره رودخانه را می‌گیرد.

نام‌نویسی تا پایان هفته آینده ادامه دارد."""
    assert summarize(f"{opening}{lead}\n\n{body}", words=30).sentences[0].text == lead


@pytest.mark.parametrize(
    "junk",
    [
        "MORE",
        "Who will pay for the harbour bridge repairs?",
        "This undated photo provided by the port shows the harbour bridge.",
        "Section 2 reviews earlier repairs of the harbour bridge.",
        "(STORY CAN END HERE. OPTIONAL MATERIAL FOLLOWS)",
        "Orr, T. (2019) Harbour bridge repairs and ferries.",
        "The harbour bridge repairs will include the following:",
        "Well, thank you all very much, everyone.",
    ],
)
def test_junk_is_not_chosen(junk):
    body = "The harbour bridge will close for repairs in May. Ferries will run every ten minutes."
    text = f"[Text] {body}\n\n{junk}"
    assert summarize(text, words=len(text.split()) - 1).text == body


def test_a_pile_of_stories_is_not_interleaved_and_points_to_digest(examples):
    pile = read(examples / "news" / "english.jsonl") + read(examples / "news" / "persian.csv")
    story_of = {i: n for n, story in enumerate(digest(pile).stories) for i in story.indices}
    with pytest.warns(GozidehWarning, match="digest"):
        told = [story_of[s.index] for s in summarize(pile, words=300).sentences]
    assert len(set(told)) > 2
    assert len(list(itertools.groupby(told))) == len(set(told))
    with warnings.catch_warnings(action="error"):
        summarize([pile[i] for i, story in story_of.items() if story == 0], words=60)
