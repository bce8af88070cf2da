"""Interrupting an action at each of its lines in turn, as Ctrl-C or a full memory might.

for interrupted in at_each_line():
    w = LifeWidget("glider")
    with interrupted:
        w.step()
    assert w.board == Board("glider").after(w.generation)
"""

import dis
import gc
import linecache
import sys
from collections import Counter
from pathlib import Path

import life_widget

PACKAGE = Path(life_widget.__file__).parent


class Interruption:
    """A block in which the first line that has not been tried yet raises the error.

    It swallows that error, and any that is raised from it. `where` is the (file, line) hit.
    """

    def __init__(self, error, prefixes, visits, tried):
        self.error, self.prefixes, self.visits, self.tried = error, prefixes, visits, tried
        self.where = self.raised = None
        self.seen = Counter()

    def __repr__(self):
        return f"{self.error.__name__} at {self.where}"

    def __enter__(self):
        gc.disable()  # or the line hit may be in the __del__ of some other widget
        self.tracer = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, kind, error, traceback):
        sys.settrace(self.tracer)
        gc.enable()
        self.raised = kind
        while error is not None and error.args != ("injected",):
            error = error.__context__
        return error is not None

    def _on_call(self, frame, event, argument):
        if not frame.f_code.co_filename.startswith(self.prefixes):
            return None
        entered = {}

        def on_line(frame, event, argument):
            if event == "line" and _can_be_interrupted(frame, entered):
                self._visit((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        return on_line

    def _visit(self, place):
        self.seen[place] += 1
        visit = place, self.seen[place]
        if self.seen[place] <= self.visits and visit not in self.tried:
            self.tried.add(visit)
            self.where = place
            raise self.error("injected")  # which also ends the tracing


def _can_be_interrupted(frame, entered):
    """Python takes no signal at a bare `try:`, or between a `with` block and its __exit__."""
    if dis.opname[frame.f_code.co_code[frame.f_lasti]] == "NOP":
        return False
    is_with = linecache.getline(frame.f_code.co_filename, frame.f_lineno).split()[:1] == ["with"]
    return not is_with or entered.setdefault(frame.f_lineno, frame.f_lasti) == frame.f_lasti


def at_each_line(*within, error=KeyboardInterrupt, visits=1):
    """Yield an Interruption for each line that the block runs, and a last that lets it finish.

    `within` names files or folders of the package, such as "engines/hashlife"; all by default.
    A line that runs many times is interrupted at each of its first `visits` visits.
    """
    prefixes, tried = tuple(str(PACKAGE / part) for part in within or [""]), set()
    while True:
        yield (interruption := Interruption(error, prefixes, visits, tried))
        if interruption.where is None:
            assert tried, f"The block ran no line of {prefixes}."
            return
