import json
from html import escape

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.samples import PARAGRAPHS, TEXT
from textforensics import InputError, analyze

ODDITIES = [
    "not",
    "terrible!",
    "“",
    "”",
    '"',
    "🙂",
    "\n",
    "\r\n",
    "\x00",
    "\ud800",
    "\u202e",
    "ﬁ",
    "İ",
    "e\u0301",
]
pieces = st.sampled_from(PARAGRAPHS) | st.sampled_from(ODDITIES) | st.text(max_size=20)
texts = st.lists(pieces, min_size=1, max_size=14).map(" ".join)
tags = st.sampled_from(["p", "div", "h1", "li", "a", "td", "article", "blockquote", "script", "title"])
markup = st.lists(st.builds(lambda tag, text: f"<{tag}>{escape(text)}</{tag}>", tags, texts), max_size=5)
requests = st.fixed_dictionaries({"text": texts}) | st.fixed_dictionaries({"html": markup.map("".join)})
titles = st.none() | pieces


def parts(value):
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(child)


def not_finite(name):
    raise AssertionError(f"A score is {name}")


@given(requests, titles)
def test_spans_lie_in_the_text_and_scores_are_finite(request_, title):
    try:
        analysis = analyze(**request_, title=title)
    except InputError as error:
        assert "empty" in str(error) or "link" in str(error)
        return
    answer = json.loads(json.dumps(analysis.model_dump()), parse_constant=not_finite)
    assert answer == json.loads(analysis.model_dump_json())
    for span in (part for part in parts(answer) if "start" in part):
        assert 0 <= span["start"] < span["end"] <= len(analysis.article.text)
    assert analysis.credibility.score is None or 0 <= analysis.credibility.score <= 1


@settings(max_examples=10)
@given(texts)
def test_a_result_does_not_depend_on_what_came_before(text):
    first = analyze(text=f"{PARAGRAPHS[0]} {text}")
    analyze(text=TEXT)
    assert analyze(text=f"{PARAGRAPHS[0]} {text}") == first
