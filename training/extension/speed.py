"""Time the real extension on the saved pages: how soon badges appear, and what it costs the page."""

import json
from bisect import bisect_right
from collections import Counter

import numpy as np

from training.benchmarks.server import running_server
from training.data import Row, command_line, write_results
from training.extension.chromium import Chromium, chromium_with_extension
from training.extension.saved import sample_pages, visit

SCRIPT_EVENTS = {"EvaluateScript", "FunctionCall", "RunMicrotasks", "v8.callFunction", "v8.compile", "v8.run"}
WATCH_MS = 1500
# From the end of parsing to the frame that paints the badges.
STOPWATCH = """document.addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    if (!document.querySelector("[data-text-forensics]")) return;
    const [{ domInteractive }] = performance.getEntriesByType("navigation");
    requestAnimationFrame(() => { window.badgeMs ??= performance.now() - domInteractive });
}).observe(document.documentElement, { childList: true }))"""


def script_ms_by_task(events: list[Row]) -> list[float]:
    """CPU time in scripts from the first content script on. The saved pages' own scripts are empty."""
    scripts = [event for event in events if event["name"] == "EvaluateScript"]
    first = min((e for e in scripts if "chrome-extension://" in str(e["args"])), key=lambda e: e["ts"])
    thread = [event for event in events if (event["pid"], event["tid"]) == (first["pid"], first["tid"])]
    thread.sort(key=lambda event: (event["ts"], -event.get("dur", 0)))
    task_starts = [event["ts"] for event in thread if event["name"] == "RunTask"]
    microseconds: Counter[int] = Counter()
    counted_until = first["ts"]
    for event in thread:
        if event["name"] in SCRIPT_EVENTS and event["ts"] >= counted_until:
            counted_until = event["ts"] + event.get("dur", 0)
            microseconds[bisect_right(task_starts, event["ts"])] += event.get("tdur") or event.get("dur", 0)
    return [time / 1000 for time in microseconds.values()]


def measure(browser: Chromium, row: Row) -> Row:
    """In a tab of its own: tracing one tab across many pages can stall."""
    tracer = browser.context.browser
    assert tracer
    tab = browser.open("about:blank")
    if row["kind"] == "article":
        tab.add_init_script(STOPWATCH)
    tracer.start_tracing(
        categories=["devtools.timeline", "disabled-by-default-devtools.timeline", "v8", "v8.execute"]
    )
    visit(tab, browser.pages, row)
    tab.wait_for_timeout(WATCH_MS)
    tasks = script_ms_by_task(json.loads(tracer.stop_tracing())["traceEvents"])
    result = {"badge": tab.evaluate("window.badgeMs"), "total": sum(tasks), "longest": max(tasks)}
    tab.close()
    return result


def spread(results: list[Row], name: str, target_ms: int) -> dict[str, float]:
    times = np.array([result[name] for result in results if result[name] is not None])
    return {
        "pages": len(times),
        "median": round(float(np.median(times)), 1),
        "p90": round(float(np.percentile(times, 90)), 1),
        "max": round(float(times.max()), 1),
        f"share_under_{target_ms}": round(float(np.mean(times < target_ms)), 2),
    }


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--every", type=int, default=12, help="take every Nth page")
    options = parser.parse_args()
    with running_server() as server, chromium_with_extension(server.port) as browser:
        browser.approve_prompts()
        browser.set_site_access(True)
        articles, others = (
            [measure(browser, row) for row in sample_pages(options.data, articles=kind, every=options.every)]
            for kind in (True, False)
        )
    figures = {
        "badge_visible_ms": spread(articles, "badge", 300),
        "longest_task_on_articles_ms": spread(articles, "longest", 50),
        "main_thread_on_other_pages_ms": spread(others, "total", 10),
    }
    write_results("extension_speed", figures)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
