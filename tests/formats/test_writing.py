import os
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, Pattern, Rule
from life_widget.formats import runlength
from tests.oracles import SAMPLES, as_dict, bgolly, boards, golly_cells, random_cells

SUFFIXES = [".rle", ".cells", ".lif", ".mc", ".rle.gz", ".mc.gz"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saved")


@given(boards(), st.sampled_from(SUFFIXES))
def test_cells_round_trip(folder, cells, suffix):
    Pattern(cells).save(folder / f"a{suffix}")
    assert Pattern(folder / f"a{suffix}") == Pattern(cells)


@given(
    st.data(),
    st.sampled_from(["Life", "B0/S8", "345/2/4", "23/3/256", "B2/S34H"]),
    st.sampled_from(["wrap", "dead", "klein", "infinite"]),
    st.sampled_from([".rle", ".mc"]),
    st.integers(0, 3),
)
def test_a_board_reopens_equal_at_the_same_generation(folder, data, rule, boundary, suffix, age):
    rule = "Life" if boundary == "infinite" else rule
    board = Board(data.draw(boards(Rule(rule).states)), rule=rule, boundary=boundary).after(age)
    board.save(folder / f"a{suffix}")
    reopened = Board(folder / f"a{suffix}")
    assert (reopened, reopened.generation) == (board, age)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_golly_reads_what_we_write(folder, suffix):
    cells = random_cells((40, 90))
    cells[10:14] = 0
    Pattern(cells).save(folder / f"a{suffix}")
    assert golly_cells(folder / f"a{suffix}", 0, "HashLife") == as_dict(cells)


@pytest.mark.parametrize("suffix", [".rle", ".mc"])
def test_golly_reads_our_states_and_positions(folder, suffix):
    path, cells = folder / f"a{suffix}", random_cells((20, 40), 200)
    Board(cells, rule="23/3/200").save(path)
    assert golly_cells(path, 0, "Generations") == as_dict(cells)
    plane = Board(boundary="infinite").placed("acorn", -70, 333)
    plane.save(path)
    assert Board(bgolly(path, 50, "HashLife", ".mc")) == plane.after(50)


@pytest.mark.parametrize("suffix", [".rle", ".cells", ".mc"])
def test_words_survive(folder, suffix):
    original = Pattern(
        "#N </b> é\n#O A & B\n#C x = 9, y = 9\n#C\n#C  [code]o![/code]\n"
        "x = 1, y = 1, rule = HighLife\no!"
    )
    original.save(folder / f"a{suffix}")
    copy = Pattern(folder / f"a{suffix}")
    assert (copy.name, copy.author, copy.rule) == ("</b> é", "A & B", Rule("HighLife"))
    assert copy.comments == original.comments == ("x = 9, y = 9", "", " [code]o![/code]")


WORDS = [
    *("Rule: B2/S", "!Rule: B2/S", "Name: N", " author : A", "2o$2o!", "x = 1, y = 1", "[M2]"),
    *("#Life 1.06", "#MCell", "xs4_33", "[[1, 1], [1, 1]]", "```", "`3o!`", "2k@!", "1,1,1", "##"),
    *("\u0645\u06cc\u200c\u0631\u0648\u062f", "\U0001f469\u200d\U0001f52c", "Ω", "> a", "R B2/S"),
]


@pytest.mark.parametrize("suffix", [".rle", ".cells", ".mc"])
@pytest.mark.parametrize("cells", ["bo$2bo$3o!", "3o!", "!"])
def test_no_words_change_what_a_file_opens_as(folder, cells, suffix):
    for words in WORDS:
        name = words.strip()
        original = Pattern(f"#N {name}\n#O {name}\n#C {words}\nx = 0, y = 0\n{cells}")
        original.save(folder / f"a{suffix}")
        copy = Pattern(folder / f"a{suffix}")
        assert (copy, copy.rule, copy.name, copy.author) == (original, None, name, name)
        assert copy.comments == (words,)
    assert Board("#N boundary = infinite\nx = 3, y = 1\n3o!").boundary == "wrap"


@pytest.mark.parametrize("rule", ["Life", "23/3/256"])
def test_rle_may_be_written_in_pieces_of_any_size(rule, monkeypatch):
    cells = random_cells((12, 9), Rule(rule).states).repeat(5, axis=1)
    cells[3:7] = 0
    board, whole = Board(cells, rule=rule), Pattern(cells).to_rle()
    for piece in (1, 7, 45, 100):
        monkeypatch.setattr(runlength, "PIECE", piece)
        assert Board(board.to_rle()) == board
        assert Pattern(cells).to_rle() == whole


def test_a_pattern_keeps_its_files_grid_and_generation(folder):
    for name in ("rle_torus.rle", "rle_cxrle_position.rle"):
        Pattern(SAMPLES / name).save(folder / "a.rle")
        before, after = Board(SAMPLES / name), Board(folder / "a.rle")
        assert (after, after.generation) == (before, before.generation)


@pytest.mark.parametrize(
    "text",
    [
        "#CXRLE Pos=1,-2 Gen=7\n#C boundary = infinite\nx = 2, y = 1, rule = B36/S23\n2o!\n",
        "[M2] (life_widget)\n#R B36/S23\n#G 7\n#C boundary = infinite\n"
        "$$$$$.**$\n4 0 0 1 0\n5 0 0 2 0\n6 0 3 0 0\n",
    ],
)
def test_files_that_users_have_saved_still_open(text):
    board = Board(text)
    assert (board.boundary, str(board.rule), board.generation) == ("infinite", "B36/S23", 7)
    assert board.bounds == (-2, 1, -1, 3)


@pytest.mark.parametrize("suffix", [".rle", ".mc"])
def test_a_grid_is_kept_without_claiming_a_rule(folder, suffix):
    pattern = Pattern("#MCell\n#BOARD 9x8\n#WRAP 0\n#L .A$..A$3A")
    pattern.save(path := folder / f"a{suffix}")
    assert (Pattern(path).rule, Board(path)) == (None, Board(pattern))
    assert (Board(path).width, Board(path).boundary) == (9, "dead")


def test_rle_is_tidy():
    assert Pattern([[0]]).to_rle() == "x = 0, y = 0\n!\n"
    assert Pattern([[1, 1, 0], [0, 0, 0], [0, 0, 1]]).to_rle() == "x = 3, y = 3\n2o2$2bo!\n"
    lines = Pattern(random_cells((9, 300), 99).repeat(12, 1)).to_rle().splitlines()[1:]
    assert all(len(line) <= 70 and not re.search(r"[\dp-y]$", line) for line in lines)


@pytest.mark.parametrize(
    ("board", "name", "words"),
    [
        (Board([[2]], rule="/2/3"), "a.cells", "only dead and live"),
        (Board([[2]], rule="/2/3"), "a.lif", "only dead and live"),
        (Board([[1]], rule=np.negative), "a.rle", "read back"),
        (
            Board([[1]], rule=Rule.from_kernel([[1] * 5], birth=[1], survival=[])),
            "a.mc",
            "read back",
        ),
        (Board([[1]]), "a.txt", r"\.rle"),
    ],
)
def test_a_refused_save_leaves_the_old_file(tmp_path, board, name, words):
    (tmp_path / name).write_text("old")
    with pytest.raises(LifeError, match=words):
        board.save(tmp_path / name)
    assert (tmp_path / name).read_text() == "old"


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.rle").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(LifeError, match="No space"):
        Pattern("glider").save(tmp_path / "a.rle")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "a.rle"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(LifeError, match="read-only"):
        Pattern("glider").save(path)
    assert path.read_text() == "old"
    path.chmod(0o640)
    Pattern("glider").save(path)
    assert (Pattern(path).population, path.stat().st_mode & 0o777) == (5, 0o640)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("missing/a.rle", "folder does not exist"),
        ("folder.rle", "is a folder"),
        ("loop.rle", "symbolic links"),
        ("file/a.rle", "Not a directory"),
        ("a" * 300 + ".rle", "too long"),
    ],
)
def test_what_the_system_refuses_is_a_life_error(tmp_path, name, words):
    (tmp_path / "folder.rle").mkdir()
    (tmp_path / "loop.rle").symlink_to("loop.rle")
    (tmp_path / "file").touch()
    with pytest.raises(LifeError, match=f"Cannot write.*{words}"):
        Pattern("glider").save(tmp_path / name)
    assert len(list(tmp_path.iterdir())) == 3
