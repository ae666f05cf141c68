from urllib.parse import parse_qs, urlsplit

import pytest

from tests.samples import HEADLINE, PARAGRAPHS, TEXT
from tests.stories import RANT, RANT_HEADLINE
from textforensics import analyze
from textforensics.signals import fitted


@pytest.fixture(scope="module")
def calm():
    return analyze(text=TEXT, title=HEADLINE)


@pytest.fixture(scope="module")
def rant():
    return analyze(text=RANT, title=RANT_HEADLINE)


def words(analysis, span):
    return analysis.article.text[span.start : span.end]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("i feel so miserable and alone", "sadness"),
        ("i feel really happy today", "joy"),
        ("I am furious with those idiots!", "anger"),
        ("I am terrified of what comes next.", "fear"),
        ("The committee will meet on Tuesday to review the report.", "neutral"),
    ],
)
def test_emotion_is_given_for_a_single_line(text, label):
    emotion = analyze(text=text).emotion
    assert emotion.label == label
    assert sum(emotion.scores.values()) + emotion.neutral == pytest.approx(1, abs=1e-4)


def test_a_calm_report_gets_a_calm_page(calm):
    assert [badge.kind for badge in calm.badges] == ["credibility"]
    assert (calm.emotion.label, calm.subjectivity.label) == ("neutral", "reporting")
    assert not calm.clickbait.flagged
    assert calm.persuasion.share < 0.2


def test_a_rant_shows_how_it_works(rant):
    assert {"clickbait", "persuasion"} <= {badge.kind for badge in rant.badges}
    assert rant.subjectivity.label == "opinion"
    assert rant.emotion.label in ("anger", "fear")
    assert any("evil traitors" in words(rant, passage) for passage in rant.persuasion.passages)


def test_quoted_abuse_counts_less_than_the_articles_own(rant):
    quoted = analyze(text="\n".join(f"“{line}”" for line in RANT.splitlines()))
    assert quoted.persuasion.share < rant.persuasion.share / 2
    assert {passage.quoted for passage in quoted.persuasion.passages} == {True}


def test_claims_are_checkable_statements_with_a_search_link():
    analysis = analyze(
        text="What a day it has been. The wall will cost £12 million, twice last year's estimate. Sleep well."
    )
    [claim] = analysis.claims
    assert words(analysis, claim).startswith("The wall will cost")
    assert "£12 million" in parse_qs(urlsplit(claim.search_url).query)["q"][0]
    assert analyze(text="Thank you all for coming. What a lovely evening it is.").claims == []


def test_stance_notices_a_headline_from_another_story(calm):
    assert calm.stance.label in ("supports", "discusses")
    assert "sea wall" in words(calm, calm.stance.evidence[0])
    assert (
        analyze(text=TEXT, title="Singer cancels world tour to record jazz album").stance.label == "unrelated"
    )


@pytest.mark.parametrize(
    "title", ["Seven things you need to know today", "Morning briefing: Tuesday", "News"]
)
def test_a_headline_that_tells_no_story_has_no_stance(title):
    assert analyze(text=TEXT, title=title).stance is None


def test_headline_signals_need_a_headline():
    analysis = analyze(text=TEXT)
    assert (analysis.clickbait, analysis.stance) == (None, None)


def test_the_summary_is_three_different_sentences_in_order():
    analysis = analyze(text="\n".join([PARAGRAPHS[0], *PARAGRAPHS]))
    starts, sentences = [span.start for span in analysis.summary.sentences], analysis.summary.sentences
    assert starts == sorted(starts)
    assert len({words(analysis, span) for span in sentences}) == 3
    assert analysis.summary.text.startswith(PARAGRAPHS[0])


def test_lean_is_given_only_on_politics_and_only_when_confident(monkeypatch):
    politics = (
        "Republicans in the Senate blocked the president's immigration bill on Thursday, setting up a "
        "fight with Democrats in Congress before the election. "
    ) * 4
    monkeypatch.setitem(fitted.load(), "lean_confidence", 1.0)
    assert analyze(text=politics).lean is None
    monkeypatch.setitem(fitted.load(), "lean_confidence", 0.0)
    assert sum(analyze(text=politics).lean.scores.values()) == pytest.approx(1)
    match = (
        "Eastmouth won the cup on Saturday with two goals in the second half. The striker, who had missed "
        "six matches with a knee injury, headed the first from a corner and set up the second. The "
        "visitors hit the post twice and had a penalty saved in the last minute. The club will parade the "
        "trophy on Monday, and the new season starts in August."
    )
    analysis = analyze(text=match)
    assert analysis.credibility.verdict != "not_assessed"
    assert analysis.lean is None
