import pytest
from afinn import Afinn

from tests.samples import TEXT
from textforensics.article.model import Article
from textforensics.signals.tone import tone


def tone_of(text):
    return tone(Article("", text))


def test_without_negation_the_total_is_afinns():
    text = (
        "A superb rescue ended the horrible crisis. The old pump does not work, which is a well-known shame."
    )
    assert tone_of(text).polarity == Afinn().score(text) != 0


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("The plan is good.", 3),
        ("The plan isn’t very good.", -3),
        ("It was never a disaster.", 2),
        ("It is not cheap, but it is good.", 3),
        ("It is not only good.", 3),
        ("It did not rain. Good.", 3),
    ],
)
def test_negation_reverses_words_in_its_own_clause(text, polarity):
    assert tone_of(text).polarity == polarity


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("A horrible, disgusting catastrophe caused by evil liars.", "very_negative"),
        ("The delay was bad.", "negative"),
        ("The meeting is on Tuesday.", "neutral"),
        ("The harvest was good.", "positive"),
        ("A wonderful, brilliant and outstanding triumph.", "very_positive"),
    ],
)
def test_the_five_labels(text, label):
    found = tone_of(text)
    assert found.label == label
    assert ("one-sided" in found.description) == label.startswith("very")


def test_length_alone_does_not_make_a_text_very_negative():
    found = tone_of(f"{TEXT} The damage was bad. " * 15)
    assert found.polarity < -50
    assert found.label == "negative"


def test_quoted_words_are_marked_and_count_less():
    text = "😀 It was “a horrible catastrophe”, and brilliant."
    found = tone_of(text)
    words = [(text[word.start : word.end], word.quoted) for word in found.words]
    assert words == [("horrible", True), ("catastrophe", True), ("brilliant", False)]
    assert found.polarity < 0 < found.intensity
