"""Boards as people save them: size lines, coordinates, JSON, .npy, and states in digits."""

import gzip
import io
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Pattern
from life_widget.formats.reading import read_file
from tests.oracles import SAMPLES, boards, random_cells

pytestmark = pytest.mark.filterwarnings("error", "ignore:Deprecated in traitlets")

FOLDER = SAMPLES / "saved"
GLIDER, TUB = [".O.", "..O", "OOO"], [".O.", "O.O", ".O."]
RIGHT = {
    "size_then_digits.txt": GLIDER,
    "size_then_spaced.txt": GLIDER,
    "size_then_picture.txt": GLIDER,
    "count_then_pairs.txt": TUB,
    "xy_heading.csv": TUB,
    "pairs_semicolons.csv": TUB,
    "pairs.json": TUB,
    "pairs_block.json": ["OO", "OO"],
    "points.json": TUB,
    "pixels_small.png": GLIDER,
    "pixels_large.png": GLIDER,
    "board.npy": GLIDER,
}
# A glider that is unlike its mirror image in the diagonal, so that swapped axes show.
PLACES = [(2, 11), (3, 12), (4, 10), (4, 11), (4, 12)]


def listed(form, *heading):
    return "\n".join([*heading, *(form.format(y=y, x=x) for y, x in PLACES)])


def saved_by_numpy(array, **options):
    np.savetxt(file := io.StringIO(), array, **options)
    return file.getvalue()


def npy_of(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


@pytest.mark.parametrize("name", RIGHT)
def test_samples(name):
    assert Board(FOLDER / name).pattern == Pattern.from_file(FOLDER / name) == Pattern(RIGHT[name])


@settings(max_examples=150)
@given(
    boards(),
    st.sampled_from(["{h} {w}", "{w},{h}", "{w}x{h}", "{h}\n{w}", "{h}", "Glider\n{h} {w}\n"]),
    st.sampled_from([("01", ""), ("01", " "), ("01", ","), (".*", ""), (".#", " ")]),
)
def test_a_size_line_is_left_out(cells, size, style):
    cells = np.pad(cells, ((1, 1), (1, 3)))
    cells[0, 0] = 1
    marks, gap = style
    text = "\n".join(gap.join(marks[cell] for cell in row) for row in cells)
    assert Board(size.format(h=len(cells), w=len(cells[0])) + "\n" + text) == Board(text)


@pytest.mark.parametrize(
    "text",
    [
        *(listed("{x}" + gap + "{y}") for gap in (",", ", ", ";", "\t", "  ", "|", ":")),
        *(listed("{y},{x}", names) for names in ("row,col", "Row, Column", "y,x", "r,c", "i,j")),
        listed("{x} {y}", "X Y"),
        listed('"{y}";"{x}"', '"row";"col"'),
        listed("({x}, {y})"),
        listed("{x} {y}", "My glider"),
        listed("{x} {y}", "5"),
        listed("{x},{y}", "5,"),
        listed("{x} {y}", "20 20", "5"),
        listed("{x} {y}", "20 20 5"),
        listed("{y},{x}", "5", "row,col"),
        listed("{y},{x},,", "My glider,,,", ",,,", "row,col,,"),
        listed("{y},{x},1", "row,col,alive", "9,9,0"),
        saved_by_numpy(np.fliplr(PLACES)),
        saved_by_numpy(PLACES, header="row col"),
        saved_by_numpy(PLACES, header="row,col", delimiter=",", fmt="%.1f", comments=""),
        pd.DataFrame(PLACES, columns=["row", "col"]).to_csv(),
        pd.DataFrame(PLACES, columns=["row", "col"]).to_json(orient="records"),
        json.dumps([[x, y] for y, x in PLACES]),
        json.dumps({"size": [20, 20], "cells": [[x, y] for y, x in PLACES]}, indent=2),
        "// exported today\n"
        + json.dumps({"board": {"live": [{"x": x, "y": y} for y, x in PLACES]}}),
        json.dumps({"name": "x", "grid": [[0, 1, 0], [0, 0, 1], [1, 1, 1]]}),
        json.dumps({"rows": GLIDER, "tags": ["small"]}),
        f"```json\n{json.dumps(GLIDER)}\n```",
    ],
)
def test_coordinates_and_json(text):
    assert Board(text).pattern == Pattern(GLIDER)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (FOLDER / "pairs_first_damaged.csv", "Line 1: .*n/a"),
        (FOLDER / "board.xlsx", "Save it as CSV"),
        *((listed("{x},{y}") + f"\n{bad}", "Line 6") for bad in ("7", "7,", "7,lost", "NA,NA")),
        *((listed("{x},{y}", "x,y", bad), "Line 2") for bad in ("1,2,3", "1.5,2", "oops", ",3")),
        (listed("{x} {y}", "lost 4"), "Line 1"),
        (listed("{x},{y}", "down,across"), "Line 1"),
        (listed("{x},{y},3", "x,y,z"), "This has 'x, y, z'"),
        (listed("{x} {y}", "6"), "Line 1: .*5 rows of 2"),
        (listed("{x} {y}", "20 20"), "size or a live cell"),
        (listed("{x},{y}", "20,20", "x,y"), "Line 1: .*above the heading"),
        (listed("{x},{y}") + '\n"3,4\n5,6', "Line 7"),
        ("4 3\n010\n001\n111", "Line 1: .*3 rows of 3"),
        ("10\n" + "0100000000\n" * 9, "Line 1: .*9 rows of 10"),
        ("0 1\n0 0 1\n1 1 1", "Line 1: .*2 cells"),
        ('{"live": [[3, 4], [4, null]]}', "None"),
        ('{"live": [[3, 4], [4, 3]', "cut short"),
        ('{"cells": [[0, 1], [1, 1]]}', "grid or x and y"),
        ('{"before": [[3, 4]], "after": [[4, 3]]}', "one list"),
        (npy_of(np.array([{}], object)), "Python objects"),
        (npy_of(np.eye(9))[:-9], "cut short"),
        (npy_of(np.eye(9))[:20], "cut short"),
    ],
)
def test_damage_and_doubt_are_refused(source, words):
    with pytest.raises(LifeError, match=words):
        Board(source)


def test_a_first_row_that_counts_up_is_cells_if_the_rule_has_those_states():
    text, cells = "1,2,3\n0,1,0\n1,0,0", [[1, 2, 3], [0, 1, 0], [1, 0, 0]]
    assert Board(text, rule="WireWorld").cells.tolist() == cells
    (w := LifeWidget(rule="WireWorld")).load(text)
    assert w.cells.tolist() == cells
    assert Board(text).cells.tolist() == cells[1:]
    with pytest.raises(LifeError, match="heading or cells"):
        Pattern(text)  # which has no rule to tell by
    wide = random_cells((4, 12), 4)
    text = pd.DataFrame(wide).to_csv(index=False)
    assert np.array_equal(Board(text, rule="WireWorld").cells, wide)
    with pytest.raises(LifeError, match="heading or cells"):
        Board(text, rule="23/3/99")


def test_two_columns_of_states_are_not_taken_for_coordinates():
    assert Board(",3,3,\n,1,2,", rule="WireWorld").cells.tolist() == [[0, 3, 3, 0], [0, 1, 2, 0]]
    with pytest.raises(LifeError, match="grid or x and y"):
        Board("3,3\n1,2", rule="WireWorld")


def test_wireworld_is_written_in_digits():
    loop = Pattern(np.array([[2, 1, 3, 3, 3, 3], [3, 0, 0, 0, 0, 3], [3, 3, 3, 3, 3, 3]]))
    for source in (FOLDER / "wire_digits.txt", "213333\n3....3\n333333", "213333\n3    3\n333333"):
        assert Board(source, rule="WireWorld").pattern == loop
    for source in (
        FOLDER / "wire_letters.txt",
        FOLDER / "wire_owen.txt",
        "tH##\n#..#",
        "tHtH" + "\nwwww",
    ):
        with pytest.raises(LifeError, match=r"1 for .*head"):
            Board(source, rule="WireWorld")


def test_npy_is_the_array_itself(tmp_path):
    cells = random_cells((5, 8), 4)
    for content in (npy_of(cells), npy_of(cells * 1.0), gzip.compress(npy_of(cells.T.copy().T))):
        assert Board(content, rule="WireWorld") == Board(cells, rule="WireWorld")
    np.save(path := tmp_path / "a.npy", channels := np.full((2, 3, 4), 0.5, np.float32))
    np.testing.assert_array_equal(read_file(path), channels, strict=True)


def test_npy_is_saved(tmp_path):
    path, frames = tmp_path / "a.npy", np.random.default_rng(0).random((2, 4, 5))
    for subject in (
        Board("glider", width=9, height=6, boundary="wrap").after(3),
        Board("acorn", boundary="infinite").after(9),
        LifeWidget(random_cells((5, 8), 4), rule="WireWorld"),
        LifeWidget.from_frames(frames),
        Pattern("glider"),
    ):
        subject.save(path)
        np.testing.assert_array_equal(np.load(path), subject.cells, strict=True)
