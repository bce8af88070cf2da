"""Standing in for the browser."""

import base64
import json
import math
import re
from itertools import count
from types import SimpleNamespace

import numpy as np

from life_widget.simulation.playback import clock

_numbers = count(1)


def split(data):
    """A frame's header, its layers' bytes by name, and the coming frames that follow them."""
    offset = 4 + int.from_bytes(data[:4], "little")
    fields, layers = json.loads(data[4:offset]), {}
    for layer in fields["layers"]:
        size = math.ceil(layer["rows"] * layer["cols"] * layer["bits"] / 8)
        layers[layer["name"]], offset = data[offset : offset + size], offset + size
    return fields, layers, data[offset:]


def saved_frame(widget, path):
    """As `split`, for the frame in a page that the widget saves."""
    widget.save(path)
    state = re.search(r'type="application/json">(.*?)</script>', path.read_text("utf-8"))[1]
    return split(base64.b64decode(json.loads(state)["frame"]))


def header(widget):
    return split(widget.get_state("_frame")["_frame"])[0]


def layer(widget, name):
    """The values of one of the last frame's layers."""
    fields, layers, _ = split(widget.get_state("_frame")["_frame"])
    [(rows, cols, bits)] = [
        (e["rows"], e["cols"], e["bits"]) for e in fields["layers"] if e["name"] == name
    ]
    if bits == 64:
        return np.frombuffer(layers[name], "<f8").reshape(rows, cols)
    digits = np.unpackbits(np.frombuffer(layers[name], np.uint8), bitorder="little")
    return digits[: rows * cols * bits].reshape(rows, cols, bits) @ (1 << np.arange(bits))


def send(widget, kind, buffers=(), **fields):
    """Deliver a message, and return the header of the frame that answers it."""
    number = next(_numbers)
    widget._handle_custom_msg(
        {"type": kind, "client": "test", "n": number, **fields}, list(buffers)
    )
    answer = header(widget)
    assert answer["acks"]["test"] == number
    return answer


class Clock:
    """Time that moves only when told to."""

    def __init__(self, widget):
        self.now, self.widget = 0.0, widget
        clock.time = SimpleNamespace(monotonic=lambda: self.now)

    def tick(self, seconds):
        self.now += seconds
        return send(self.widget, "tick")
