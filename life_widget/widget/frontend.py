"""The anywidget that carries the front end's code."""

import base64
from typing import Any

import anywidget
from traitlets import Dict

from life_widget.export.page import STATIC
from life_widget.hints import HintsOnAssigning
from life_widget.progress import uninterrupted


class FrontEndWidget(HintsOnAssigning, anywidget.AnyWidget):  # type: ignore[misc]
    """`_setup` tells the front end what to show. A subclass also provides a still picture."""

    _esm = (STATIC / "widget.js").read_text("utf-8")
    _css = (STATIC / "widget.css").read_text("utf-8")
    _setup: Any = Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        with uninterrupted():
            super().__init__(**traits)

    def _send(self, msg: Any, buffers: Any = None) -> None:
        with uninterrupted():
            super()._send(msg, buffers)

    def close(self) -> None:
        """Remove the widget's views, and its link to the browser.

        Example:
            >>> w.close()
        """
        with uninterrupted():
            super().close()

    def _thumbnail(self) -> bytes:
        raise NotImplementedError

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """The synced state. Defaults are never dropped, because the front end's code is one."""
        state: dict[str, Any] = super().get_state(key, drop_defaults=False)
        return state

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        """With a picture, for viewers that run no JavaScript."""
        bundle = super()._repr_mimebundle_(**keywords)
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        data["image/png"] = base64.b64encode(self._thumbnail()).decode()
        return bundle
