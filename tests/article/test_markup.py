import pytest

from tests.samples import HEADLINE, PARAGRAPHS, TEXT, URL, page, paragraphs
from textforensics.article import read_article


def test_the_story_comes_without_the_page_around_it():
    comments = "<div id='comments'><p>What a waste of money, and I have said so for many years.</p></div>"
    article = read_article(html=page(after=comments), url=URL)
    assert (article.title, article.text, article.language) == (HEADLINE, TEXT, "en")
    assert article.is_article
    assert article.obstacle is None


@pytest.mark.parametrize(
    "html", [paragraphs(), f"<div>{paragraphs()}</div>", f"<?xml version='1.0'?>{page()}"]
)
def test_fragments_and_xhtml_are_read(html):
    assert read_article(html=html).text == TEXT


def test_a_story_split_by_adverts_is_whole():
    parts = [paragraphs(PARAGRAPHS[:4]), paragraphs(PARAGRAPHS[4:])]
    blocks = [f"<div class='row'><div class='article__body'>{part}</div></div>" for part in parts]
    html = page(f"<h1>{HEADLINE}</h1><div>{'<div class=ad>Advertisement</div>'.join(blocks)}</div>")
    assert read_article(html=html).text == TEXT


def test_plugs_go_but_a_linked_paragraph_stays():
    lines = [
        PARAGRAPHS[0],
        "READ MORE: <a href='/a'>Ten cafés to try this summer</a>",
        "<a href='/b'>CLICK HERE TO GET OUR APP</a>",
        f"<a href='/report'>{PARAGRAPHS[1]}</a>",
        *PARAGRAPHS[2:],
    ]
    assert read_article(html=page(f"<article><h1>{HEADLINE}</h1>{paragraphs(lines)}</article>")).text == TEXT


@pytest.mark.parametrize(
    "title",
    [f"{HEADLINE} - Eastmouth Courier", f"Courier | {HEADLINE}", f"{HEADLINE} | Local news | The Courier"],
)
def test_the_headline_comes_without_the_site(title):
    assert read_article(html=page(paragraphs(), title=title), url=URL).title == HEADLINE


def test_a_dash_inside_a_headline_stays():
    title = "The sea wall will be rebuilt – but not this year"
    assert read_article(html=page(paragraphs(), title=title)).title == title


def test_the_site_name_in_a_heading_is_not_the_headline():
    html = page(f"<h1>Eastmouth Courier</h1><h2>{HEADLINE}</h2>{paragraphs()}")
    assert read_article(html=html).title == HEADLINE


def test_a_given_title_wins_unless_it_is_the_tab_title():
    assert read_article(html=page(), title="Another story").title == "Another story"
    assert read_article(html=page(), title=f"{HEADLINE} | Eastmouth Courier").title == HEADLINE


@pytest.mark.parametrize("html", ["<html></html>", "<!-- nothing -->", "<script>run()</script>"])
def test_a_page_without_text_is_not_an_article(html):
    article = read_article(html=html, url=URL)
    assert (article.text, article.is_article) == ("", False)


@pytest.mark.parametrize("depth", [100, 1500])
def test_deep_nesting_keeps_its_text(depth):
    assert PARAGRAPHS[-1] in read_article(html=page("<div>" * depth + paragraphs() + "</div>" * depth)).text


def test_a_huge_page_is_sampled_to_its_end():
    lines = [f"Part {number}. {PARAGRAPHS[number % 6]}" for number in range(15_000)]
    article = read_article(html=page(f"<article><h1>{HEADLINE}</h1>{paragraphs(lines)}</article>"))
    assert article.sampled
    assert article.text.startswith(lines[0])
    assert article.text.endswith(lines[-1])
