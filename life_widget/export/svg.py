"""A scene as SVG, a piece at a time. Words stay text, which can be searched and edited."""

from collections.abc import Iterator
from html import escape

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.export.shapes import Lines, Panel, Placed, Plate, Scene, printable
from life_widget.render.images import (
    HEX_MARGIN,
    HEX_ROW_HEIGHT,
    coloured,
    data_url,
    is_rgb,
    png_bytes,
)
from life_widget.render.tones import BACKGROUND, GRID

BAND = 2**16  # cells that are written at once
FONTS = "DejaVu Sans, Arial, sans-serif"


def svg_of(scene: Scene, title: str) -> Iterator[str]:
    width, height = scene.width, scene.height
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'width="{width}" height="{height}" font-family="{FONTS}" text-anchor="middle">\n'
        f"<title>{escape(printable(title))}</title>\n"
    )
    backdrop = "" if scene.is_transparent else '<rect width="100%" height="100%" fill="{}"/>\n'
    is_nested = not scene.is_bare
    yield backdrop.format(scene.paper) if is_nested else ""
    for panel in scene.panels:
        width, height = panel.crop.pixels
        if is_nested:  # an inner svg cuts off what crosses its edges
            yield f'<svg x="{panel.x}" y="{panel.y}" width="{width}" height="{height}">\n'
        yield backdrop.format(panel.colours[BACKGROUND])
        yield from _cells(panel)
        yield from map(_element, panel.shapes)
        yield "</svg>\n" if is_nested else ""
    yield from map(_element, scene.captions)
    yield "</svg>\n"


def _cells(panel: Panel) -> Iterator[str]:
    """In cells rather than pixels, which keeps the numbers short."""
    crop = panel.crop
    if is_rgb(panel.tones):  # a path for each of thousands of colours would be slow and huge
        image = coloured(crop.spread(panel.tones), panel.colours, transparent=True)
        sides = f'width="{image.width}" height="{image.height}"'
        yield f'<image {sides} image-rendering="pixelated" href="{data_url(png_bytes(image))}"/>\n'
        return
    (rows, cols), size = panel.tones.shape, crop.size
    outlines = _hexagons if crop.hexagonal else _squares
    style = f'transform="scale({size})"'
    if not crop.hexagonal:
        style = f'transform="translate(.25 .25) scale({size})" shape-rendering="crispEdges"'
    tall = max(BAND // cols, 1)
    bands = [(top, panel.tones[top : top + tall]) for top in range(0, rows, tall)]
    for top, band in bands:
        for tone in np.unique(band[band > 0]):
            path = outlines(band == tone, top, rows)
            yield f'<path fill="{panel.colours[tone]}" {style} d="{path}"/>\n'
    if not crop.has_lines:
        return
    style += f' fill="none" stroke="{panel.colours[GRID]}" stroke-width="{1 / size:.4f}"'
    if crop.hexagonal:
        for top, band in bands:
            yield f'<path {style} d="{_hexagons(np.ones_like(band), top, rows)}"/>\n'
    else:
        path = "".join(f"M0 {row}h{cols}" for row in range(rows + 1))
        path += "".join(f"M{col} 0v{rows}" for col in range(cols + 1))
        yield f'<path {style} d="{path}"/>\n'


def _squares(where: Array, top: int, _rows: int) -> str:
    """A rectangle for each run of cells."""
    edges = np.argwhere(np.diff(where, axis=1, prepend=False, append=False)).tolist()
    return "".join(
        f"M{start} {top + row}h{stop - start}v1H{start}z"
        for (row, start), (_, stop) in zip(edges[::2], edges[1::2], strict=True)
    )


def _hexagons(where: Array, top: int, rows: int) -> str:
    peak = HEX_MARGIN - HEX_ROW_HEIGHT / 6
    return "".join(
        f"M{col + (rows - row) / 2:g} {row * HEX_ROW_HEIGHT + peak:.3f}"
        "l.5 .289v.577l-.5 .289l-.5-.289v-.577z"
        for row, col in np.add(np.argwhere(where), (top, 0)).tolist()
    )


def _number(value: float) -> str:
    return f"{round(value, 2):.8g}"


def _element(placed: Placed) -> str:
    x, y, shape = placed
    if isinstance(shape, Lines):
        end = "" if shape.tint is None else "z"
        path = "".join(
            "M" + " ".join(f"{_number(x + dx)} {_number(y + dy)}" for dx, dy in points) + end
            for points in shape.paths
        )
        return (
            f'<path fill="{shape.colour}" fill-opacity="{shape.tint or 0}" stroke="{shape.colour}" '
            f'stroke-width="{_number(shape.width)}" stroke-linejoin="round" d="{path}"/>\n'
        )
    if isinstance(shape, Plate):
        paint = f'fill="none" stroke-width="{_number(shape.line)}" stroke' if shape.line else "fill"
        return (
            f'<rect x="{_number(x - shape.width / 2)}" y="{_number(y - shape.height / 2)}" '
            f'width="{_number(shape.width)}" height="{_number(shape.height)}" '
            f'rx="{_number(shape.radius)}" {paint}="{shape.colour}"/>\n'
        )
    style = ' font-weight="bold"' if shape.is_bold else ""
    style += f' opacity="{shape.opacity}"' if shape.opacity < 1 else ""
    return (
        f'<text x="{_number(x)}" y="{_number(y + 0.35 * shape.size)}" font-size="{shape.size}" '
        f'fill="{shape.colour}"{style}>{escape(shape.text)}</text>\n'
    )
