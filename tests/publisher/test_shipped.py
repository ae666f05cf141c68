"""Pins what a reader is told about well-known sites by the scores in `models/`."""

import pytest

from textforensics.publisher import list_dates, rate

RATINGS = {
    "reliable": """bbc.com bbc.co.uk reuters.com apnews.com cnn.com theguardian.com aljazeera.com nytimes.com
        wsj.com telegraph.co.uk reason.com motherjones.com abcnews.go.com lemonde.fr
        spiegel.de thehindu.com""",
    "mixed": "foxnews.com nypost.com dailykos.com guardian.ng economictimes.indiatimes.com",
    "unreliable": """infowars.com naturalnews.com rt.com thegatewaypundit.com occupydemocrats.com
        dailymail.com""",
    "satire": """theonion.com babylonbee.com thebeaverton.com der-postillon.com
        newyorker.com/humor/borowitz-report""",
}
# Found among the 500 most visited hosts that a list rates.
NOT_PUBLISHERS = """google.com youtube.com facebook.com baidu.com sohu.com yahoo.com wikipedia.org amazon.com
    weibo.com reddit.com instagram.com stackoverflow.com apple.com twitter.com msn.com amazon.in linkedin.com
    imdb.com worldometers.info fandom.com amazon.co.uk stackexchange.com 163.com researchgate.net amazon.ca
    quora.com scribd.com investopedia.com aol.com genius.com deviantart.com toutiao.com britannica.com
    rottentomatoes.com urbandictionary.com superuser.com statista.com drudgereport.com gofundme.com jstor.org
    ancestry.com change.org arxiv.org askubuntu.com sparknotes.com metacritic.com filmaffinity.com
    knowyourmeme.com famousbirthdays.com newsnow.co.uk familysearch.org serverfault.com crunchbase.com
    digg.com
    prnewswire.com tvtropes.org zoominfo.com ycombinator.com en.wikipedia.org news.google.de facebook.com/news
    news.yahoo.com web.archive.org medium.com wordpress.com blogspot.com substack.com drugs.com"""


@pytest.mark.parametrize(
    ("rating", "site"), [(key, site) for key in RATINGS for site in RATINGS[key].split()]
)
def test_well_known_outlets(rating, site):
    publisher = rate(site)
    assert (publisher.rating, publisher.basis, publisher.dated, publisher.imitates) == (
        rating,
        "rated",
        False,
        None,
    )


def test_sites_that_are_not_publishers_are_unknown():
    answers = {site: rate(site, on_article=True) for site in NOT_PUBLISHERS.split()}
    assert [site for site, answer in answers.items() if answer.label != "Not a news publisher"] == []
    assert {(answer.rating, answer.basis, answer.score) for answer in answers.values()} == {
        ("unknown", "none", None)
    }


def test_a_rating_comes_with_its_lists_and_community():
    publisher = rate("reuters.com")
    assert 2 <= publisher.lists_agreeing <= publisher.lists_rating == len(publisher.list_dates)
    assert max(publisher.list_dates.values()) <= list_dates()[-7:]
    assert sum(publisher.community.ratings.values()) == publisher.community.size
    assert publisher.community.peers
    assert "reuters.com" not in [peer.domain for peer in publisher.community.peers]


def test_a_rating_for_one_path_stops_there():
    assert rate("https://www.newyorker.com/Humor/daily-shouts/a/b").section == "/humor"
    for path in ("", "humorous", "news/humor", "humor/../news"):
        assert rate(f"https://www.newyorker.com/{path}").rating == "reliable"


@pytest.mark.parametrize(
    ("site", "outlet"),
    [
        ("abcnews.com.co", "abcnews.go.com"),
        ("bbc.com.example.net", "bbc.com"),
        ("bbc.co.uk-stories.example", "bbc.com"),
        ("cnn-trending.com", "cnn.com"),
        ("washingtonpost.pm", "washingtonpost.com"),
        ("washingtonpots.com", "washingtonpost.com"),
        ("nytirnes.com", "nytimes.com"),
        ("reutеrs.com", "reuters.com"),
        ("theguardlan.com", "theguardian.com"),
        ("guardian.ng", None),
        ("theindependent.sg", None),
        ("forbes.com.au", None),
        ("nbcnews.com", None),
        ("fox5news.com", None),
        ("huntingtonpost.com", None),
        ("www.nytimes.com.proxy.example.edu", None),
    ],
)
def test_lookalikes(site, outlet):
    assert rate(site).imitates == outlet
