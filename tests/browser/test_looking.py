"""The camera, the overlays, and comparisons."""

import numpy as np
from playwright.sync_api import expect

from life_widget import Board, Rule
from life_widget.render.themes import palette
from life_widget.render.tones import BIRTH, DEATH
from tests.browser.driver import eventually

LIGHT = palette("light")


def pixels(canvas, test):
    """How many pixels pass a test on their r, g and b."""
    return canvas.evaluate(
        f"""canvas => {{
            const {{width, height}} = canvas;
            const {{data}} = canvas.getContext("2d").getImageData(0, 0, width, height);
            let count = 0;
            for (let i = 0; i < data.length; i += 4) {{
                const r = data[i], g = data[i + 1], b = data[i + 2];
                if (data[i + 3] === 255 && ({test})) count++;
            }}
            return count;
        }}"""
    )


def shows_life(w):
    eventually(lambda: pixels(w.canvas, "r < 180") > 0, True)


def test_the_wheel_scrolls_the_page_until_the_board_has_focus(lab):
    w = lab.show("density=0")
    top = w.canvas.bounding_box()["y"]
    w.hover(10, 20)
    w.page.mouse.wheel(0, 30)
    eventually(lambda: round(top - w.canvas.bounding_box()["y"]), 30)
    assert lab.zoom() is None
    w.canvas.focus()
    w.hover(10, 20)
    w.page.mouse.wheel(0, -300)
    eventually(lambda: bool(lab.zoom()), True)
    w.tap(10, 20)
    w.tap(10, 24)
    lab.has_cells([(10, 20), (10, 22)])


def test_zoom_pan_and_fit_by_button_and_key(lab):
    w = lab.show("'glider', boundary='infinite'")
    w.click("Zoom out")
    lab.has("w.follow", False)
    start = lab.zoom()
    w.press("]", "]", "[", "]")
    eventually(lab.zoom, 4 * start)
    w.press(*["ArrowRight"] * 9)
    eventually(lambda: pixels(w.canvas, "r < 180"), 0)
    w.press("f")
    shows_life(w)
    lab.execute("w.step(10**6)")
    eventually(lambda: pixels(w.canvas, "r < 180"), 0)
    w.click("Fit")
    shows_life(w)
    w.click("Follow")
    lab.has("w.follow")
    lab.execute("w.step(10**30)")
    w.shows(10**30 + 10**6)
    shows_life(w)


def test_drawing_works_at_any_position(lab):
    w = lab.show("density=0, boundary='infinite'")
    lab.execute("w.look_at(2**80, -10**25, zoom=20); w.toggle(2**80 + 1, -10**25)")
    w.says("Population 1")
    w.canvas.click()
    lab.has("w.board.bounds", (2**80, -(10**25), 2**80 + 2, 1 - 10**25))


def test_a_lone_glider_never_vanishes(lab):
    w = lab.show("'glider', width=8192, height=8192")
    shows_life(w)
    lab.execute("w.boundary = 'infinite'; w.look_at(0, 0, zoom=1e-12); w.step(4)")
    w.shows(4)
    shows_life(w)


def test_the_plane_plays_at_millions_and_takes_a_typed_generation(lab):
    w = lab.show("'gun', boundary='infinite'")
    w.slider("Speed").fill("22")
    w.says("3M/s")
    w.click("Play")
    w.passes(2_000_000)
    w.root.get_by_role("button", name="Generation").click()
    w.page.keyboard.type("2^40\n")
    w.says("Population 183,251,938,004")


def test_the_edge_notice_continues_on_the_plane(lab):
    w = lab.show("'glider', width=12, height=12, playing=True, speed=60")
    w.says("reached the edge")
    w.click("Continue on the infinite plane")
    lab.has("(w.boundary, w.population, w.playing)", ("infinite", 5, True))


def test_counts_fates_and_reasons(lab):
    w = lab.show("np.pad([[1, 1, 1], [0, 1, 1]], ((0, 6), (0, 5)))", shape=(8, 8))
    plain = w.picture()
    w.open("View")
    w.click("Neighbours")
    lab.has("w.overlay", "neighbors")
    for cell, words in [
        ((0, 1), "alive with 4 neighbours: dies of overcrowding"),
        ((7, 1), "dead with 3 neighbours: is born"),
        ((0, 0), "alive with 2 neighbours: survives"),
    ]:
        w.hover(*cell)
        w.says(words)
    assert w.colour(7.3, 7.3) != w.colour(5.3, 5.3)  # outlined across both wrapped edges
    w.click("Fate")
    w.says("will be born")
    assert (w.colour(7, 1.26), w.colour(0, 1)) == (LIGHT[BIRTH], LIGHT[0])
    w.click("Nothing", "Tools")
    eventually(w.picture, plain)


def test_choosing_an_overlay_zooms_in_until_it_can_be_read(lab):
    w = lab.show("width=300, height=300")
    w.open("View")
    w.click("Neighbours")
    w.says("Point at a cell")
    eventually(lambda: (lab.zoom() or 0) > 10, True)


def test_the_lens_shows_the_engines_numbers_the_right_way_round(lab):
    kernel = [[1, 2, 0, 0, -3], [0, 0, 0, 4, 0], [0, 0, 0, 0, 9]]
    board = Board.random(
        width=9, height=9, seed=1, rule=Rule.from_kernel(kernel, birth=[1, 4], survival=[2])
    )
    rule = f"Rule.from_kernel({kernel}, birth=[1, 4], survival=[2])"
    w = lab.show(
        f"width=9, height=9, seed=1, rule={rule}, overlay='convolution', cell_size=30", shape=(9, 9)
    )
    w.hover(0, 0)
    w.settle()

    def table(name, part="span"):
        cells = w.root.get_by_role("group", name=name, exact=True).locator(part)
        return [int(text) for text in cells.all_inner_texts()]

    assert table("Kernel") == np.ravel(kernel).tolist()
    assert table("Counts") == board.neighbors[:5, :5].ravel().tolist()
    assert table("Next board") == board.after(1)[:5, :5].ravel().tolist()
    w.root.get_by_role("group", name="Counts").locator("span").nth(8).hover()
    w.settle()
    by_hand = np.dot(table("Board", ".lw-window"), table("Kernel"))
    assert [by_hand] == table("Counts", ".lw-focus") == [board.neighbors[1, 3]]


def test_objects_are_labelled(lab):
    w = lab.show("'pulsar'")
    lab.execute("w.place('loaf', -2, 5)")
    w.page.evaluate(
        """() => {
            window.written = new Set();
            const { fillText } = CanvasRenderingContext2D.prototype;
            CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
                written.add(text);
                fillText.call(this, text, ...rest);
            };
        }"""
    )
    w.open("View")
    w.click("Objects")
    eventually(lambda: w.page.evaluate("[...written].sort()"), ["loaf", "pulsar"])


def test_compare_plays_in_lock_step_and_marks_differences(lab):
    lab.run("a = Board.random(seed=1)\nw = compare(a, Board(a, boundary='dead'))\nw")
    w = lab.widget()
    expect(w.root.locator("figcaption").last).to_contain_text("0 different")
    w.click("Play")
    w.passes(5)
    w.click("Pause")
    lab.has("w.playing", False)
    generation, other = lab.value("[board.generation for board in w.boards]")
    w.shows(other)
    start = Board.random(seed=1)
    wrap, dead = (
        start.after(generation).cells,
        Board(start, boundary="dead").after(generation).cells,
    )
    w.says(f"{(wrap != dead).sum():,} different")
    w.says("alive only here")
    row, col = np.argwhere(dead > wrap)[0].tolist()
    assert w.colour(row, col, w.root.locator("canvas").last) == LIGHT[DEATH]
