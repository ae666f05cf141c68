import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textforensics.publisher import rate


@pytest.mark.parametrize(
    "url",
    [
        "cnn.com",
        "  HTTPS://WWW.CNN.COM./World?a=b#c ",
        "www1.cnn.com:8080/a",
        "//m.cnn.com",
        "https://reader:secret@amp.cnn.com",
        "http://edition.cnn.com/2020/01/01/story",
        "https://money.cnn.com",
        "ｃｎｎ.com",
        "https://amp-cnn-com.cdn.ampproject.org/c/s/amp.cnn.com/story",
        "https://www.google.co.uk/amp/s/amp.cnn.com/story",
        "https://web.archive.org/web/20200101000000/https://www.cnn.com/story",
        "https://web.archive.org/web/2020id_/http:/cnn.com:80/",
        "https://web.archive.org/web/2020/https://www.google.com/amp/s/cnn.com/",
        "https://archive.ph/2020.01.01-000000/https://cnn.com/story",
        "https://edition-cnn-com.translate.goog/story",
    ],
)
def test_every_form_of_an_address_is_the_same_publisher(url):
    assert rate(url) == rate("https://www.cnn.com/")
    assert rate(url).domain == "cnn.com"


@pytest.mark.parametrize(
    ("url", "domain"),
    [
        ("bbc.com.example.net", "example.net"),
        ("notbbc.com", "notbbc.com"),
        ("https://bbc.com@example.net/", "example.net"),
        ("https://example.net\\@bbc.com/", "example.net"),
        ("https://example.net/web.archive.org/web/2020/https://bbc.com", "example.net"),
        ("https://example.net/?url=https://bbc.com", "example.net"),
        ("https://google.example.net/amp/s/bbc.com", "example.net"),
        ("https://news.made-up-gazette.co.uk", "made-up-gazette.co.uk"),
        ("https://someone-new.substack.com/p/post", "someone-new.substack.com"),
        ("https://m.substack.com", "m.substack.com"),
        ("https://www.someone-new.blogspot.co.uk", "someone-new.blogspot.com"),
        ("https://someone-new.wordpress.com", "someone-new.wordpress.com"),
        ("https://someone-new.medium.com", "someone-new.medium.com"),
        ("https://medium.com/@someone/post", "medium.com"),
    ],
)
def test_no_rating_is_borrowed(url, domain):
    publisher = rate(url, on_article=True)
    assert (publisher.domain, publisher.rating, publisher.basis) == (domain, "unknown", "none")


@pytest.mark.parametrize(
    "url",
    ["", "news", "two words.com", "http://", "http://[", "localhost:8477", "127.0.0.1", "http://[::1]/",
     "file:///bbc.com", "mailto:desk@bbc.com", "javascript:bbc.com", "a..com",
     "a" * 300 + ".com", "\ud800.com"],
)  # fmt: skip
def test_no_publisher_without_a_public_host(url):
    assert rate(url) is None


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text(max_size=4) | st.sampled_from(["https://", "xn--", "bbc", ".com", ".", "/", "www."])))
def test_junk_never_raises(pieces):
    publisher = rate("".join(pieces), on_article=True)
    assert publisher is None or publisher.domain.isascii()
