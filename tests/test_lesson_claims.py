"""Each board of the lessons, the demos and the README does what is said of it."""

import re
from functools import reduce
from itertools import product
from operator import or_

import ipywidgets
import numpy as np
import pytest
from scipy import ndimage

from life_widget import Board, LifeWidget, Pattern, census, identify, patterns, settle
from life_widget.wrapping import unwrap
from tests.lessons import NOTEBOOKS, solved

EATER = patterns["eater 1"]


def choose(panel, *values):
    """Set a panel's controls, and return the widget that it then shows."""
    for control, value in zip(panel.children[0].children, values, strict=True):
        control.value = value
    return panel.children[-1]


def at_stops(widget, *claims):
    """The board at each stop of a tour. Each caption must make the claim that is to be tested."""
    boards = []
    for stop, claim in zip(widget.stops, claims, strict=True):
        assert claim in stop.text
        widget.generation = stop.generation
        boards.append(widget.board)
    widget.reset()
    return boards


def inside(board, top, left, bottom, right):
    return board[top:bottom, left:right]


def marked(widget, board):
    """The box or the cells that each label points to, at this board's generation."""
    marks = [
        (mark, unwrap(mark).box_at(board.generation, unwrap(board).grid)) for mark in widget.marks
    ]
    return {
        mark.text: {(box.top + r, box.left + c) for r, c in unwrap(mark).cells or ()} or tuple(box)
        for mark, box in marks
        if box
    }


def boxes(widget, board, text):
    """The boxes of all the marks that have this label."""
    marks = [unwrap(mark) for mark in widget.marks if mark.text == text]
    return [mark.box_at(board.generation, unwrap(board).grid) for mark in marks]


def meals(board, row, col):
    """For each of the next 600 generations, whether the eater with this corner is disturbed."""
    frames = board.run(600)[:, row : row + 4, col : col + 4]
    return (frames != frames[0]).any(axis=(1, 2))


def holds(board, box, name):
    return identify(Pattern(inside(board, *box))).name == name


@pytest.mark.slow
def test_every_python_control_says_so_and_leaves_the_board_its_own():
    shown = [each for path in NOTEBOOKS for each in solved(path.stem[:2]).shown.values()]
    panels = [each for each in shown if isinstance(each, ipywidgets.Box)]
    assert len(panels) == 10
    for panel in panels:
        _, note, widget = panel.children
        assert "need Python" in note.value
        assert widget.controls is True or {"play", "generation"} <= set(widget.controls)


def test_first_steps():
    shown = solved("01").shown
    assert identify(shown["rules"].board).name == "blinker"
    assert shown["python"].board.pattern == patterns["glider"]
    slider, _, diehard = shown["link"].children
    slider.value = 129
    assert diehard.population > 0 == diehard.board.after(1).population
    assert choose(shown["density"], 0.3).board.after(5).population > 300
    thick = choose(shown["density"], 0.9)
    thick.randomize()  # as the Random button does
    assert thick.cells.mean() == pytest.approx(0.9, abs=0.05)
    assert thick.board.after(5).population < 100


def test_the_zoo():
    shown = solved("02").shown
    assert shown["still"].board.after(1) == shown["still"].board
    assert identify(shown["oscillators"].board).period == 30
    wrapped, dead = shown["edges"].boards
    assert wrapped.after(200) == wrapped.shifted(50, 50)
    assert identify(dead.after(200).pattern).name == "block"
    assert shown["methuselah"].boundary == "infinite"
    assert "5,206" in solved("02").printed["settle"]
    assert "1,103" in solved("02").printed["settle"]
    assert "gun, period 30" in solved("02").printed["guns-identified"]
    assert "puffer, period 8" in solved("02").printed["guns-identified"]


def test_the_ships_never_touch_and_the_first_stops_at_the_finish():
    race = solved("02").shown["ships"]
    start, cells = race.board, race.board.live_cells
    lanes = [range(10), range(10, 26), range(26, 42)]
    ships = [Board({at for at in cells if at[0] in lane}, width=90, height=42) for lane in lanes]
    assert [identify(ship.pattern).speed.split()[0] for ship in ships] == ["c/2", "c/7", "c/10"]
    assert np.array_equal(start.run(1000), reduce(or_, (ship.run(1000) for ship in ships)))
    finish = at_stops(race, "spaceship wins, at c/2. The copperhead is last, at c/10")[0].generation
    assert [start.after(n)[:, 77].any() for n in (finish - 2, finish)] == [False, True]


def assert_is_the_tour_of_a_gun(tour, start, met, fired):
    bees = boxes(tour, start, "queen bee")
    assert [becomes_a_queen_bee(Pattern(inside(start, *box))) for box in bees] == [True, True]
    assert holds(met, marked(tour, met)["a new glider"], "glider")
    assert (start - fired).population == 0 and (fired - start).population == 5


def becomes_a_queen_bee(pattern):
    bee = Pattern(["OO..", "..O.", "...O", "...O", "...O", "..O.", "OO.."])
    frames = Board(pattern, width=40, height=30).run(15)
    windows = np.lib.stride_tricks.sliding_window_view(frames, bee.shape, axis=(1, 2))
    return any((windows == each.cells).all(axis=(3, 4)).any() for each in (bee, bee.flipped(1)))


def test_the_tour_of_the_gun():
    tour = solved("02").shown["gun"]
    start, met, fired, last = at_stops(
        tour, "Two queen bees", "is a glider", "five more cells", "every 30 generations, for ever"
    )
    assert_is_the_tour_of_a_gun(tour, start, met, fired)
    assert [holds(start, box, "block") for box in boxes(tour, start, "block")] == [True, True]
    for board in fired, fired.after(1), fired.after(63), last:
        assert holds(board, marked(tour, board)["the first glider"], "glider")
    assert last.after(3000).population == last.population + 5 * 100


def test_life_is_a_convolution():
    lesson = solved("03")
    for cell in ("animate", "trick"):
        assert lesson.shown[cell].board.after(8).pattern == patterns["glider"]
    life, thrifty = lesson.shown["bug"].boards
    assert life.after(1).live_cells != thrifty.after(1).live_cells
    assert lesson.shown["bug-check"].mistake == "updated in place"
    assert "Total: 40" in lesson.printed["scipy"]
    assert lesson.shown["masks"].population == 2


def test_order_from_chance():
    lesson = solved("04")
    assert lesson.names["ash_density"] < 0.1
    ash = [settle(choose(lesson.shown["three"], each)).board for each in (0.05, 0.4, 0.85)]
    assert ash[0].population < ash[1].population > ash[2].population
    assert float(lesson.printed["plateau"].split()[-1]) == pytest.approx(0.0287, abs=0.002)
    assert set(lesson.names["commonest"][:3]) == {"block", "blinker", "beehive"}
    assert re.findall(r"(\d+)%", lesson.printed["soup-search-run"]) == ["31", "28", "17"]
    assert "pulsar" in census(lesson.shown["soup-search-pulsar"].board).names.values()
    assert {identify(name).apgcode for name in ("toad", "beacon")} <= set(
        lesson.names["search"].seeds
    )
    original, flipped = lesson.shown["flip"].boards
    assert (original ^ flipped).population == 1
    assert (original.after(500) ^ flipped.after(500)).population > 200


def test_other_worlds():
    shown = solved("05").shown
    assert choose(shown["menu"], "Seeds").board.after(40).population > 600
    life, highlife = shown["highlife"].boards
    assert [highlife.after(n).population for n in (0, 12, 36)] == [12, 24, 48]
    assert life.after(12).population != 24
    assert shown["generations"].board.after(300).population > 100
    assert shown["kernel"].board.after(300).population > 100
    assert identify(shown["ship"].board, limit=1).displacement == (-1, 0)
    headings = [identify(board.after(64).pattern).displacement for board in shown["klein"].boards]
    assert headings == [(1, 1), (1, -1)]


def test_the_first_eater_eats_and_the_second_is_wrecked():
    after = solved("06").shown["eater"].board.after(80)
    assert Pattern(after[:, :28]) == EATER
    assert not np.array_equal(inside(after, 14, 44, 18, 48), EATER.cells)


@pytest.mark.parametrize(
    ("cell", "output", "table"),
    [("wire", (35, 48), [0, 1]), ("not", (39, 26), [1, 0]), ("and", (63, 76), [0, 0, 0, 1])],
)
def test_a_gates_caption_gives_the_output_that_is_on_show(cell, output, table):
    panel, (row, col) = solved("06").shown[cell], output
    for inputs, answer in zip(product([False, True], repeat=len(table) // 2), table, strict=True):
        widget = choose(panel, *inputs)
        assert widget.stops[-1].text.endswith(f" {answer}.")
        is_eating = meals(widget.board, row, col)
        assert is_eating.any() == is_eating[: widget.stops[-1].generation + 1].any() == answer
        assert widget.board.after(630) == widget.board.after(600)


def test_the_near_eater_has_swallowed_a_glider_when_the_wire_says_so():
    wire = choose(solved("06").shown["wire"], False)
    (stopped,) = at_stops(wire, "The near eater swallows each glider")
    eating = meals(wire.board, 14, 27)
    assert eating[: stopped.generation + 1].any() and eating[-30:].any()


@pytest.mark.parametrize(
    ("a", "b", "claim", "past_b", "at_spare"),
    [
        (False, False, "it feeds the spare eater", True, True),
        (False, True, "B wipes out the supply", False, False),
        (True, False, "the supply gets through and wipes out A", True, False),
        (True, True, "B wipes out the supply", False, False),
    ],
)
def test_how_far_the_and_gates_supply_gets(a, b, claim, past_b, at_spare):
    gate = choose(solved("06").shown["and"], a, b)
    (stopped,) = at_stops(gate, claim)
    assert stopped.run(30)[:, 32:38, 68:78].any() == past_b
    assert meals(gate.board, 63, 42)[: stopped.generation + 1].any() == at_spare


def test_the_streams_of_the_not_gate_meet_between_its_stops():
    gate = choose(solved("06").shown["not"], True)
    before, after = at_stops(gate, "about to meet", "Both are gone")
    assert [inside(board, 21, 30, 36, 50).sum() for board in (before, after)] == [10, 0]


def test_rule_30():
    lesson = solved("07")
    # The middle column is sequence A051023 of the OEIS.
    assert lesson.names["tosses"][:12].tolist() == [1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0]
    (last,) = at_stops(lesson.shown["thirty"], "The left side has regular stripes")
    rows = lesson.shown["thirty"].board.run(59)[:, 0]
    stripes = np.array([rows[n, 60 - n : 75 - n] for n in range(30, 60)])
    assert np.array_equal(stripes[4:], stripes[:-4])
    assert not any(np.array_equal(rows[30 + n :, 60], rows[30:-n, 60]) for n in range(1, 16))
    assert last.bounds == (0, 1, 1, 120)  # it has not yet wrapped round


@pytest.mark.parametrize("density", [0.5, 0.57, 0.6, 0.65])
def test_the_fire_crosses_when_the_quick_check_says_so(density):
    lesson = solved("07")
    frames = choose(lesson.shown["fire"], density).board.run(400)
    assert (frames[:, :, -1] == 2).any() == lesson.names["fire_crosses"](density, 1)
    assert not (frames[-1] == 2).any()


def test_wireworld():
    shown = solved("07").shown
    upper, lower = (shown["wire"].board.run(60)[:, row, 22] == 1 for row in (4, 8))
    assert upper.any() and not lower.any()
    blocked, passed = at_stops(shown["wire"], "touches three heads", "only the upper diode")
    assert marked(shown["wire"], blocked)["touches 3 heads"] == (8, 15, 9, 16)
    assert (blocked[8, 15], blocked.neighbors[8, 15]) == (3, 3)
    assert np.argwhere(passed[:, 16:] == 1)[:, 0].tolist() == [4]
    assert at_stops(shown["xor"], "Three came out") == [shown["xor"].board]
    assert (shown["xor"].board.run(23)[:, 7, 25] == 1).sum() == 3


def test_running_backwards():
    lesson = solved("08")
    pasts = lesson.shown["many"].boards
    assert len(set(pasts)) == 3 and {board.after(1) for board in pasts} == {pasts[0]}
    assert at_stops(lesson.shown["search"], "There it is") == [lesson.names["portrait"]]
    for index in range(0, 2**16, 999):
        board, child = lesson.names["boards"][index], lesson.names["children"][index]
        assert np.array_equal(Board(board).after(1).cells, child)
    assert lesson.printed["eden"] == "Its parent is None\n"
    eden = lesson.shown["eden"].board
    for generation in range(settle(eden.pattern).generation + 1):  # the edges play no part
        assert eden.after(generation).pattern == eden.pattern.after(generation)
    for cell, text in ("word", "LIFE"), ("name", "Ada"):
        assert at_stops(lesson.shown[cell], "you can read it")[0].pattern == Pattern.lettering(text)


def test_five_of_the_six_demos_are_tours():
    demos = [each for each in solved("de").shown.values() if isinstance(each, LifeWidget)]
    assert [bool(demo.marks) and len(demo.stops) > 3 for demo in demos] == [True] * 5 + [False]


def test_the_demo_of_the_rules():
    demo = solved("de").shown["rules"]
    start, one, four, last = at_stops(
        demo, "Survival takes 2 or 3", "Two cells died and two", "one cell down and one", "pattern"
    )
    assert marked(demo, start) == {}  # the class is asked first
    died, born = (start - one).live_cells, (one - start).live_cells
    assert [[start.neighbors[at] for at in cells] for cells in (died, born)] == [[1, 1], [3, 3]]
    assert marked(demo, one) == {"died: had 1": died, "born: had 3": born}
    assert (four, last) == (start.shifted(1, 1), start.shifted(3, 3))
    assert marked(demo, last) == {"where it began": start.bounds}


def test_the_demo_of_the_gun_and_the_eater():
    demo = solved("de").shown["gun"]
    start, met, fired, near, eaten, last = at_stops(
        demo,
        "two queen bees",
        "a glider",
        "as it began",
        "An eater",
        "whole again",
        "grow for ever",
    )
    assert_is_the_tour_of_a_gun(demo, start, met, fired)
    assert holds(near, marked(demo, near)["glider"], "glider")
    for board in near, eaten:
        assert holds(board, (27, 42, 31, 46), "eater 1")
    assert inside(near, 22, 36, 34, 50).sum() == EATER.population + 5
    assert Pattern(inside(eaten, 26, 40, 34, 50)) == EATER
    assert holds(eaten, marked(demo, eaten)["eater"], "eater 1")
    assert last.after(30) == last
    assert Pattern(start[:20]).after(3000).population == 36 + 5 * 100


def test_the_demo_of_the_r_pentomino():
    demo = solved("de").shown["pentomino"]
    start, early, glider, later, peak, settled, end = at_stops(
        demo,
        "only five cells",
        "no sign of settling",
        "A glider has formed",
        "keeps spreading",
        "highest: 319",
        "still lifes and blinkers",
        "six gliders fly on for ever. In all there are 116",
    )
    assert start.population == 5 < early.population < later.population
    assert inside(settled, *later.bounds).sum() < 116 - 6 * 5
    for board in glider, later:
        assert holds(board, marked(demo, board)["glider"], "glider")
    assert holds(later.after(4000), np.add((-20, 0, -17, 3), (-1000, 1000) * 2), "glider")
    assert peak.population == start.populations(1200).max() == 319
    assert (settle(start).generation, end.population) == (settled.generation, 116)
    moving = {code: n for code, n in census(end).counts.items() if not code.startswith("xs")}
    assert moving == {"xq4_153": 6, "xp2_7": 4}
    assert inside(settled, *demo.stops[3].region).sum() == 116 - 6 * 5  # all but the gliders


def test_the_demo_of_building_a_spaceship():
    demo = solved("de").shown["factory"]
    start, meeting, built, last = at_stops(
        demo, "Three gliders", "just the right place", "lightweight spaceship", "along a row"
    )
    gliders, _ = ndimage.label(start.cells, np.ones((3, 3)))
    assert [identify(Pattern(gliders == n)).name for n in (1, 2, 3)] == ["glider"] * 3
    assert start.population == meeting.population == 15
    first = Board(gliders == 1)
    assert ((start - first) | first.shifted(0, 1)).after(80).pattern != last.pattern
    for board in built, last:
        assert holds(board, marked(demo, board)["spaceship"], "lightweight spaceship")
        assert board.population == 9
    assert identify(last.pattern).displacement == (0, -2)


def test_the_demo_of_the_not_gate():
    demo = solved("de").shown["gate"]
    start, crossing, crossed, switched, last = at_stops(
        demo,
        "The input is on",
        "The two streams cross",
        "1 goes in, and 0 comes out",
        "switch the input off",
        "0 goes in, and 1 comes out",
    )
    assert [inside(board, 21, 30, 36, 50).sum() for board in (crossing, crossed)] == [10, 0]
    assert not meals(start, 39, 26).any()
    unswitched = start.after(switched.generation)
    assert (switched - unswitched).pattern == EATER
    assert last.after(330) == last.after(300)
    # The switch outlasts every meal, and no glider from the input gets past it.
    assert holds(switched, marked(demo, switched)["switch"], "eater 1")
    assert meals(switched, 21, 34)[-30:].any() and not meals(switched, 21, 34)[-30:].all()
    assert not last.run(300)[:, 28:, 42:].any()
    fed = meals(switched, 39, 26)
    assert switched.generation + fed.argmax() == last.generation and fed[-30:].any()
    assert "output: 0" in marked(demo, switched) and "output: 1" in marked(demo, last)


def test_the_readmes_gun_fires_for_ever():
    readme, names = (NOTEBOOKS[0].parents[1] / "README.md").read_text("utf-8"), {}
    exec("".join(re.findall(r"```python\n(.*?)```", readme, re.S)), names)
    board = names["w"].board
    assert board.after(3000).population == board.population + 5 * 100
