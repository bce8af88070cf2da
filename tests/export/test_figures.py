"""Strips, regions, overlays and marks, read back as a viewer would read them."""

import base64
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from life_widget import Board, LifeError, LifeWidget, Mark, Rule, Stop, compare
from life_widget.export import shapes
from life_widget.render.images import coloured
from tests.export.reading import cells_in, pixels_of, played

RED = (255, 0, 0)


def where(pixels, colour):
    return (pixels[..., :3] == colour).all(axis=2)


def texts_in(element):
    return [text.text for text in element.findall("{*}text")]


def svg_at(path):
    return ElementTree.parse(path).getroot()


def test_a_strip_has_captions_and_counts_as_text(tmp_path):
    w = LifeWidget("glider", stops=[Stop(4, "<b>&\0")])
    w.save(tmp_path / "a.svg", generations=np.arange(5), region="pattern", overlay="neighbors")
    svg = svg_at(tmp_path / "a.svg")
    assert texts_in(svg) == [*(f"Generation {i}" for i in range(5)), "<b>&"]
    top, left = (edge - 1 for edge in w.board.bounds[:2])
    for cells, panel in zip(played(w, range(5)), svg.findall("{*}svg"), strict=True):
        counts = [
            cells[row - 1 : row + 2, col - 1 : col + 2].sum() - cells[row, col]
            for row in range(top, top + 6)
            for col in range(left, left + 6)
        ]
        assert texts_in(panel) == list(map(str, counts))


def test_a_png_strip_puts_the_boards_where_the_svg_does(tmp_path):
    w, wanted = LifeWidget(seed=2, width=20, height=9, theme="classic"), [7, 0, 30, 2, 2, 9]
    for name in ("a.png", "a.svg"):
        w.save(tmp_path / name, generations=wanted, cell_size=20)
    [pixels], panels = pixels_of(tmp_path / "a.png"), svg_at(tmp_path / "a.svg").findall("{*}svg")
    corners = [(int(panel.get("y")), int(panel.get("x"))) for panel in panels]
    assert corners == sorted(corners) and len({y for y, _ in corners}) == 2
    found = [cells_in(pixels[y : y + 180, x : x + 400], 20) for y, x in corners]
    assert np.array_equal(found, played(w, wanted))


def test_fate_rings_the_births_and_crosses_the_deaths(tmp_path):
    w = LifeWidget(np.pad([[1, 1, 1]], ((2, 2), (1, 1))), theme={"birth": "red"})
    w.save(tmp_path / "a.png", overlay="fate", cell_size=20)
    [pixels] = pixels_of(tmp_path / "a.png")
    assert {tuple(at) for at in np.argwhere(where(pixels, RED)) // 20} == {(1, 2), (3, 2)}
    assert [pixels[50, x, :3].min() > 200 for x in (30, 50, 70)] == [True, False, True]


@pytest.mark.parametrize("boundary", ["wrap", "infinite"])
def test_regions(tmp_path, boundary):
    w = LifeWidget(seed=1, theme="classic", boundary=boundary, cell_size=4)
    w.save(tmp_path / "a.png", region=(3, 5, 20, 31))
    assert np.array_equal(cells_in(pixels_of(tmp_path / "a.png")[0], 4), w[3:20, 5:31])
    w.look_at(20, 30, zoom=200)  # a screen that has not said its size is 1,000 by 625
    w.save(tmp_path / "a.png", region="view")
    assert np.array_equal(cells_in(pixels_of(tmp_path / "a.png")[0], 4), w[19:22, 28:33])


def test_the_pattern_region_holds_every_frame(tmp_path):
    LifeWidget("glider", theme="classic", cell_size=4).save(
        tmp_path / "a.gif", generations=[0, 40], region="pattern"
    )
    frames = [cells_in(frame, 4) for frame in pixels_of(tmp_path / "a.gif")]
    assert [(frame.shape, frame.sum()) for frame in frames] == [((15, 15), 5)] * 2


@pytest.mark.parametrize("boundary", ["wrap", "klein", "T20+3,12", "infinite"])
def test_a_moving_mark_stays_on_its_glider(tmp_path, boundary):
    size = {"width": 20, "height": 12} if boundary in ("wrap", "klein") else {}
    w = LifeWidget("glider", boundary=boundary, theme="classic", cell_size=8, **size)
    top, left, _, _ = w.board.bounds
    w.marks = [Mark((top + 2, left + 1), color="red", velocity=(1 / 4, 1 / 4))]
    w.save(tmp_path / "a.gif", generations=range(0, 200, 4))
    for frame in pixels_of(tmp_path / "a.gif"):
        assert where(frame, (76, 0, 0)).any()  # a red tint on a black cell


def test_a_mark_is_drawn_only_in_its_generations(tmp_path):
    w = LifeWidget("block", width=12, height=12, cell_size=4)
    w.marks = [Mark((1, 1, 9, 9), color="red", generations=range(2, 7, 2))]
    w.save(tmp_path / "a.gif")
    marked = [i for i, frame in enumerate(pixels_of(tmp_path / "a.gif")) if where(frame, RED).any()]
    assert marked == [2, 4, 6]


@pytest.mark.parametrize("size", [2, 8, 20])
def test_labels_keep_off_the_cells_and_each_other(tmp_path, size):
    w = LifeWidget("gun", width=720 // size, height=400 // size, cell_size=size)
    top, left, _, _ = w.board.bounds
    w.marks = [Mark((top + 4, left + 10 + i), f"label {i}") for i in range(4)]
    w.save(tmp_path / "a.svg")
    covered = np.kron(w.cells, np.ones((size, size), int))
    plates = svg_at(tmp_path / "a.svg").findall("{*}rect[@rx]")
    for plate in plates:
        x, y, wide, high = (round(float(plate.get(n))) for n in ("x", "y", "width", "height"))
        assert min(x, y) >= 0 and x + wide <= 722 and y + high <= 402
        covered[y : y + high, x : x + wide] += 1
    assert (len(plates), covered.max()) == (4, 1)


@pytest.mark.parametrize("size", [12, 20, 30, 48, 90])
def test_a_label_is_nearest_to_its_own_cells_and_covers_no_count(tmp_path, size):
    now = Board(width=21, height=11).placed("glider", 3, 9)
    marked = {"#ff0000": now - now.after(1), "#008000": now.after(1) - now}
    marks = [Mark(each.cells == 1, "a label", color=colour) for colour, each in marked.items()]
    LifeWidget(now, marks=marks, cell_size=size).save(tmp_path / "a.svg", overlay="neighbors")

    def enlarged(cells):
        return np.kron(cells, np.ones((size, size), int))

    away = {c: ndimage.distance_transform_edt(enlarged(1 - b.cells)) for c, b in marked.items()}
    plates = svg_at(tmp_path / "a.svg").findall("{*}rect[@rx]")
    assert [plate.get("fill") for plate in plates] == list(marked)
    for plate in plates:
        x, y, wide, high = (round(float(plate.get(n))) for n in ("x", "y", "width", "height"))
        under = np.s_[y : y + high, x : x + wide]
        assert not enlarged(now.neighbors)[under].any()
        own, other = (away[c][under].min() for c in sorted(marked, key=plate.get("fill").__ne__))
        assert own < other and own < 2 * size + 16


def test_objects_are_named(tmp_path):
    w = LifeWidget("beehive")
    w.place("glider", 3, 3)
    w.save(tmp_path / "a.svg", overlay="objects")
    assert sorted(texts_in(svg_at(tmp_path / "a.svg"))) == ["beehive", "glider"]


def test_letters_that_the_font_lacks_are_refused(tmp_path):
    with pytest.raises(LifeError, match=r"\.svg"):
        LifeWidget("block", marks=[Mark((1, 1), "\U00013000")]).save(tmp_path / "a.png")


@pytest.mark.parametrize("marks", [[], [Mark((0, 0), color="red")]])
def test_a_transparent_background(tmp_path, marks):
    w = LifeWidget("glider", width=12, height=12, cell_size=4, marks=marks)
    for name in ("a.png", "a.svg"):
        w.save(tmp_path / name, transparent=True)
    w.save(tmp_path / "a.gif", transparent=True, generations=4)
    seen = [
        p[14::4, 14::4, 3] > 0 for name in ("a.png", "a.gif") for p in pixels_of(tmp_path / name)
    ]
    assert np.array_equal(seen, [cells[3:, 3:] for cells in played(w, [0, 0, 1, 2, 3])])
    assert svg_at(tmp_path / "a.svg").find("{*}rect") is None


def test_a_comparison_saves_its_boards_and_their_differences(tmp_path):
    boards = [Board.random(seed=1, width=20, height=20, rule=rule) for rule in ("Life", "HighLife")]
    both = compare(*boards, labels=["ours", "<theirs>"], theme={"death": "red"}, cell_size=10)
    both.save(tmp_path / "a.svg", generations=[0, 9])
    assert texts_in(svg_at(tmp_path / "a.svg"))[1::2] == ["ours", "ours", "<theirs>", "<theirs>"]
    both.save(tmp_path / "a.gif", generations=[0, 9])
    differences = (boards[0].after(9).cells != boards[1].after(9).cells).sum()
    solid = [
        ndimage.label(ndimage.binary_erosion(where(frame, RED), np.ones((9, 9))))[1]
        for frame in pixels_of(tmp_path / "a.gif")
    ]
    assert solid == [0, differences] and differences
    with pytest.warns(UserWarning, match="comparison"):
        both.save(tmp_path / "a.html")
    with pytest.raises(LifeError, match=r"boards\[0\]"):
        both.save(tmp_path / "a.rle")


def test_lone_gliders_show_a_million_generations_on(tmp_path):
    LifeWidget(Board("acorn", boundary="infinite").after(10**6)).save(tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        small = np.array(image.convert("L").resize((400, 400), Image.Resampling.BOX))
    assert ndimage.label(small < 128)[1] >= 5  # the ash, and gliders in four directions


@pytest.mark.parametrize("size", [2, 5, 9])
def test_each_hexagon_is_where_its_cell_is(tmp_path, size):
    w = LifeWidget(seed=1, rule="B2/S34H", width=7, height=30, theme="classic")
    w.save(tmp_path / "a.png", cell_size=size)
    rows, cols = np.indices(w.cells.shape)
    y, x = ((rows + 0.5) * 3**0.5 / 2 + 0.15) * size, (cols + 0.5 + (29 - rows) / 2) * size
    found = pixels_of(tmp_path / "a.png")[0][np.rint(y).astype(int), np.rint(x).astype(int), 0]
    assert np.array_equal(found < 64, w.cells)


@pytest.mark.parametrize(
    ("name", "options", "says"),
    [
        ("a.png", {"generations": 5}, "range"),
        ("a.png", {"generations": []}, "empty"),
        ("a.png", {"generations": range(1000)}, "200"),
        ("a.png", {"generations": [-1]}, "starts at"),
        ("a.gif", {"generations": [1.5]}, "whole"),
        ("a.gif", {"generations": "5"}, "whole"),
        ("a.png", {"region": "all"}, '"pattern" or "view"'),
        ("a.png", {"region": (5, 5, 5, 9)}, "no cells"),
        ("a.png", {"region": (500, 5, 600, 9)}, "off the board"),
        ("a.png", {"overlay": "neighbors"}, "region="),
        ("a.png", {"overlay": "fates"}, "'fate'"),
        ("a.png", {"cell_size": 200}, "too large"),
        ("a.mp4", {"transparent": True}, "gif"),
        ("a.rle", {"region": "pattern"}, "region="),
        ("a.html", {"generations": 0}, "generations="),
    ],
)
def test_refusals_name_the_remedy_and_keep_the_old_file(tmp_path, name, options, says):
    (tmp_path / name).write_text("old")
    with pytest.raises(LifeError, match=says):
        LifeWidget("glider", width=300, height=300).save(tmp_path / name, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("transparent", [False, True])
def test_more_colours_than_a_palette_holds(transparent):
    colours = [f"#{i % 256:02x}{i // 256:02x}07" for i in range(303)]
    tones = np.array([[0, 255, 302]], np.uint16)
    pixels = np.array(coloured(tones, colours, transparent)).tolist()
    assert pixels == [[[0, 0, 7, 0 if transparent else 255], [255, 0, 7, 255], [46, 1, 7, 255]]]


def test_a_tube_is_drawn_no_wider_than_it_is(tmp_path):
    w = LifeWidget("glider", boundary="T0,6", theme="classic", cell_size=4)
    w.save(tmp_path / "a.gif", generations=[0, 40])
    frames = [cells_in(frame, 4) for frame in pixels_of(tmp_path / "a.gif")]
    assert [(len(frame), frame.sum()) for frame in frames] == [(6, 5)] * 2


def rule_30(generations, width):
    rows = [np.arange(width) == width // 2]
    while len(rows) < generations:
        rows.append(np.roll(rows[-1], 1) ^ (rows[-1] | np.roll(rows[-1], -1)))
    return np.array(rows)


def test_a_board_one_row_high_is_saved_as_a_diagram(tmp_path):
    rows = rule_30(300, 41)
    w = LifeWidget(rows[:1], rule=Rule.elementary(30), theme="classic", cell_size=2)
    w.step(60)
    for generations, wanted in [(None, rows[:61]), (range(0, 300, 3), rows[::3]), (9, rows[60:69])]:
        w.save(tmp_path / "a.png", generations=generations)
        assert np.array_equal(cells_in(pixels_of(tmp_path / "a.png")[0], 2), wanted)
    w.save(tmp_path / "a.gif", generations=[3, 4, 70, 71])  # it grows, and then scrolls
    wanted = [np.pad(rows[:n], ((0, 21 - n), (0, 0))) for n in (4, 5)] + [rows[50:71], rows[51:72]]
    assert np.array_equal([cells_in(frame, 2) for frame in pixels_of(tmp_path / "a.gif")], wanted)


def test_marks_on_a_diagram_are_on_the_present_row(tmp_path):
    w = LifeWidget(rule_30(1, 21), rule=Rule.elementary(30), marks=[Mark((0, 2), color="red")])
    w.step(5)
    w.save(tmp_path / "a.png", cell_size=20)
    marked = np.argwhere(where(pixels_of(tmp_path / "a.png")[0], RED))
    assert (marked.mean(axis=0) // 20).tolist() == [5, 2]


def test_a_recording_of_numbers_is_saved_to_its_end_on_one_scale(tmp_path):
    w = LifeWidget.from_frames(np.linspace(-1, 3, 36).reshape(3, 3, 4))
    w.save(tmp_path / "a.gif", cell_size=8)
    first, _, last = pixels_of(tmp_path / "a.gif")
    assert (first[0, 0, :3].tobytes().hex(), last[23, 31, :3].tobytes().hex()) == (
        "440154",
        "fde725",
    )
    w.save(tmp_path / "a.svg", generations=[0, 2])
    assert texts_in(svg_at(tmp_path / "a.svg"))[-2:] == ["-1", "3"]
    for options in ({"generations": 4}, {"overlay": "neighbors"}):
        with pytest.raises(LifeError, match=r"ends at generation 2|holds numbers"):
            w.save(tmp_path / "a.gif", **options)


def test_states_have_their_own_colours_and_a_strip_names_them(tmp_path):
    colours = [f"#{state:02x}8000" for state in range(256)]
    rule = Rule.from_function(lambda cells: cells, states=256, colors=colours)
    LifeWidget(np.arange(256).reshape(16, 16), rule=rule, cell_size=1).save(tmp_path / "a.gif")
    assert pixels_of(tmp_path / "a.gif")[0][..., 0].ravel().tolist() == list(range(256))
    rule = Rule.from_function(np.flip, states=3, names=["empty", "tree", "<fire>"])
    LifeWidget(np.eye(9, dtype=int), rule=rule).save(tmp_path / "a.svg", generations=[0, 1])
    assert texts_in(svg_at(tmp_path / "a.svg"))[-3:] == ["empty", "tree", "<fire>"]


def test_a_computer_without_fonts_still_gets_its_words(tmp_path, monkeypatch):
    monkeypatch.setattr(shapes, "_BOLD_FONTS", ("no such font.ttf",))
    shapes.font.cache_clear()
    w = LifeWidget("block", theme="dark", marks=[Mark((9, 9), "No fonts", color="navy")])
    w.save(tmp_path / "a.png")
    shapes.font.cache_clear()
    assert (pixels_of(tmp_path / "a.png")[0].min(axis=2) > 200).sum() > 20


def test_the_thumbnail_of_a_diagram_has_its_past():
    rows = rule_30(10, 41)
    w = LifeWidget(rows[:1], rule=Rule.elementary(30))
    w.step(9)
    png = base64.b64decode(w._repr_mimebundle_()[0]["image/png"])
    assert np.array_equal(pixels_of(io.BytesIO(png))[0][8::16, 8::16, 0] < 128, rows)
