"""Each tool, on a wrapped board and on the infinite plane."""

from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from life_widget import Board, LifeWidget, Pattern, patterns
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND
from tests.browser.driver import eventually
from tests.oracles import SAMPLES, as_dict, golly_cells, live

ELL = [(10, 10), (11, 10), (12, 10), (12, 11)]
EMPTY = palette("light")[BACKGROUND]


@pytest.fixture(params=["wrap", "infinite"])
def w(lab, request):
    """A blank board that shows rows 0 to 49 and columns 0 to 79, whatever its edges."""
    w = lab.show(f"density=0, boundary={request.param!r}")
    if request.param == "infinite":
        lab.execute("w.place('block', 24, 39); w.fit(); w.follow = False; w.undo()")
        assert lab.header()["camera"] == {"box": ["0", "0", "50", "80"]}
    w.hover(0, 0)
    eventually(
        lambda: w.hover(1, 1) or w.hover(0, 0) or "row 0, col 0" in w.root.inner_text(), True
    )
    return w


def with_ell(lab, w):
    lab.execute(f"w.set_cells({ELL})")
    w.says("Population 4")
    w.open("Edit")
    w.click("Select")
    w.drag((10, 10), (12, 12))
    lab.has("str(w.selection)", "O.\nO.\nOO")


def stamp(w, name):
    w.open("Patterns")
    w.root.get_by_label("Search patterns").fill(name)
    w.click(name)


def test_a_gun_an_eater_and_back_again(lab, tmp_path):
    w = lab.show("density=0")
    stamp(w, "Gosper glider gun")
    w.tap(6, 20)
    gun = Board().placed("Gosper glider gun", 2, 2)
    lab.has_cells(live(gun))
    eater = patterns["eater"].rotated(1)
    w.paste(eater.to_rle())
    w.says("eater 1: click to place")
    w.press(">")
    row, col = next(
        (25, col)
        for col in range(30, 50)
        if (fed := gun.placed("eater", 25, col)).after(270) == fed.after(300) == fed.after(330)
        and live(fed.after(300)) >= live(Board().placed("eater", 25, col))
    )
    w.tap(row + 2, col + 2)
    w.root.get_by_role("button", name="Generation").click()
    w.page.keyboard.type("300\n")
    w.shows(300)
    expected = gun.placed("eater", row, col).after(300)
    lab.has_cells(live(expected))
    w.press("Control+z", "Control+z")
    lab.has("(w.population, w.generation)", (0, 0))
    w.press("Control+Shift+z", "Control+y")
    w.shows(300)
    w.press("Control+c")
    w.says("Copied")
    (tmp_path / "copied.rle").write_text(w.clipboard())
    assert golly_cells(tmp_path / "copied.rle", 307) == as_dict(expected.after(7))


def test_draw_undo_and_redo(lab, w):
    w.drag((3, 3), (3, 5), (5, 5))
    w.tap(9, 9)
    w.open("Edit")
    w.click("Undo")
    lab.has("w.population", 5)
    w.click("Undo")
    lab.has("w.population", 0)
    w.click("Redo")
    lab.has_cells([(3, 3), (3, 4), (3, 5), (4, 5), (5, 5)])


def test_move_rotate_and_flip_a_selection(lab, w):
    with_ell(lab, w)
    w.drag((11, 11), (21, 31))
    lab.has_cells([(row + 10, col + 20) for row, col in ELL])
    box = np.array([[1, 0, 0], [1, 0, 0], [1, 1, 0]])
    for name, turn in [
        ("Rotate left", np.rot90),
        ("Flip sideways", np.fliplr),
        ("Rotate right", lambda cells: np.rot90(cells, -1)),
        ("Flip upside down", np.flipud),
    ]:
        w.click(name)
        box = turn(box)
        lab.has("w[20:23, 30:33].tolist()", box.tolist())
    w.press("Alt+ArrowDown", "Escape")
    lab.has("(w[21:24, 30:33].tolist(), w.selection)", (box.tolist(), None))


def test_copy_cut_erase_and_fill_a_selection(lab, w):
    with_ell(lab, w)
    lab.execute("w.toggle(40, 40)")
    for name in ("Copy", "Cut"):
        w.copy_to_clipboard("")
        w.click(name)
        eventually(lambda: w.clipboard().endswith("o$o$2o!\n"), True)
    lab.has_cells([(40, 40)])
    w.drag((20, 20), (29, 29))
    w.click("Fill")
    lab.has("5 < w.selection.population == w.population - 1")
    w.click("Erase")
    lab.has_cells([(40, 40)])
    w.press("Control+a", "Control+x")
    lab.has_cells([])


def test_a_stamp_has_a_ghost_and_turns(lab, w):
    stamp(w, "lightweight spaceship")
    w.hover(20, 30)
    assert w.colour(20, 30) != EMPTY and lab.value("w.population") == 0
    w.click("Rotate right")
    w.press("h")
    w.tap(20, 30)
    ship = patterns["lwss"].rotated(-1).flipped(1)
    lab.has_cells(live(Board().placed(ship, 18, 28)))
    w.press("Escape")
    w.tap(0, 0)
    lab.has("w.population", 10)


def test_pan_tool(lab, w):
    w.open("Edit")
    w.click("Zoom in", "Pan")
    w.drag((25, 40), (35, 60))
    w.click("Draw")
    w.tap(25, 40)
    lab.has_cells([(20, 30)])


def test_the_keyboard_draws_and_selects(lab, w):
    w.hover(4, 4)
    w.press("Shift+ArrowRight", "x", "Shift+ArrowRight", "x", "Shift+ArrowDown", "x")
    lab.has_cells([(4, 4), (4, 5), (5, 5)])
    expect(w.root.get_by_role("status")).to_contain_text("Row 5, column 5: alive")
    w.press("s", "x", "Shift+ArrowUp", "x")
    lab.has("str(w.selection)", "O\nO")
    w.press("Delete")
    lab.has_cells([(4, 4)])


def test_keys_act_on_the_selection_that_is_being_marked(lab):
    w = lab.show("density=0")
    lab.execute("w.set_cells([(4, 4), (4, 5), (4, 6), (30, 30)])")
    w.press("s")
    w.drag((29, 29), (31, 31))
    w.hover(4, 4)
    w.press("Shift+ArrowRight", "x", "Shift+ArrowRight", "Control+c")
    eventually(lambda: w.clipboard().endswith("\n2o!\n"), True)
    w.press("Delete")
    lab.has_cells([(4, 6), (30, 30)])


def test_a_key_straight_after_select_all_waits_for_a_slow_kernel(lab, w):
    lab.execute(f"w.set_cells({ELL})")
    w.says("Population 4")
    with lab.busy():
        w.press("Control+a", "Alt+ArrowDown")
        assert w.colour(10, 11) != EMPTY == w.colour(20, 20)
    lab.has_cells([(row + 1, col) for row, col in ELL])


def test_a_click_leaves_follow_on_and_the_view_holds_still_under_the_pen(lab):
    w = lab.show("'lwss', boundary='infinite', playing=True, speed=100")
    w.hover(3, 3)
    w.page.mouse.down()
    w.hover(3, 4)
    w.settle()
    place = w.root.locator(".lw-place").inner_text()
    w.passes(w.generation + 150)  # by when the ship has left the first view
    w.page.mouse.move(*np.add(w.point(3, 4), 1))
    w.settle()
    assert w.root.locator(".lw-place").inner_text() == place
    w.page.mouse.up()
    w.press("p")
    w.hover(9, 9)
    w.page.mouse.down()
    w.page.mouse.move(*np.add(w.point(9, 9), 2))
    w.page.mouse.up()
    w.click("Pause")
    lab.has("(w.playing, w.follow)", (False, True))


def test_escape_takes_back_what_was_typed_in_a_setting(lab):
    w = lab.show("seed=1")
    w.open("Settings")
    for role, name, typed in (("textbox", "Width", "1"), ("textbox", "Rule", "B3/S2")):
        box = w.root.get_by_role(role, name=name, exact=True)
        before = box.input_value()
        box.select_text()
        box.press_sequentially(typed)
        box.press("Escape")
        expect(box).to_have_value(before)
    w.page.keyboard.press("Escape")
    expect(w.root.get_by_role("tablist")).to_be_hidden()
    w.click("Step")
    lab.has("w.board == Board.random(seed=1).after(1)")


def test_pasting(lab, w):
    w.paste("What a nice day")
    w.says("There is no pattern in 'What a nice day'")
    assert not lab.header()["canUndo"]
    w.paste("x = 100, y = 1, rule = B36/S23\n100o!")
    lab.has("(w.rule, w.population, w.width in (132, None))", ("B36/S23", 100, True))
    w.paste("#N <i>mine</i>\nx = 1, y = 1, rule = Seeds\no!")
    w.says("<i>mine</i> was made for the rule Seeds")
    w.click("Switch to Seeds")
    lab.has("(w.rule, w.population)", ("B2/S", 100))
    assert lab.page.locator(".jp-Cell").count() == 1


def test_a_pattern_too_large_to_place_can_be_opened(lab):
    w = lab.show("'glider'")
    w.paste("x = 100, y = 1\n100o!")
    w.says("100 wide and 1 high, which does not fit")
    expect(w.button("Done")).to_be_hidden()
    w.click("Open it on a larger board")
    lab.has("(w.population, w.width)", (100, 132))


def test_a_function_is_left_out_of_rle_and_its_failure_is_not_blamed_on_the_zoom(lab):
    w = lab.show("'glider', rule=lambda cells: 1 / 0, overlay='fate'")
    w.says("This overlay cannot be shown here")
    w.open("Edit")
    with w.page.expect_download() as download:
        w.click("Download RLE")
    w.says("without the rule")
    assert "x = 3, y = 3\n" in Path(download.value.path()).read_text()


def test_a_rule_is_offered_only_while_its_stamp_is_in_hand_and_hides_no_error(lab):
    w = lab.show("'glider'")
    offer = w.button("Switch to Star Wars")
    for end_it in (lambda: w.press("Escape"), lambda: lab.execute("w.rule = 'Star Wars'")):
        w.paste("x = 3, y = 1, rule = 345/2/4\nABC!")
        expect(offer).to_be_visible()
        w.tap(3, 3)
        w.says("has more states than Life")
        w.click("Dismiss")
        expect(offer).to_be_visible()
        end_it()
        expect(offer).to_be_hidden()


def test_a_dragged_selection_does_not_turn_and_escape_puts_it_back(lab, w):
    with_ell(lab, w)
    w.hover(11, 11)
    w.page.mouse.down()
    w.hover(30, 30)
    w.press(">", "Escape")
    w.hover(31, 31)
    w.page.mouse.up()
    w.press("Alt+ArrowDown")
    lab.has_cells([(row + 1, col) for row, col in ELL])


def test_files_in_and_out(lab, tmp_path):
    w = lab.show("density=0")
    w.open("Edit")
    large = tmp_path / "large.rle"  # more than one websocket message can hold
    large.write_text("x = 3, y = 1, rule = B3/S23:T30,20\n" + " " * 11_000_000 + "3o!")
    with w.page.expect_file_chooser() as chooser:
        w.click("Open file")
    chooser.value.set_files(large)
    lab.has("(w.width, w.population)", (30, 3))
    with w.page.expect_download() as download:
        w.click("Download RLE")
    assert Board(Path(download.value.path())) == Board(large)
    w.click("Copy as Python")
    w.says("Paste it into a cell")
    assert eval(w.clipboard(), {"LifeWidget": LifeWidget}).board == Board(large)
    w.click("Copy RLE")
    eventually(lambda: w.clipboard().startswith("#CXRLE"), True)
    w.click("Clear")
    dropped = w.page.evaluate_handle(
        """bytes => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "a.gz"));
            return data;
        }""",
        list((SAMPLES / "rle_compressed.rle.gz").read_bytes()),
    )
    w.canvas.dispatch_event("drop", {"dataTransfer": dropped})
    lab.has("str(Pattern(w))", str(Pattern("diehard")))


def test_a_lessons_palette_comes_first(lab):
    w = lab.show("density=0, palette={'<b>dot</b>': [[1]], 'row': '3o!'}")
    w.click("Tools", "<b>dot</b>")
    w.tap(3, 3)
    lab.has_cells([(3, 3)])
    lab.execute("w.palette = ['toad']")
    expect(w.root.get_by_role("group", name="This lesson").get_by_role("button")).to_have_text(
        ["toad"]
    )


def test_settings(lab):
    w = lab.show("playing=True")
    w.open("Settings")
    w.click("Born with 6 neighbours", "Survives with 2 neighbours")
    lab.has("(w.rule, w.playing)", ("B36/S3", True))
    w.root.get_by_label("Named rule").select_option("Star Wars")
    rule = w.root.get_by_role("textbox", name="Rule", exact=True)
    expect(rule).to_have_value("345/2/4")
    rule.fill("B9")
    rule.press("Enter")
    w.says("has only 8")
    w.root.get_by_label("Edges").select_option("klein")
    for name, value in (("Width", "30"), ("Height", "20")):
        w.root.get_by_label(name).fill(value)
        w.root.get_by_label(name).press("Enter")
    lab.has("(w.rule, w.boundary, w.cells.shape)", ("Star Wars", "klein", (20, 30)))
    w.slider("Soup density").fill("95")
    w.click("Pause", "Random")
    lab.has("w.population > 520")
    w.click("Clear")
    w.open("Edit")
    w.root.get_by_label("State to draw").select_option(index=3)
    w.shape = (20, 30)
    w.tap(2, 2)
    lab.has("int(w[2, 2])", 3)


def test_a_hexagonal_board_is_clicked_where_it_is_drawn(lab):
    w = lab.show("width=5, height=5, density=0, rule='B2/S34H'", shape=(5, 7))
    for row, place in ((0, 2), (4, 0), (2, 3)):  # each row lies half a cell left of the last
        w.tap(row, place)
        assert w.colour(row, place) != EMPTY
    lab.has_cells([(0, 0), (4, 0), (2, 2)])
