"""The first view's controls, against a real kernel."""

import time

from playwright.sync_api import expect

from life_widget import Board
from life_widget.render.themes import palette
from life_widget.render.tones import AGE, BACKGROUND, DYING, GRID, MATURE, TRAIL
from tests.browser.driver import eventually

LIGHT, DARK = palette("light"), palette("dark")


def test_play_leaves_the_kernel_free_and_pause_stops_where_python_agrees(lab):
    w = lab.show("seed=1, speed=60")
    for _ in range(3):
        w.click("Play")
        w.passes(w.generation + 10)
        assert lab.value("w.playing")
        w.click("Pause")
        w.settle()
        stopped = w.generation
        lab.has("(w.playing, w.generation)", (False, stopped))
        w.shows(stopped)
    w.says(f"Population {Board.random(seed=1).after(stopped).population:,}")


def test_step_back_reset_random_and_clear(lab):
    w = lab.show("seed=1")
    w.click("Step", "Step", "Step")
    w.shows(3)
    w.click("Back")
    w.shows(2)
    w.says("Generation 2")
    w.click("Reset")
    w.shows(0)
    assert lab.value("w.board == Board.random(seed=1)")
    w.click("Random")
    lab.has("w.board != Board.random(seed=1) and 1000 < w.population < 1400")
    w.click("Play", "Clear")
    lab.has("(w.population, w.playing)", (0, False))
    w.says("Click or drag")


def test_the_speed_slider_runs_from_one_to_no_limit(lab):
    w = lab.show()
    w.slider("Speed").press("Home")
    lab.has("w.speed", 1)
    w.slider("Speed").press("End")
    lab.has("w.speed == float('inf')")
    w.click("Play")
    w.passes(10)
    lab.execute("w.pause(); w.speed = 30")
    w.says("30/s")


def test_scrubbing_crosses_an_edit_and_an_edit_in_the_past_drops_the_future(lab):
    w = lab.show("'block'")
    lab.execute("w.step(50); w.place('tub', 0, 0); w.step(50)")
    w.shows(100)
    slider = w.slider("Generation")
    box = slider.bounding_box()
    slider.click(position={"x": box["width"] * 0.75, "y": 10})  # on the population graph
    lab.has("70 < w.generation < 80 and w.population", 8)
    assert w.root.locator(".lw-graph path").last.get_attribute("d").count("L") == 100
    slider.fill("49")
    w.says("Population 4")
    w.tap(40, 40)
    expect(slider).to_have_attribute("max", "49")


def test_click_toggles_and_a_fast_drag_is_unbroken(lab):
    w = lab.show("density=0")
    w.tap(3, 4)
    lab.has_cells([(3, 4)])
    w.tap(3, 4)
    w.drag((10, 10), (10, 30), (15, 35))
    slope = [(10 + i, 30 + i) for i in range(1, 6)]
    lab.has_cells([(10, col) for col in range(10, 31)] + slope)
    w.drag((10, 30), (10, 0))
    lab.has_cells(slope)


def test_drawing_while_playing(lab):
    w = lab.show("density=0, rule='B/S012345678', playing=True, speed=60")
    w.passes(3)
    w.drag((5, 5), (5, 9), (8, 9))
    lab.has("(w.population, w.playing)", (8, True))


def test_a_slow_stroke_during_play_lands_whole(lab):
    w = lab.show("density=0, playing=True")
    w.hover(5, 5)
    w.page.mouse.down()
    for col in (6, 7):
        w.passes(w.generation + 1)
        w.hover(5, col)
    w.page.mouse.up()
    w.says("period 2")


def test_python_is_shown_live_from_a_loop_and_from_a_link(lab, tmp_path):
    w, enough = lab.show("seed=1"), tmp_path / "enough"
    loop = f"while not os.path.exists({str(enough)!r}): w.step(); time.sleep(.05)"
    lab.run(f"import os\n{loop}", wait=False)
    try:
        for _ in range(5):
            w.passes(w.generation)
    finally:
        enough.touch()
    lab.run(
        "p = ipywidgets.Play(max=9, interval=20)\n"
        "ipywidgets.link((p, 'value'), (w, 'generation')); p"
    )
    w.shows(0)
    lab.output().locator("button").first.click()
    w.shows(9)


def test_colours_tell_newborn_old_and_gone_and_follow_the_host(lab):
    w = lab.show("'blinker'")
    w.click("Step")
    w.shows(1)
    cells = {(23, 39): AGE, (24, 39): MATURE, (24, 38): TRAIL, (0, 0): BACKGROUND}
    assert [w.colour(*cell) for cell in cells] == [LIGHT[tone] for tone in cells.values()]
    lab.set_theme("Dark")
    try:
        eventually(lambda: [w.colour(*cell) for cell in cells], [DARK[t] for t in cells.values()])
    finally:
        lab.set_theme("Light")
    lab.execute("w.theme = {'alive': 'red'}")
    eventually(lambda: w.colour(24, 39), "#ff0000")
    w.open("View")
    w.click("Classic")
    eventually(lambda: [w.colour(*cell) for cell in cells], ["#000000"] * 2 + ["#ffffff"] * 2)


def test_generations_states_have_their_own_colours(lab):
    w = lab.show("[[0, 1, 2, 3]] * 2, rule='Star Wars'", shape=(2, 4))
    assert [w.colour(0, col) for col in range(4)] == [
        LIGHT[t] for t in (0, MATURE, DYING, DYING + 8)
    ]


def test_b0_never_flashes_more_than_three_times_a_second(lab):
    w = lab.show("density=0, rule='B0/S', playing=True, speed=30")
    w.passes(2)
    seconds_for_seven = w.canvas.evaluate(
        """async (canvas) => {
            const start = performance.now();
            const red = () => canvas.getContext("2d").getImageData(4, 4, 1, 1).data[0];
            for (let flashes = 0; flashes < 7; flashes++) {
                for (const last = red(); red() === last; ) {
                    if (performance.now() > start + 90_000) throw new Error("The board is still.");
                    await new Promise(requestAnimationFrame);
                }
            }
            return (performance.now() - start) / 1000;
        }"""
    )
    assert seconds_for_seven > 1.9  # six gaps; a busy machine only makes them longer


def test_the_canvas_is_crisp_on_hidpi_and_fits_320_pixels(own_lab):
    lab = own_lab(device_scale_factor=2)
    w = lab.show("density=0")
    width, line = w.canvas.evaluate(
        """canvas => [canvas.width, [...new Uint32Array(
            canvas.getContext("2d").getImageData(0, 5, canvas.width, 1).data.buffer)]]"""
    )
    assert width == round(2 * w.canvas.bounding_box()["width"])
    grid = int.from_bytes(bytes.fromhex(LIGHT[GRID][1:] + "ff"), "little")
    assert (len(set(line)), line.count(grid)) == (2, 80)
    w = lab.show("layout={'width': '320px'}")
    for tab in ("Edit", "Patterns", "Settings", "View"):
        w.open(tab)
        assert w.root.evaluate("root => root.scrollWidth") <= 320
    assert w.canvas.bounding_box()["width"] > 300


def test_teachers_can_strip_the_widget(lab):
    w = lab.show("'glider', controls=['step'], editable=False, cell_size=5")
    assert w.root.get_by_role("button").all_inner_texts() == ["Step"]
    assert w.canvas.bounding_box()["width"] == 400
    w.drag((1, 1), (4, 4))
    w.press("Delete", "Enter", "Space")
    lab.has("(w.generation, w.population, w.playing)", (1, 5, False))
    lab.execute("w.controls = False")
    expect(w.root.get_by_role("button")).to_have_count(0)
    expect(w.root.get_by_role("slider")).to_have_count(0)


def test_errors_are_shown_as_text_and_nothing_wedges(lab):
    w = lab.show("seed=1")
    lab.execute("def boom(_):\n    raise ValueError('<b>bad</b>')\nw.observe(boom, 'generation')")
    w.click("Play")
    w.says("ValueError: <b>bad</b>")
    w.passes(5)
    junk = {"content": {"data": {"method": "custom", "content": 7}}, "buffers": []}
    lab.execute(f"w.unobserve(boom, 'generation'); w.comm.handle_msg({junk})")
    w.says("malformed")
    w.click("Dismiss")
    expect(w.button("Dismiss")).to_be_hidden()
    w.passes(w.generation + 3)


def test_a_students_error_pauses_and_gives_the_line(lab):
    lab.run("def my_step(cells):\n    cells[:] = 0\n    return cells[999]")
    w = lab.show("seed=1, rule=my_step")
    w.click("Play")
    w.says("line 3 in my_step: return cells[999]")
    expect(w.button("Play")).to_be_visible()
    assert lab.value("bool((w.cells == Board.random(seed=1).cells).all())")


def test_the_status_line_tells_how_a_run_ended(lab):
    w = lab.show("'diehard', playing=True, speed=200, stop_when_settled=True")
    w.says("Died out at generation 130")
    w.shows(130)
    time.sleep(0.2)
    assert lab.value("(w.generation, w.playing)") == (130, False)
    lab.clear()
    w = lab.show("'o$o!', rule=np.zeros_like, playing=True, speed=200, stop_when_settled=True")
    w.says("Died out at generation 1")  # though play had to go further, and come back


def test_going_back_replays_a_function_and_reset_runs_it_with_the_slider_as_it_is_now(lab):
    lab.run(
        "slider = ipywidgets.IntSlider(1, max=1, description='Survival')\n"
        "w = LifeWidget(seed=1, speed=5, rule=lambda cells: np.roll(cells, 1) * slider.value)\n"
        "w.step(40)\ndisplay(slider, w)"
    )
    w, population = lab.widget(), lab.value("w.population")
    expect(w.root).not_to_contain_text("Replaying")
    lab.output().locator(".noUi-handle").press("Home")
    lab.has("slider.value", 0)
    w.slider("Generation").press("Home")
    w.shows(0)
    w.click("Play")
    w.passes(1)
    w.says("Replaying up to generation 40. Reset runs the function again")
    assert lab.value("w.population") == population > 0
    w.click("Reset")
    w.shows(0)
    w.click("Play")
    w.passes(1)
    w.says("Population 0")
    expect(w.root).not_to_contain_text("Replaying")
