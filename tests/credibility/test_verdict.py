import pytest

from tests.samples import HEADLINE, TEXT
from tests.stories import RANT, RANT_HEADLINE, SATIRE, SATIRE_HEADLINE
from textforensics import InputError, analyze

STORIES = {
    "likely_valid": {"text": TEXT, "title": HEADLINE},
    "likely_misinformation": {"text": RANT, "title": RANT_HEADLINE},
    "satire": {"text": SATIRE, "title": SATIRE_HEADLINE},
}
REPUTABLE, FABRICATOR, SATIRIST = (
    f"https://www.{site}/story" for site in ("reuters.com", "infowars.com", "theonion.com")
)


@pytest.mark.parametrize("verdict", STORIES)
def test_the_wording_alone_gives_a_verdict_with_its_sentences(verdict):
    analysis = analyze(**STORIES[verdict])
    assert analysis.credibility.verdict == verdict
    assert analysis.credibility.score == analysis.credibility.text_score
    assert any(reason.spans for reason in analysis.credibility.reasons)
    assert analysis.badges[0].label == analysis.credibility.label


@pytest.mark.parametrize("verdict", STORIES)
@pytest.mark.parametrize(
    "dress",
    [
        lambda text: text.replace("'", "’").replace(" ", "  "),
        lambda text: f"EASTMOUTH (Reuters) - {text}",
        lambda text: f"{text}\nSign up for our daily newsletter to get the news in your inbox.",
    ],
)
def test_marks_of_origin_do_not_move_the_score(verdict, dress):
    story = STORIES[verdict]
    dressed = analyze(text=dress(story["text"]), title=story["title"]).credibility
    assert dressed.score == pytest.approx(analyze(**story).credibility.score, abs=1e-3)


def test_a_sound_opening_does_not_hide_a_bad_second_half():
    credibility = analyze(text=f"{TEXT}\n{RANT}", title=HEADLINE).credibility
    assert credibility.verdict in ("unclear", "likely_misinformation")
    assert credibility.passages
    assert all(passage.end > len(TEXT) for passage in credibility.passages)


@pytest.mark.parametrize(
    ("story", "url", "verdict"),
    [
        ("likely_valid", REPUTABLE, "likely_valid"),
        ("likely_misinformation", REPUTABLE, "unclear"),
        ("satire", REPUTABLE, "unclear"),
        ("likely_misinformation", FABRICATOR, "likely_misinformation"),
        ("satire", FABRICATOR, "likely_misinformation"),
        ("likely_misinformation", SATIRIST, "satire"),
        ("likely_valid", "https://bbc.com.example.net/story", "unclear"),
    ],
)
def test_the_publisher_changes_the_verdict_but_not_the_text_score(story, url, verdict):
    credibility = analyze(**STORIES[story], url=url).credibility
    assert credibility.verdict == verdict
    assert credibility.text_score == analyze(**STORIES[story]).credibility.score


@pytest.mark.parametrize(("url", "verdict"), [(None, "unclear"), (FABRICATOR, "likely_misinformation")])
def test_a_fact_check_is_not_blamed_for_what_it_repeats_unless_its_publisher_fabricates(url, verdict):
    text = f"{RANT}\nThere is no evidence that any of this happened. We rate the claim false."
    credibility = analyze(text=text, title="Fact check: Nothing was put in the water", url=url).credibility
    assert credibility.verdict == verdict
    assert any("fact-check" in reason.text for reason in credibility.reasons)


def test_a_wild_headline_alone_does_not_condemn_a_sound_report():
    assert analyze(text=TEXT, title=RANT_HEADLINE).credibility.verdict in ("likely_valid", "unclear")


def test_polished_prose_does_not_clear_a_fabricator():
    analysis = analyze(**STORIES["likely_valid"], url=FABRICATOR)
    assert analysis.credibility.verdict in ("unclear", "likely_misinformation")
    assert analysis.badges[0].level == "warning"


def test_sound_wording_from_an_unknown_site_is_not_called_valid():
    unknown = analyze(text=TEXT, url="https://eastmouth-courier.org/story").credibility
    assert (unknown.verdict, unknown.label) == ("likely_valid", "No warning signs")
    assert "not check facts" in unknown.caveat


def test_a_short_post_from_a_fabricator_is_flagged_by_its_publisher():
    analysis = analyze(text="They are hiding it from you.", url=FABRICATOR)
    assert (analysis.credibility.verdict, analysis.credibility.obstacle) == ("not_assessed", "too_short")
    assert (analysis.badges[0].kind, analysis.badges[0].level) == ("publisher", "warning")


def test_another_language_is_not_assessed():
    analysis = analyze(
        text="Der Stadtrat hat am Dienstag beschlossen, die alte Hafenmauer neu zu bauen. " * 8
    )
    assert (analysis.credibility.obstacle, analysis.credibility.score, analysis.tone) == (
        "not_english",
        None,
        None,
    )


def test_the_readers_rating_is_shown_as_theirs():
    analysis = analyze(text=TEXT, url=REPUTABLE, reader_rating="unreliable")
    assert (analysis.publisher.rating, analysis.publisher.reader_rating) == ("reliable", "unreliable")
    with pytest.raises(InputError, match="reader_rating"):
        analyze(text=TEXT, url=REPUTABLE, reader_rating="great")
