"""Times every stage and interface on real pages, and measures the server's memory and worst cases."""

import json
import os
import platform
from tempfile import TemporaryDirectory
from unittest.mock import patch

from textforensics import pipeline
from training.benchmarks import endurance
from training.benchmarks.commands import time_commands
from training.benchmarks.server import running_server
from training.benchmarks.stages import stock_pass, time_pages
from training.data import Row, command_line, write_results
from training.pages.saved import captured_pages


def main() -> None:
    options = command_line(__doc__).parse_args()
    rows = captured_pages(options.data, options.work, ("scrapinghub",))
    pages = sorted((row for row in rows if row["language"] == "en"), key=lambda row: len(row["text"]))
    quarter = len(pages) // 4
    sizes = {"small": pages[5:10], "usual": pages[quarter:-quarter:4], "large": pages[-6:-3]}
    usual = sizes["usual"]

    figures: Row = {"machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"}
    # An empty cache that the first start fills, so the figures do not depend on how this copy was installed.
    with (
        TemporaryDirectory() as bytecode,
        patch.dict(os.environ, PYTHONPYCACHEPREFIX=bytecode, PYTHONDONTWRITEBYTECODE=""),
    ):
        figures |= endurance.start_up() | time_commands(usual[len(usual) // 2], pages)
    pipeline.load()
    stock = stock_pass()
    with running_server() as server:
        time_pages(pages[10:13], server, stock)  # warms everything up
        figures |= {name: time_pages(group, server, stock) for name, group in sizes.items()}
        figures |= endurance.scaling(server, usual[::2]) | endurance.thirty_tabs(server, usual)
        figures |= (
            endurance.idle(server) | endurance.many_requests(server, pages) | endurance.worst_cases(server)
        )

    write_results("speed", figures)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
