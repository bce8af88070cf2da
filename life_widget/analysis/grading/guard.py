"""Calling a student's function so that, whatever it does by accident, the grader carries on.

Time is kept by a trace function, since Windows has no alarm signal and a browser no threads.
This is no sandbox: code that means harm can do it.
"""

import builtins
import dis
import inspect
import io
import logging
import os
import signal
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from life_widget.errors import LifeError, describe
from life_widget.rules.function import StepFunction

# To follow these line by line would make a right answer slow.
_TRUSTED = sys.stdlib_module_names | {
    *("numpy", "scipy", "numba", "llvmlite", "matplotlib", "IPython", "life_widget")
}
# One check at a time, or a grader's threads would put back each other's stdout and input.
_ONE_AT_A_TIME = threading.RLock()


class OutOfTimeError(Exception):
    """The function has used up its time."""


class _Asked(BaseException):
    """The function called input(). Like SystemExit, this passes an `except Exception`."""


class _Stop(BaseException):
    """Ends the function. To raise it turns tracing off, so it turns it on again if swallowed."""

    def __init__(self, guard: "Guard") -> None:
        self._guard = guard

    def __del__(self) -> None:
        self._guard.trace_from(inspect.currentframe())


class _Sink(io.TextIOBase):
    """Takes what is printed, which in an endless loop would fill the notebook."""

    def write(self, text: str) -> int:
        return len(text)


@lru_cache(maxsize=256)
def _can_spin(code: CodeType) -> bool:
    """Whether it has a jump on the spot, which starts no new line: a one-line `while 1: pass`."""
    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)


def _constants(frame: FrameType) -> list[object]:
    """Those that it spells out, names, or is given, and those of the objects that it is given."""
    code, given = frame.f_code, list(frame.f_locals.values())
    found = [*code.co_consts, *map(frame.f_globals.get, code.co_names)]
    found += [inspect.getattr_static(each, name, None) for each in given for name in code.co_names]
    found += given
    found += [item for each in found if type(each) is tuple for item in each]
    return [each for each in found if type(each) in (int, str)]


def _refuse_input(*_: object) -> str:
    raise _Asked


@contextmanager
def _replaced(names: dict[str, Any], name: str, value: object) -> Iterator[None]:
    old, names[name] = names[name], value
    try:
        yield
    finally:
        names[name] = old


@contextmanager
def held_back() -> Iterator[None]:
    """Let nothing be shown or asked. nbgrader gives no marks to a cell that writes to stderr."""
    with _ONE_AT_A_TIME, ExitStack() as stack:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            for number in (1, 2):  # where compiled code and os.system("clear") write
                stack.callback(os.close, kept := os.dup(number))
                stack.callback(os.dup2, kept, number)
                os.dup2(nowhere.fileno(), number)
        stack.enter_context(redirect_stdout(_Sink()))
        stack.enter_context(redirect_stderr(_Sink()))
        stack.enter_context(_replaced(vars(sys), "stdin", io.StringIO()))
        stack.enter_context(_replaced(vars(builtins), "input", _refuse_input))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        # With no handler, logging.warning() would install one that writes to the sink for good.
        stack.enter_context(_replaced(vars(logging.root), "handlers", [logging.NullHandler()]))
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        if capture := sys.modules.get("IPython.utils.capture"):
            stack.enter_context(capture.capture_output(stdout=False, stderr=False))
        stack.callback(_close_figures, but=_figures())
        yield


def _figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums() if pyplot else ())


def _close_figures(but: set[int]) -> None:
    """A notebook shows every figure that is open when its cell ends."""
    for number in _figures() - but:
        sys.modules["matplotlib.pyplot"].close(number)


def _is_from_a_signal(error: BaseException) -> bool:
    """As when a grader's own alarm goes off while the function is running."""
    handlers = {getattr(signal.getsignal(each), "__code__", None) for each in signal.Signals}
    return any(frame.f_code in handlers for frame, _ in traceback.walk_tb(error.__traceback__))


class Guard:
    """Calls one function many times, within a total number of seconds. Use it `held_back`."""

    def __init__(self, function: StepFunction, seconds: float) -> None:
        self.name = getattr(function, "__name__", type(function).__name__)
        is_named = self.name.isidentifier() and hasattr(function, "__name__")
        self.variable = self.name if is_named else "step"  # what to call it in a line of code
        self._function, self.seconds_left = function, seconds
        self._mentions: dict[CodeType, list[object]] = {}
        self._lines, self._failed_at = set[int](), 0
        self._deadline = 0.0
        self._caller: FrameType | None = None  # only while the function runs

    @property
    def progress(self) -> tuple[int, int]:
        """How many lines the last call reached, and at which instruction it failed, if it did."""
        return len(self._lines), self._failed_at

    def mentioned(self, kind: type) -> list[Any]:
        """The constants of that type in the code that has run, such as its symbols and its size."""
        values = (value for each in self._mentions.values() for value in each)
        return list(dict.fromkeys(value for value in values if type(value) is kind))

    def call(self, argument: object) -> Any:
        """Its answer. If it has none, LifeError says why."""
        if self.seconds_left <= 0:
            raise OutOfTimeError
        try:
            with self._without_exit():
                return self._timed(argument)
        except _Stop:
            raise OutOfTimeError from None
        except _Asked:
            raise LifeError("It called input(). It is given the board, so need not ask.") from None
        except (Exception, SystemExit) as error:
            if _is_from_a_signal(error):
                raise
            if isinstance(error, SystemExit):
                raise LifeError("It tried to end the program. Use `return` instead.") from None
            raise LifeError(f"It raised {describe(error)}") from None

    def _without_exit(self) -> ExitStack:
        """A notebook has its own exit(), which shuts the kernel down."""
        stack, names = ExitStack(), getattr(self._function, "__globals__", {})
        for name in ("exit", "quit"):
            if type(names.get(name)).__module__.startswith("IPython."):
                stack.enter_context(_replaced(names, name, sys.exit))
        return stack

    def _timed(self, argument: object) -> Any:
        outer, self._lines, self._failed_at = sys.gettrace(), set(), 0
        self._deadline, self._caller = time.monotonic() + self.seconds_left, inspect.currentframe()
        try:
            sys.settrace(self._trace)
            answer, self._failed_at = self._function(argument), sys.maxsize
        finally:
            self._caller = None
            sys.settrace(outer)
            self.seconds_left = self._deadline - time.monotonic()
        if self.seconds_left <= 0:  # it may have caught _Stop, and answered anyhow
            raise _Stop(self)
        return answer

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            if str(frame.f_globals.get("__name__")).partition(".")[0] in _TRUSTED:
                return None
            if frame.f_code not in self._mentions:
                self._mentions[frame.f_code] = _constants(frame)
            frame.f_trace_opcodes = _can_spin(frame.f_code)
        elif event == "exception":
            self._failed_at = frame.f_lasti
        elif event in ("line", "opcode"):
            self._lines.add(frame.f_lineno)
            if time.monotonic() > self._deadline:
                raise _Stop(self)
        return self._trace

    def trace_from(self, frame: FrameType | None) -> None:
        """Follow the frames that called this one again, if they are the function's."""
        if self._caller:
            while (frame := frame and frame.f_back) and frame is not self._caller:
                frame.f_trace = self._trace
            sys.settrace(self._trace)
