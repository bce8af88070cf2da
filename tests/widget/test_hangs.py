"""Interrupts and forks, at the moments when they could harm the kernel."""

import os
import signal
import subprocess
import sys

import pytest

from life_widget import LifeWidget, quiz
from life_widget.progress import progress_bar
from tests.test_progress import bars  # noqa: F401
from tests.widget.wire import send


def show_a_bar(_):
    with progress_bar("Running", 10) as report:
        report(4)


@pytest.mark.usefixtures("bars")
@pytest.mark.parametrize(
    "action",
    [
        lambda w: w.step(),
        lambda w: w.play(until=2, wait=True),
        lambda w: send(w, "export", format="rle", wantsReply=True),
        lambda w: w.close(),
        lambda _: LifeWidget("block"),
        lambda _: quiz("blinker"),
        show_a_bar,
    ],
)
def test_an_interrupt_waits_for_the_end_of_a_send(action, monkeypatch):
    comms = pytest.importorskip("comm.base_comm", reason="Colab's ipykernel predates it")
    w, sends, handler = LifeWidget("glider"), [], signal.signal(signal.SIGINT, interrupt)

    def publish(*_, **__):
        if not sends:
            sends.append("begun")
            signal.raise_signal(signal.SIGINT)
            sends.append("ended")

    for kind in (type(w.comm), comms.BaseComm):
        monkeypatch.setattr(kind, "publish_msg", publish)
    try:
        with pytest.raises(KeyboardInterrupt):
            action(w)
    finally:
        assert signal.signal(signal.SIGINT, handler) is interrupt
    assert sends == ["begun", "ended"]


def interrupt(*_):
    raise KeyboardInterrupt


POOL = """
import multiprocessing
from life_widget import Board, LifeWidget

def population(seed):
    return Board.random(seed=seed).after(1).population

LifeWidget()._repr_mimebundle_()
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(population, [1]).get(60) == population(1)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Only a forked process inherits locks.")
def test_a_process_pool_works_straight_after_a_widget_is_shown():
    done = subprocess.run([sys.executable, "-c", POOL], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
