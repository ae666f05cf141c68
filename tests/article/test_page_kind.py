import pytest

from tests.samples import HEADLINE, PARAGRAPHS, URL, page, paragraphs
from textforensics.article import read_article

SITE = "https://www.example.com"
RANT = [
    "WAKE UP! The so-called experts do not want you to know what is really in your tap water, and the "
    "corrupt media will never tell you!",
    "One simple kitchen spice cures every known disease overnight, and Big Pharma is terrified that you will "
    "find out. Doctors hate it!",
    "Share this with everyone you love before they take it down. You have been lied to for your whole life, "
    "and it is time to fight back.",
]
TEASERS = "".join(
    f"<article><h2><a href='/news/{n}'>Story {n}</a></h2><time>{n} March 2025</time><p>{line}</p></article>"
    for n, line in enumerate(PARAGRAPHS * 2, 1)
)
POSTS = "".join(
    f"<div class='message'><b>gull{n}</b> Joined 2019, Posts: {n}<p>Has anyone else tried this? Mine stopped "
    "working after I changed the battery, and I cannot find the manual. Thanks!</p><a>Reply</a></div>"
    for n in range(6)
)
NOT_ARTICLES = {
    "/": ("Eastmouth Courier", TEASERS),
    "/news/local": ("Local news", TEASERS),
    "/products/tide-clock": (
        "Brass tide clock",
        "<p class='price'>£39.99</p><p>Our brass tide clock shows you the next high water at a glance. It is "
        "made to last, and comes with free shipping on every order.</p><button>Add to cart</button>",
    ),
    "/forum/threads/tide-clock-stopped.4312": ("Tide clock stopped?", POSTS),
    "/docs/install": (
        "Installation",
        "<p>Run <code>make</code> in the folder that you unpacked, then set <code>PORT</code> in your "
        "configuration file to a port that is free.</p><pre><code>make install</code></pre>" * 3,
    ),
    "/login": (
        "Sign in",
        "<form><p>Enter your email and password to reach your account.</p><input type='password'></form>",
    ),
}


@pytest.mark.parametrize("url", [URL, f"{SITE}/story", "http://127.0.0.1:8000/article.html", None])
@pytest.mark.parametrize(
    ("headline", "lines"),
    [(HEADLINE, PARAGRAPHS), (HEADLINE, PARAGRAPHS[:2]), ("The cure that they are hiding from you", RANT)],
)
def test_a_plain_page_without_metadata_is_an_article(url, headline, lines):
    html = page(f"<h1>{headline}</h1>{paragraphs(lines)}", title=headline)
    assert read_article(html=html, url=url).is_article


@pytest.mark.parametrize("with_url", [True, False])
@pytest.mark.parametrize("path", NOT_ARTICLES)
def test_other_pages_are_not(path, with_url):
    title, main = NOT_ARTICLES[path]
    html = page(f"<h1>{title}</h1>{main}", title=title)
    assert not read_article(html=html, url=SITE + path if with_url else None).is_article
