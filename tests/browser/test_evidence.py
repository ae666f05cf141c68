"""Evidence highlighted in the article itself."""

from tests.browser.reader import HIGHLIGHTED, MISLEADING, text_of
from training.extension.anchoring import letters
from training.extension.newspaper import article_page, story

BOX_OF = """text => [...CSS.highlights.values()].flatMap((ranges) => [...ranges])
    .find((range) => String(range) === text)?.getClientRects()[0].toJSON()"""


def test_every_finding_is_highlighted_through_emoji_links_and_typography(reader):
    markup = (
        story("misleading")
        .replace("Wake up, people!", "Wake up 😡🇬🇧👨‍👩‍👧, people!")
        .replace("corrupt elites", '<a href="/elites">cor<b>rupt</b>\n   elites</a>')
        .replace("disgusting liars", "disgust&shy;ing&nbsp;<em>liars</em>")
        .replace("&quot;perfectly safe&quot;", "“perfectly safe”")
    )
    teaser = '<nav><a href="/more">More corrupt and evil schemes</a></nav>'
    page = reader.open(MISLEADING, article_page("misleading", teaser + markup))
    analysis = reader.click(page)
    findings = [
        *analysis["credibility"]["passages"],
        *analysis["persuasion"]["passages"],
        *analysis["claims"],
        *analysis["tone"]["words"],
    ]
    reader.until(lambda: page.evaluate("CSS.highlights.size") == 4)

    expected = [letters(line) for finding in findings for line in text_of(analysis, finding).split("\n")]
    assert {"corrupt", "disgusting", "liars"} <= set(expected)
    assert [letters(text) for text in page.evaluate(HIGHLIGHTED)] == expected
    assert page.evaluate(
        """[...CSS.highlights.values()].flatMap((ranges) => [...ranges])
            .every((range) => range.startContainer.parentElement.closest("article"))"""
    )


def test_pointing_at_a_highlight_explains_it(reader):
    page = reader.open(MISLEADING, article_page("misleading"))
    analysis = reader.click(page)
    word = next(word for word in analysis["tone"]["words"] if text_of(analysis, word) == "corrupt")
    box = reader.until(lambda: page.evaluate(BOX_OF, "corrupt"))
    explanation = "[...this.querySelectorAll('.tip [data-words]')].map(({ dataset }) => dataset.words)"

    page.mouse.move(box["x"] + 5, box["y"] + 5)
    reader.until(lambda: word["detail"] in reader.in_overlay(page, explanation))
    page.mouse.move(1200, 200)
    reader.until(lambda: reader.in_overlay(page, explanation) == [])


def test_a_finding_in_the_popup_scrolls_to_its_sentence(reader):
    page = reader.open(
        MISLEADING, article_page("misleading", head="<style>article { margin: 2000px 0 }</style>")
    )
    popup = reader.browser.click_toolbar(page)
    sentence = popup.text(".quote")
    popup.evaluate("document.querySelector('.quote').click()")
    focus = "CSS.highlights.get('text-forensics-focus')?.keys().next().value"
    assert reader.until(lambda: page.evaluate(f"{focus}?.toString()")) == sentence
    assert 0 < page.evaluate(f"{focus}.getBoundingClientRect().top") < 400
