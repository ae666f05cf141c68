"""Requests made to be slow or to break something, at any size."""

import json
import random

_SENTENCE = "The council said that the wall would be rebuilt before the next winter, at a cost to the town. "


def hostile_requests(size: int) -> dict[str, bytes]:
    """Bodies for `/api/v1/analyze` of at most about `size` bytes."""

    def filled(unit: str) -> str:
        return unit * (size // (len(json.dumps(unit)) - 2))

    junk = random.Random(0).randbytes(size // 6)
    requests = {
        "long text": {"text": filled(_SENTENCE)},
        "one huge word": {"text": filled("a")},
        "no full stops": {"text": filled("the wall ")},
        "only full stops": {"text": filled("A. ")},
        "only line breaks": {"text": f"a{filled(chr(10))}b"},
        "only spaces": {"text": f"a{filled(' ')}b"},
        "only quotation marks": {"text": filled('"the “')},
        "loaded words": {"text": filled("not the terrible evil! ")},
        "lone surrogates": dict.fromkeys(("text", "title", "url"), "https://the \ud800 wall\udfff.com " * 50),
        "control characters": {"text": filled("the\x00\x07\x1b[2J wall\x7f ")},
        "right to left": {"text": filled("\u202eمجلس المدينة يعيد بناء الجدار. ")},
        "combining marks": {"text": "the a" + filled("\u0301\u0323")},
        "expanding letters": {"text": filled("the \ufdfa")},
        "emoji": {"text": filled("👨‍👩‍👧 ")},
        "binary text": {"text": junk.decode("latin-1")},
        "binary markup": {"html": junk.decode("latin-1")},
        "huge title": {"text": _SENTENCE, "title": filled("wall ")},
        "huge address": {"text": _SENTENCE, "url": "https://" + filled("a.") + "com/"},
        "broken address": {"html": f"<p>{_SENTENCE}</p>", "url": "http://[::1"},
        "long page": {"html": filled(f"<p>{_SENTENCE}</p>")},
        "deep nesting": {"html": filled("<div>") + _SENTENCE},
        "nested lists": {"html": filled(f"<ul><li><blockquote>{_SENTENCE}")},
        "nested tables": {"html": filled("<table><tr><td colspan=999>the cell")},
        "many nests": {"html": filled("<div class=a>" * 50 + f"<p>{_SENTENCE}</p>" + "</div>" * 50)},
        "page of links": {"html": filled("<p><a href='/a'>A link to the story.</a></p>")},
        "tiny elements": {"html": filled("<b>a</b>")},
        "unmatched ends": {"html": "<span>" * 2000 + filled("</div>")},
        "many attributes": {"html": f"<p {' '.join(f'a{n}=1' for n in range(size // 11))}>{_SENTENCE}</p>"},
        "control entities": {"html": filled(f"<div>&#1;&#xFFFF;\uffff&#xD800;<p>{_SENTENCE}&#12;</p></div>")},
        "many breaks": {"html": f"<div>{filled(f'{_SENTENCE}<br>')}</div>"},
        "one long paragraph": {"html": f"<p>{filled('the <i>wall</i> <a href=/a>said</a> ')}</p>"},
        "long table": {"html": f"<table>{filled('<tr><td>the wall</td><td>1</td></tr>')}</table>"},
        "nested paragraphs": {"html": filled(f"<p><button>{_SENTENCE * 30}")},
        "many headings": {"html": filled(f"<h1>{_SENTENCE}</h1>")},
        "many dialogs": {"html": filled(f"<div role=dialog>{_SENTENCE}")},
        "many classes": {"html": f"<div class='{filled('comment-')}'><p>{_SENTENCE}</p></div>"},
        "huge metadata": {"html": f"<title>{filled('a | ')}</title><p>{_SENTENCE}</p>"},
        "nested linked data": {"html": f"<script type='application/ld+json'>{filled('[')}</script>"},
    }
    bodies = {name: json.dumps(request).encode() for name, request in requests.items()}
    return bodies | {"binary body": junk, "many values": b'{"text": [' + b"{}," * (size // 3) + b"{}]}"}
