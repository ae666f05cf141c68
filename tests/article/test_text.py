import textwrap
import unicodedata

import pytest

from tests.samples import HEADLINE, PARAGRAPHS, TEXT, page
from textforensics import InputError
from textforensics.article import read_article
from textforensics.article.plain import MAX_LENGTH


@pytest.mark.parametrize("text", [TEXT, "\n\n".join(PARAGRAPHS), "Eggs\nmilk\nbread", "a < b & <i>c</i> 🙂"])
def test_plain_text_is_left_as_it_is(text):
    assert read_article(text=text).text == text


@pytest.mark.parametrize("width", [50, 72, 100])
def test_hard_wrapped_text_is_unwrapped(width):
    wrapped = "\r\n\r\n".join("\r\n".join(textwrap.wrap(line, width)) for line in PARAGRAPHS)
    assert read_article(text=wrapped).text == "\n\n".join(PARAGRAPHS)


def test_short_last_lines_end_paragraphs_without_blank_lines():
    wrapped = "\n".join(textwrap.fill(line, 72) for line in PARAGRAPHS)
    assert read_article(text=wrapped).text == TEXT


def test_the_headline_is_not_repeated_in_the_text():
    article = read_article(text=f"{HEADLINE.upper()}\n\n{TEXT}", title=HEADLINE)
    assert (article.title, article.text) == (HEADLINE, TEXT)


@pytest.mark.parametrize("gap", ["\n", "\r\n\r\n"])
@pytest.mark.parametrize(
    ("line", "title"),
    [
        (HEADLINE, HEADLINE),
        (f"# {HEADLINE}", HEADLINE),
        ("Title: Rebuilt.", "Rebuilt."),
        ("Sea wall approved", "Sea wall approved"),
        ("Town seeks help from the U.N.", "Town seeks help from the U.N."),
        (
            "She Saw The Wall. You Won't Believe What She Did!",
            "She Saw The Wall. You Won't Believe What She Did!",
        ),
    ],
)
def test_a_first_line_that_is_plainly_a_headline_counts_as_given(line, title, gap):
    assert read_article(text=f"{line}{gap}{TEXT}") == read_article(text=TEXT, title=title)


@pytest.mark.parametrize(
    "text",
    [
        f"The wall is coming back.\n{TEXT}",
        f"“We have waited long enough.”\n{TEXT}",
        f"By our own correspondent\n{TEXT}",
        f"Tuesday 3 March 2026, 10:15 GMT\n{TEXT}",
        f"More pictures at www.example.com/wall\n{TEXT}",
        f"Sign up for our newsletter\n{TEXT}",
        f"The Eastmouth Courier\n{HEADLINE}\n{TEXT}",
        "I feel so happy today\nIt is my birthday",
    ],
)
def test_any_other_first_line_stays_in_the_text(text):
    article = read_article(text=text)
    assert (article.title, article.text) == ("", text)


def test_text_is_safe_to_encode_and_print():
    article = read_article(text="A \x1b[31mred\x1b[0m\x00 flag \ud83d", title="Bell\x07 \udc00")
    assert (article.title, article.text) == ("Bell \ufffd", "A red flag \ufffd")


def test_separate_accents_are_composed():
    assert read_article(text=unicodedata.normalize("NFD", TEXT)).text == TEXT
    assert read_article(html=unicodedata.normalize("NFD", page())).text == TEXT


def test_very_long_text_is_sampled_from_beginning_to_end():
    article = read_article(text=" ".join(f"This is sentence {number}." for number in range(30_000)))
    numbers = [int(word.rstrip(".")) for word in article.text.split() if word[0].isdigit()]
    assert article.sampled
    assert 0.9 * MAX_LENGTH < len(article.text) <= MAX_LENGTH
    assert (numbers[0], numbers[-1]) == (0, 29_999)
    assert {number // 3000 for number in numbers} == set(range(10))
    assert all(line.startswith("This") and line.endswith(".") for line in article.text.splitlines())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "give `text` or `html`"),
        ({"url": "https://example.com/a"}, "not fetched"),
        ({"text": " \n\x00"}, "empty"),
        ({"html": " "}, "empty"),
        ({"text": "a", "html": "<p>a</p>"}, "not both"),
        ({"text": " https://example.com/story?id=1\n"}, "not fetched"),
        ({"text": "example.com/story"}, "not fetched"),
    ],
)
def test_unusable_input_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        read_article(**arguments)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (TEXT, "en"),
        ("i feel great", "en"),
        ("omg so sad rn", "en"),
        ("terrible disaster", "en"),
        ("im feeling rather rotten so im not very ambitious right now", "en"),
        ("12345 🙂", "en"),
        ("Der Stadtrat hat am Dienstag beschlossen, die Ufermauer neu zu bauen.", "de"),
        ("Le conseil municipal a voté mardi la reconstruction de la digue.", "fr"),
        ("De gemeenteraad heeft dinsdag besloten dat de zeedijk aan vervanging toe is.", "nl"),
        ("Городской совет решил перестроить дамбу.", "ru"),
        ("市议会决定重建海堤。", "zh"),
    ],
)
def test_language(text, language):
    assert read_article(text=text).language == language
