"""Boards as courses, puzzles, spreadsheets and other programs write them."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Pattern, Rule
from tests.oracles import SAMPLES, as_dict, boards, golly_cells, random_cells

FOLDER = SAMPLES / "boards"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
GLIDER = Pattern([[0, 1, 0], [0, 0, 1], [1, 1, 1]])
SHEET = np.pad(GLIDER.cells, ((0, 2), (1, 3)))


def drawn(cells, marks, gap=""):
    return [gap.join(marks[cell] for cell in row) for row in cells]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", EXPECTED)
def test_populations_agree_with_golly(name):
    board = Board(FOLDER / name)
    assert [board.after(n).population for n in range(7)] == EXPECTED[name]["populations"]


@settings(max_examples=150)
@given(
    boards(),
    st.sampled_from([".#", "-X", ".@", "01", "_*", " #", "-o", "·█", "□■"]),
    st.sampled_from(["", " ", "\t", ",", "; "]),
)
def test_any_usual_pair_of_marks(cells, marks, gap):
    cells = np.pad(cells, ((0, 1), (0, 2)))
    cells[-1, -1] = 1
    gap = "" if marks[0] == " " else gap
    rows = drawn(cells, marks, gap)
    assert Pattern("\n".join(rows)) == Pattern(cells)
    if gap in ("", " "):
        assert Board(rows) == Board(cells)


@pytest.mark.parametrize(
    "text",
    [
        *(str(SHEET.astype(kind)) for kind in (int, float, bool)),
        repr(SHEET),
        str(SHEET.tolist()),
        "grid = " + json.dumps(SHEET.astype(bool).tolist(), indent=2),
        "\n".join(map(str, SHEET.tolist())),
        str([list(row) for row in drawn(SHEET, " #")]),
        np.array2string(SHEET, max_line_width=10),
        "\n".join(["Day 18", *drawn(SHEET, ".#"), "What happens next?"]),
        "\n".join(["# a comment", *drawn(SHEET, ".#", " ")]),
        "\n".join(["#######", *drawn(SHEET, ".O")]),
        "\n".join(drawn(SHEET, ["", "x"], "\t")),
    ],
)
def test_a_picture_keeps_its_dead_border_on_a_board_of_its_size(text):
    assert Board(text) == Board(GLIDER)
    assert np.array_equal(Board(text, width=7, height=5).cells, SHEET)


def saved_by_numpy(**options):
    return lambda path: np.savetxt(path, SHEET, **options)


def typed(text):
    return lambda path: path.write_text(text)


@pytest.mark.parametrize(
    "save",
    [
        saved_by_numpy(),
        saved_by_numpy(fmt="%d", header="my board"),
        *(saved_by_numpy(fmt="%d", delimiter=mark) for mark in ",;\t"),
        saved_by_numpy(fmt='"%.1f"', delimiter=",", newline=",\r\n"),
        pd.DataFrame(SHEET).to_csv,
        lambda path: pd.DataFrame(SHEET).to_csv(path, index=False),
        lambda path: pd.DataFrame(SHEET > 0, columns=list("abcdefg")).to_csv(path, index=False),
        lambda path: pd.DataFrame(SHEET * 1.0).to_csv(path, sep=";", decimal=","),
        typed("\n".join(drawn(SHEET, ["", "1"], "\t"))),
        typed("\n".join(["My glider,,", ",,", ",".join("abcdefg"), *drawn(SHEET, "01", ",")])),
        typed("\n".join(["My glider;;;;;;", ";;;;;;", *drawn(SHEET, "01", ";"), ";;;;;;"])),
    ],
)
def test_a_grid_of_numbers_is_an_array(tmp_path, save):
    save(path := tmp_path / "grid.csv")
    assert Board(path) == Board(SHEET)
    assert Board(path, boundary="infinite") == Board(SHEET, boundary="infinite")
    assert Board().placed(path, 1, 1) == Board().placed(SHEET, 1, 1)


def test_a_grid_may_have_many_states_or_one_column(tmp_path):
    for cells in (random_cells((6, 9), 4), np.array([[1], [0], [1]]), np.array([[1, 0, 1]])):
        np.savetxt(tmp_path / "a.txt", cells)
        assert np.array_equal(Board(tmp_path / "a.txt", rule="345/2/4").cells, cells)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("XOX\nOOX\nXXX", "unclear whether 'X' or 'O' is alive"),
        ("⬛⬜\n⬜⬜", "unclear whether"),
        (".-.\n..-", "unclear whether"),
        ("X,O,X\nO,O,X", "unclear whether"),
        ("O..\n#..\nOOO", "Line 2.*'#'"),
        ("#Life 1.06\n0 0\n1 0\n2 0 <- the last one", "Line 4"),
        ("Here it comes: 0,1,0\n0,0,1\n1,1,1", "Line 1|no pattern"),
        ("010\n001\n" * 9 + "111 is the last row", "Line 19"),
        ("infinity,0,1\n0,0,1\n1,1,1", "Line 1: 'infinity'"),
        ("#DIV/0!,0,1\n0,0,1\n1,1,1", "Line 1: '#DIV/0!'"),
        ("0,1,0\n,,\n1,1,1", "blank line 2"),
        ("0,,1,0\n1,,1,1", "blank column 2"),
        ("CC.D\n" + "OO..\n" * 4, "Line 1: 'C'"),
        ("0 1\n1 0", "grid or x and y"),
        ("0 1 0\n0 1\n1 1 1", "Line 2.*2 cells"),
        ("0,1,0\n0,0.5,1\n1,1,1", "Line 2: '0.5'"),
        ("0,1,0\n0,-1,1\n1,1,1", "Line 2: '-1'"),
        (str(np.eye(40, dtype=int)), "left cells out"),
        (str(np.ones((2, 3, 3), int)), "several boards"),
        ("[[0, 1, 0],\n [0, 0, 1],", "cut short"),
        ("!Name: Glider\nsee the attachment", "'see the attachment' was not understood"),
        ("#Life 1.06\nsee the attachment", "not understood"),
        ("[M2]\nsee the attachment", "not understood"),
        ("#MCell 4.20\n.A.\n..A\nAAA", "Line 2.*#L"),
        ("x = 3, y = 3\n!\nbo$2bo$3o!", "no cells before"),
        ("x = 1, y = 1, rule = LifeSuper\npB!", "state 26"),
        ([".#.", "..#", "##"], "'##' has 2 cells"),
        ([".#.", ".?#"], r"Line 2: '\?'"),
        ({(1, 2, 3)}, r"\(row, col\)"),
        ({(1.5, 2)}, "whole number"),
    ],
)
def test_what_is_unclear_is_refused(source, words):
    with pytest.raises(LifeError, match=words):
        Board(source)


@pytest.mark.parametrize(
    "text",
    [
        "https://catagolue.hatsya.com/object/xq4_456/b36s23",
        "See [it](https://catagolue.appspot.com/object/xq4_456/b36s23) here.",
        "#GAME Life\n#RULE 23/36\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B36/S23Super\n.pA$B.M$AEG3!",
        "x = 3, y = 3, rule = HighLifeHistory\n.A$2BC$3E!",
    ],
)
def test_the_rule_comes_with_the_cells(text):
    assert (Pattern(text), Pattern(text).rule) == (GLIDER, Rule("HighLife"))


@pytest.mark.parametrize("size", ["x = 0, y = 0", "x = 3, y = 0", "x = 9, y = 3", "x = 8, y = 6"])
def test_cells_lie_on_a_grid_where_golly_puts_them(tmp_path, size):
    (path := tmp_path / "a.rle").write_text(f"{size}, rule = B3/S23:P8,7\n3o$o2bo$b3o!\n")
    for generations in (1, 6):
        assert as_dict(Board(path).after(generations)) == golly_cells(path, generations)


@pytest.mark.parametrize("code", ["EWYBaBZogAQZaIYQaICAAA", "Kx3Zp0qLm8Tb1Vc5Ye7RgA", "Kx3ZpA"])
def test_lopsided_map_rules_agree_with_golly(tmp_path, code):
    board = Board(np.pad(random_cells((8, 8)), 5), rule=f"MAP{code}")
    board.save(tmp_path / "a.rle")
    assert as_dict(board.after(3)) == golly_cells(tmp_path / "a.rle", 3)


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = Nope:T9,8\nbo$2bo$3o!",
        "x = 3, y = 3, rule = NopeHistory bo$2Bo$3o!",
        "!Rule: Nope\n.O\n..O\nOOO",
        "[M2]\n#R Nope\n.*$..*$***$\n4 1 0 0 0",
        "#MCell\n#GAME Weighted Life\n#RULE NW1,NN2\n#L .A$..A$3A",
        "xq4_456/nope",
    ],
)
def test_a_rule_argument_beats_an_unknown_rule(tmp_path, text):
    (path := tmp_path / "a.txt").write_text(text)
    with pytest.raises(LifeError):
        Board(path)
    for board in (Board(path, rule="HighLife"), LifeWidget(text, rule="HighLife").board):
        assert (board.pattern, board.rule) == (GLIDER, Rule("HighLife"))


@pytest.mark.parametrize("form", ['"{}"', "'{}'", " \u201c{}\u201d\n"])
def test_a_path_in_quotes(tmp_path, form):
    GLIDER.save(path := tmp_path / "my glider.rle")
    assert Pattern(form.format(path)) == Pattern.from_file(form.format(path)) == GLIDER
    with pytest.raises(LifeError, match="No such file"):
        Pattern(form.format("missing.rle"))
