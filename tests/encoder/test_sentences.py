import pytest
from hypothesis import given
from hypothesis import strategies as st

from textforensics.article.cleaning import clean
from textforensics.article.sentences import split_sentences


def pieces(text):
    return [text[sentence.start : sentence.end] for sentence in split_sentences(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. Oakes met Sen. Hale in the U.S. Senate at 9 a.m. Tuesday.", "They spoke for 3.5 hours."],
        ["“Is it safe?” she asked.", "“It is not.”", "Nobody moved."],
        ["The 🌊 rose.", "It fell again!"],
    ],
)
def test_sentences_end_where_a_reader_would_stop(expected):
    assert pieces(" ".join(expected)) == expected


def test_paragraphs_joined_without_a_space_are_parted():
    assert pieces("The vote passed.The mayor left.") == ["The vote passed.", "The mayor left."]


@pytest.mark.parametrize(
    "dressed",
    [
        "EASTMOUTH (Reuters) - They don't agree, he said.",
        "(CNN) They don’t agree, he said.",
        "PORT ELLEN, N.Y.—They don't agree, he said.",
        "They  don t\u00a0agree , he said .",
        "They don't agree, he said. https://example.com/a",
    ],
)
def test_cleaning_removes_marks_of_origin(dressed):
    assert clean(dressed) == "They don't agree, he said."


def test_outlets_of_every_side_look_alike():
    assert clean("He told Fox News so.") == clean("He told the New York Times so.") != "He told Fox News so."


def test_furniture_is_skipped_but_news_about_it_is_not():
    story = ["The wall will be rebuilt.", "Copyright law contributed to this outcome."]
    plugs = ["Sign up for our newsletter.", "Advertisement", "Follow Ann on Twitter."]
    assert pieces("\n".join([plugs[0], story[0], plugs[1], story[1], plugs[2]])) == story


@pytest.mark.parametrize("marks", ['""', "“”", "‘’"])
def test_a_quotation_counts_less(marks):
    said, own = split_sentences(f"{marks[0]}It's a disgrace and a scandal,{marks[1]} he said. It was not.")
    assert (said.quoted, own.quoted) == (True, False)
    assert 0 < said.voice < own.voice == 1


@pytest.mark.parametrize("stray", ['"', "“", "'"])
def test_a_stray_mark_does_not_turn_the_article_into_a_quotation(stray):
    text = f'{stray}They are traitors. They lie. One said "no" today.\nThey will ruin us all. So "act" now.'
    assert not any(sentence.quoted for sentence in split_sentences(text))


@given(st.text(alphabet="Aab .!?\"“”'\n\u00a0😀", max_size=700))
def test_sentences_are_ordered_short_and_within_the_text(text):
    edges = [edge for sentence in split_sentences(text) for edge in (sentence.start, sentence.end)]
    assert edges == sorted(edges)
    assert all(0 < len(piece) <= 501 and piece == piece.strip() for piece in pieces(text))
