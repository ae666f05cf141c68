"""The paste page's invented articles, laid out as pages of an invented newspaper."""

from html import escape

from textforensics.paths import BUNDLED_EXTENSION

STYLE = """
body { margin: 0; font: 18px/1.6 Charter, Georgia, "Liberation Serif", serif; color: #222; background: #fff }
body > header { padding: 14px 64px; border-bottom: 1px solid #ddd; font-size: 24px; font-weight: 700 }
nav a { margin-right: 18px; font: 13px Inter, sans-serif; color: #555; text-decoration: none }
main, footer { max-width: 680px; padding: 0 64px }
h1 { font-size: 34px; line-height: 1.15 }
"""


def example(name: str) -> tuple[str, list[str]]:
    """The headline and the paragraphs of "sound", "misleading" or "satire"."""
    path = BUNDLED_EXTENSION / "paste" / "examples" / f"{name}.txt"
    headline, *paragraphs = filter(None, path.read_text("utf-8").splitlines())
    return headline, paragraphs


def story(name: str) -> str:
    headline, paragraphs = example(name)
    body = "\n".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    date = '<time datetime="2026-02-10">10 February 2026</time>'
    return f"<article><h1>{escape(headline)}</h1>{date}{body}</article>"


def newspaper_page(main: str, head: str = "", after: str = "") -> str:
    sections = "".join(
        f'<a href="/{name.lower()}/">{name}</a>' for name in ("News", "Health", "Sport", "Opinion")
    )
    return f"""<!doctype html><html lang="en"><head><style>{STYLE}</style>{head}</head><body>
<header>The Harlow Bay Bugle<nav>{sections}</nav></header><main>{main}</main>{after}
<footer><a href="/about">About us</a></footer></body></html>"""


def article_page(name: str, main: str | None = None, head: str = "", after: str = "") -> str:
    """An example with the metadata that news sites give. `main` replaces its markup."""
    metadata = f'<title>{escape(example(name)[0])}</title><meta property="og:type" content="article">'
    return newspaper_page(story(name) if main is None else main, metadata + head, after)
