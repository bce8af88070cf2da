"""The small picture that stands in for a widget where no script runs, as on GitHub."""

import numpy as np
from PIL import Image

from life_widget.cells.arrays import Box
from life_widget.render.images import cell_size_for, image_of, png_bytes
from life_widget.render.states import palette_for
from life_widget.simulation.lens import diagram, diagram_rows
from life_widget.simulation.simulation import Simulation

WIDEST, GAP = 960, 8  # pixels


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
        colours = palette_for(board.rule.colors, "light", False)
        images.append(image_of(tones, colours, size, board.rule.hexagonal and not rows))
    width, height = np.max([image.size for image in images], axis=0).tolist()
    whole = Image.new("RGB", ((width + GAP) * len(images) - GAP, height), "white")
    for i, image in enumerate(images):
        whole.paste(image, (i * (width + GAP), 0))
    return png_bytes(whole)
