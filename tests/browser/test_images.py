"""Images and sheets that are dropped or pasted on the board."""

import io

import numpy as np
from PIL import Image

TRANSFER = """([bytes, type]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "mine", {type}));
    return data;
}"""
COPY_IMAGE = """bytes => navigator.clipboard.write([new ClipboardItem({
    "image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"}),
})])"""


def png_of(cells):
    Image.fromarray(255 - 255 * np.uint8(cells)).save(file := io.BytesIO(), "png")
    return list(file.getvalue())


def drop(w, content, kind):
    dropped = w.page.evaluate_handle(TRANSFER, [content, kind])
    w.canvas.dispatch_event("drop", {"dataTransfer": dropped})


def test_a_dropped_or_pasted_image_becomes_a_stamp(lab):
    w = lab.show("density=0")
    tall = np.zeros((100, 60))
    tall[:, :4] = 1
    drop(w, png_of(tall), "image/png")
    w.says("Image")
    assert lab.value("w.population") == 0
    w.tap(25, 10)
    lab.has("Pattern(w).shape", (50, 2))  # it has shrunk to fit the board

    w.press("Escape")
    lab.execute("w.clear()")
    w.page.evaluate(COPY_IMAGE, png_of(np.ones((3, 60))))
    w.press("Control+v")
    w.says("Image")
    w.tap(25, 40)
    lab.has("w.population", 180)


def test_a_grid_dropped_on_a_blank_board_sets_its_size(lab):
    drop(w := lab.show("density=0"), list(b"0,0,0,0\r\n0,1,1,0\r\n0,1,1,0\r\n"), "text/csv")
    lab.has("w.cells.tolist()", [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0]])

    lab.execute("w.clear()")
    np.save(file := io.BytesIO(), np.array([[0.0, 1.0, 0.0]]))
    drop(w, list(file.getvalue()), "application/octet-stream")
    lab.has("w.cells.tolist()", [[0, 1, 0]])
