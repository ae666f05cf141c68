"""What is taken from a page, and what never is."""

import pytest

from tests.browser.reader import SOUND, UNRELIABLE_SITE
from training.extension.newspaper import article_page, example, story

HEADLINE, PARAGRAPHS = example("sound")
ADVERT = '<div class="ad-slot"><span>Advertisement</span></div>'
FILLER = "and here are enough further words to make it a whole sentence."
CONSENT = """<div role="dialog" aria-modal="true" style="position: fixed; inset: 20%; background: white">
<h2>We value your privacy</h2>{}<button>Accept all</button></div>""".format(
    "<p>INTRUDER We and our partners use cookies to store and access information on your device, to measure "
    "advertising and content, and to develop our products. You may change your choices at any time.</p>" * 12
)
COMMENTS = '<section id="comments" class="comments">{}</section>'.format(
    f'<article class="comment"><p>INTRUDER {" ".join(example("misleading")[1])}</p></article>' * 2
)


def paragraphs(texts):
    return "".join(f"<p>{text}</p>" for text in texts)


def article(body):
    return f"<article><h1>{HEADLINE}</h1>{body}</article>"


LAYOUTS = {
    "split by adverts": {
        "main": article(
            ADVERT.join(
                f'<div class="body-block">{paragraphs(part)}</div>'
                for part in (PARAGRAPHS[:1], PARAGRAPHS[1:-1], PARAGRAPHS[-1:])
            )
        )
    },
    "aria-hidden behind a consent dialog": {
        "main": f'<div aria-hidden="true">{story("sound")}</div>',
        "after": CONSENT,
    },
    "in shadow DOM": {
        "main": f'<news-story><template shadowrootmode="open">{story("sound")}</template></news-story>'
    },
    "slotted into shadow DOM": {
        "main": f"""<news-story><template shadowrootmode="open">{article("<slot></slot>")}</template>
            {paragraphs(PARAGRAPHS)}<p slot="nowhere">INTRUDER {FILLER}</p></news-story>"""
    },
    "above longer comments": {"after": COMMENTS},
    "with a fully linked paragraph": {
        "main": article(
            paragraphs([*PARAGRAPHS[:2], f'<a href="/floods">{PARAGRAPHS[2]}</a>', *PARAGRAPHS[3:]])
        )
    },
    "with lines made by CSS and a drop cap": {
        "main": story("sound")
        .replace("three times since", 'three<span style="display: block">times</span>since')
        .replace("<p>Harlow", '<p><span style="float: left">H</span>arlow')
    },
    "fading in on scroll": {"head": "<style>p { opacity: 0; transition: opacity 1s }</style>"},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_whole_article_and_nothing_else_is_read(auto, layout):
    auto.open(SOUND, article_page("sound", **LAYOUTS[layout]))
    read = auto.analysis(SOUND)["article"]
    assert read["is_article"]
    assert read["title"] == HEADLINE
    assert [text for text in PARAGRAPHS if text not in read["text"]] == []
    assert "INTRUDER" not in read["text"]


def test_form_values_editable_regions_and_hidden_text_stay_in_the_page(reader):
    styles = [
        "display: none",
        "visibility: hidden",
        "opacity: 0",
        "font-size: 0",
        "color: transparent",
        "color: white",
        "text-indent: -9999px",
        "position: absolute; left: -9999px",
        "position: absolute; width: 1px; height: 1px; overflow: hidden",
        "height: 0; overflow: hidden",
    ]
    secrets = "".join(f'<p style="{style}">SECRET{n} {FILLER}</p>' for n, style in enumerate(styles))
    secrets += """<p hidden>SECRETa</p><details><summary>More</summary>SECRETb</details><!-- SECRETc -->
        <div contenteditable><p>SECRETd</p></div><div role="textbox">SECRETe</div><noscript>SECRETf</noscript>
        <form><input value="SECRETg"><input type="password" value="SECRETh"><textarea>SECRETi</textarea>
        <select><option>SECRETj</option></select><input id="typed"></form>
        <a href="/account?token=SECRETk" data-user="SECRETl">Account</a>"""
    head = """<meta name="csrf-token" content="SECRETm"><script>const user = "SECRETn"</script>
        <script type="application/ld+json">{"@type": "NewsArticle", "articleBody": "\\"SECRETo"}</script>"""
    page = reader.open(SOUND, article_page("sound", article(paragraphs(PARAGRAPHS) + secrets), head))
    page.fill("#typed", "SECRETp")
    page.evaluate("location.hash = 'SECRETq'")

    reader.click(page)

    sent = str(reader.relay.sent)
    assert [part[:1] for part in sent.split("SECRET")[1:]] == []
    assert 'type="password"' in sent
    assert "NewsArticle" in sent


def test_the_publisher_comes_from_the_address_bar(reader):
    claims = """<link rel="canonical" href="https://www.reuters.com/a"><base href="https://www.reuters.com/">
        <meta property="og:url" content="https://www.reuters.com/a">"""
    page = reader.open(UNRELIABLE_SITE, article_page("sound", head=claims))
    assert reader.click(page)["publisher"]["domain"] == "infowars.com"


def test_a_page_translated_by_the_browser_is_not_judged(reader):
    page = reader.open(SOUND, article_page("sound"))
    page.evaluate("document.documentElement.className = 'translated-ltr'")
    assert reader.click(page)["credibility"]["obstacle"] == "translated"
