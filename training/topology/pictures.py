"""Draws the pictures in docs/topology.md."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from playwright.sync_api import sync_playwright

from textforensics.topology.explorer import news_map_page
from training.data import REPOSITORY
from training.pages.browser import CHROMIUM_ARGUMENTS, find_chromium
from training.topology.subjects import BANDS, FEATURES

IMAGES = REPOSITORY / "docs" / "images"
_COLOURS = {"reliable": "#0072b2", "unreliable": "#d55e00"}


def draw_map() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), channel="chromium", args=CHROMIUM_ARGUMENTS
        )
        page = browser.new_page(viewport={"width": 1400, "height": 840})
        page.set_content(news_map_page())
        page.locator(".node").last.focus()
        page.screenshot(path=IMAGES / "topology-map.png")


def draw_subjects(subjects: dict[str, Any]) -> None:
    figure = Figure(figsize=(11, 5.4), layout="constrained")
    grid = figure.subplots(2, len(subjects), sharex="row", sharey="row", squeeze=False)
    for (subject, found), (along, shape) in zip(subjects.items(), grid.T, strict=True):
        for label, colour in _COLOURS.items():
            shares = 100 * np.array(found[f"{label}_along_map"])
            along.stairs(
                shares, np.linspace(0, 1, BANDS + 1), fill=True, alpha=0.55, color=colour, label=label
            )
        along.set_title(f"{subject} ({found['articles']:,} articles)")
        along.set_xticks([0, 1], ["left", "right"])
        along.set_xlabel("place on the map")
        differences, margins = (list(found[part].values()) for part in ("shape_difference", "shape_margin"))
        shape.axvline(0, color="grey", linewidth=0.8)
        shape.errorbar(differences, list(FEATURES.values()), xerr=margins, fmt="o", color="#1b1f27")
        shape.set_xlabel("unreliable minus reliable (SD)")
    grid[0, 0].set_ylabel("% of articles")
    grid[0, 0].legend(frameon=False, loc="upper center")
    grid[1, 0].invert_yaxis()
    for axes in grid.flat:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(IMAGES / "topology-subjects.png", dpi=110)
