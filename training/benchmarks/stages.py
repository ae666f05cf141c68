"""Each stage and interface on real pages, beside the stock pass and our bare encoder pass."""

import json
from collections.abc import Callable
from statistics import median

from textforensics import encoder, pipeline
from textforensics.article import read_article
from textforensics.encoder.windows import Windows
from training.benchmarks.server import Server
from training.benchmarks.timing import milliseconds
from training.data import Row

_STOCK_MODEL = "distilbert/distilroberta-base"
StockPass = Callable[[Windows], object]


def stock_pass() -> StockPass:
    """What one signal costs the usual way: transformers, fp32, the same windows and threads."""
    import torch
    from transformers import AutoModel

    torch.set_num_threads(encoder.threads())
    model = AutoModel.from_pretrained(_STOCK_MODEL, dtype=torch.float32).eval()

    def run(windows: Windows) -> object:
        with torch.inference_mode():
            return model(torch.from_numpy(windows.tokens), torch.from_numpy(windows.owners >= 0).long())

    return run


def time_pages(pages: list[Row], server: Server, stock: StockPass) -> dict[str, float]:
    """Medians over the pages. Each page is timed every way in turn, so that other load falls on all alike."""
    timings = [_time_page(page, server, stock) for page in pages]
    return {name: round(median(timing[name] for timing in timings), 2) for name in timings[0]}


def _time_page(page: Row, server: Server, stock: StockPass) -> dict[str, float]:
    request = {"html": page["html"], "url": page["url"]}
    body, article = json.dumps(request).encode(), read_article(**request)
    timing = {
        "words": article.word_count,
        "markup_to_article_ms": milliseconds(lambda: read_article(**request)),
        "sentences_ms": milliseconds(lambda: article.sentences),
        "windows_ms": milliseconds(encoder.windows_of, article),
        "bare_encoder_ms": milliseconds(encoder.load().run, windows := encoder.windows_of(article)),
        "python_api_ms": milliseconds(lambda: pipeline.analyze(**request)),
        "http_ms": milliseconds(server.analyze, body),
        "http_cached_ms": milliseconds(server.analyze, body),
        "stock_pass_ms": milliseconds(stock, windows),
    }
    return timing | {
        "times_faster_than_stock": timing["stock_pass_ms"] / timing["http_ms"],
        "times_bare_encoder": timing["http_ms"] / timing["bare_encoder_ms"],
    }
