"""What Jupyter really does: two views, busy kernels and restarts."""

import time

from playwright.sync_api import expect

from life_widget import Pattern
from life_widget.render.themes import palette
from life_widget.render.tones import MATURE
from tests.browser.driver import eventually

COUNT_MESSAGES = "heard = []\nw.on_msg(lambda _, content, __: heard.append(content['type']))"


def stays_still(lab):
    before = lab.value("w.generation")
    time.sleep(0.5)
    return lab.value("w.generation") == before


def test_two_views_share_one_loop_and_one_board(lab):
    first = lab.show("width=60, height=8, density=0, speed=10", shape=(8, 60))
    lab.run("w")
    second = lab.widget(1, shape=(8, 60))
    second.tap(2, 2)
    eventually(lambda: first.colour(2, 2), palette("light")[MATURE])
    lab.execute(COUNT_MESSAGES + "\nbegan = time.monotonic()")
    first.click("Play")
    second.passes(15)
    second.click("Pause")
    generation, ticks, seconds = lab.value(
        "(w.generation, heard.count('tick'), time.monotonic() - began)"
    )
    assert max(generation, ticks) <= 10 * seconds + 3
    first.shows(generation)


def test_hover_sends_nothing(lab):
    w = lab.show("density=0, overlay='neighbors'")
    lab.execute(COUNT_MESSAGES)

    def heard_while_hovering():
        lab.execute("heard.clear()")
        for col in range(20):
            w.hover(5, col)
        return lab.value("heard")

    eventually(heard_while_hovering, [])  # once the view has introduced itself


def test_play_stops_while_scrolled_away_or_cleared(lab):
    w = lab.show("playing=True")
    w.passes(2)
    lab.run("print('\\n' * 90, 'end')")
    lab.page.locator(".jp-WindowedPanel-outer").evaluate("outer => outer.scrollTo(0, 1e5)")
    expect(w.canvas).not_to_be_in_viewport()
    eventually(lambda: stays_still(lab), True)
    lab.page.locator(".jp-WindowedPanel-outer").evaluate("outer => outer.scrollTo(0, 0)")
    w.passes(lab.value("w.generation") + 2)
    lab.command("notebook:clear-all-cell-outputs")
    eventually(lambda: stays_still(lab), True)
    lab.run("w")
    lab.widget().passes(lab.value("w.generation") + 2)


def test_a_busy_kernel_is_named_stays_the_authority_and_is_not_caught_up_with(lab):
    w = lab.show("density=0, rule='B/S012345678', playing=True, speed=20")
    w.passes(2)
    with lab.busy(after="freed = time.monotonic()"):
        w.says("kernel, which is busy")
        frozen = w.generation
        w.tap(4, 4)
        assert (w.colour(4, 4), w.generation) == (palette("light")[MATURE], frozen)
    w.passes(frozen + 2)
    ahead, seconds = lab.value(f"(w.generation - {frozen}, time.monotonic() - freed)")
    assert ahead <= 20 * seconds + 5
    lab.has_cells([(4, 4)])


def test_ten_thousand_steps_lose_neither_the_last_frame_nor_a_print(lab):
    w = lab.show("width=20, height=8")
    lab.run("for _ in range(10_000): w.step()\nprint('all done')")
    expect(lab.output()).to_contain_text("all done")
    w.shows(10_000)


def test_the_last_frame_arrives_with_no_cell_to_end_and_no_timer(lab):
    w = lab.show()
    lab.execute(
        "import threading, unittest.mock\n"
        "no_timers = unittest.mock.patch('threading.Timer.start', side_effect=RuntimeError)\n"
        "no_timers.start()\n"
        "threading.Thread(target=lambda: [time.sleep(.3), *(w.step() for _ in range(50))]).start()"
    )
    try:
        w.shows(50)
    finally:
        lab.execute("no_timers.stop()")


def test_after_a_restart_the_board_runs_on_its_own_and_the_drawing_can_be_copied(own_lab):
    lab = own_lab()
    w = lab.show("density=0")
    w.drag((5, 5), (5, 7))
    lab.has("w.population", 3)
    w.paste("2o$2o!")
    w.says("click to place")
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    w.says("The kernel is gone. This board is running on its own")
    expect(w.root).not_to_contain_text("click to place")
    w.click("Step")
    w.shows(1)
    w.click("Copy RLE")
    w.says("Copied")
    assert Pattern(w.clipboard()) == Pattern("o$o$o!")
