"""What stands in for a widget where there is no kernel.

A page carries the widget's own front end. A thumbnail is for where no script runs, as on GitHub.
"""

import base64
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from life_widget.cells.arrays import Box
from life_widget.render.images import cell_size_for, image_of, png_bytes
from life_widget.render.themes import palette
from life_widget.simulation.lens import diagram, diagram_rows
from life_widget.simulation.simulation import Simulation

STATIC = Path(__file__).parent.parent / "static"
WIDEST, GAP = 960, 8  # pixels, in a thumbnail

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; script-src 'unsafe-inline' blob:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ color-scheme: {scheme}; font-family: system-ui, sans-serif; }}
body {{ max-width: 1100px; margin: 0 auto; padding: 16px; }}
h1 {{ font-size: 1.25rem; margin: 0 0 12px; }}
{css}
</style>
</head>
<body>
<main><h1>{title}</h1><div id="life"></div>
<noscript><img alt="The board" src="{picture}"></noscript></main>
<script id="state" type="application/json">{state}</script>
<script type="module">
const {{ code, setup, frame }} = JSON.parse(document.getElementById("state").textContent);
const url = URL.createObjectURL(new Blob([code], {{ type: "text/javascript" }}));
(await import(url)).showSaved(document.getElementById("life"), setup, frame);
</script>
</body>
</html>
"""


def page(title: str, setup: Mapping[str, Any], frame: bytes, picture: str, scheme: str) -> bytes:
    """`picture` is a data URL, for readers with scripts turned off."""
    code, css = ((STATIC / name).read_text("utf-8") for name in ("widget.js", "widget.css"))
    state = json.dumps({"code": code, "setup": setup, "frame": base64.b64encode(frame).decode()})
    state = state.replace("<", "\\u003c")  # so that no text can close the script element
    text = _PAGE.format(title=escape(title), css=css, state=state, picture=picture, scheme=scheme)
    return text.encode()


def thumbnail(sim: Simulation) -> bytes:
    """The boards side by side, or their space-time diagrams. It has no words, so needs no font."""
    rows = diagram_rows(sim.subject.grid)
    if not rows and not sim.is_comparison:
        return sim.board.thumbnail()
    box, images = sim.subject.extent if sim.subject.extent.area else Box(0, 0, 1, 1), []
    if sim.subject.grid.infinite and max(box.shape) > WIDEST // 2:
        box = box.grown(max(box.shape) // 100)  # or shrinking may cut off the outermost cells
    for timeline, board in zip(sim.timelines, sim.boards, strict=True):
        if rows:
            tones = board.rule.tones(diagram(timeline, board.generation, rows))
        else:
            tones = board.overview(box, WIDEST // 2)
        size = cell_size_for(tones.shape, WIDEST // len(sim.boards), 16)
        colours = palette("light", False, board.rule.colors)
        images.append(image_of(tones, colours, size, board.rule.hexagonal and not rows))
    width, height = np.max([image.size for image in images], axis=0).tolist()
    whole = Image.new("RGB", ((width + GAP) * len(images) - GAP, height), "white")
    for i, image in enumerate(images):
        whole.paste(image, (i * (width + GAP), 0))
    return png_bytes(whole)
