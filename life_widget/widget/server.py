"""How the server of `life_widget lab` opens and saves notebooks, so that their boards are kept.

js/src/link/notebook.js does much the same in any JupyterLab, but only once a board's code has
loaded, and boards that were saved before 0.3 do not have it.
"""

import json
import re
from contextlib import suppress
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from tornado.web import HTTPError
from traitlets import Set

STATE = "application/vnd.jupyter.widget-state+json"
_REFERENCE = re.compile(r'"(?:model_id": "|IPY_MODEL_|anywidget:)([\w-]+)"')

Json = dict[str, Any]


class BoardKeeper(AsyncLargeFileManager):
    """Jupyter's usual manager of files, which lab_config/ replaces with this."""

    _opened = Set()  # the paths of notebooks, from which Save As or a paste may have taken outputs

    async def get(self, path: str, *arguments: Any, **keywords: Any) -> Any:
        """A board carries its own code, so let any version of anywidget show it."""
        file = await super().get(path, *arguments, **keywords)  # type: ignore[no-untyped-call]
        if file["type"] == "notebook" and file["content"]:
            self._opened.add(file["path"])
            for model in _models_in(file["content"]).values():
                state = model.get("state", {})
                if state.get("_anywidget_id", "").startswith("life_widget."):
                    state["_model_module_version"] = state["_view_module_version"] = "*"
                    model["model_module_version"] = "*"
        return file

    async def save(self, model: Json, path: str = "") -> Any:
        """JupyterLab leaves out the widgets that the kernel lacks. Put back those still shown."""
        notebook = model.get("content") if model.get("type") == "notebook" else None
        if notebook and (saved := notebook.get("metadata", {}).get("widgets", {}).get(STATE)):
            models, earlier = saved["state"], Json()
            sources = [*self._opened - {path}, path]
            wanted = _references_in([cell.get("outputs") for cell in notebook["cells"]])
            seen = set(wanted)
            while wanted:
                name = wanted.pop()
                while name not in models and name not in earlier and sources:
                    earlier = await self._models_at(sources.pop()) | earlier
                if found := models.get(name) or earlier.get(name):
                    models[name] = found
                    wanted |= _references_in(found) - seen
                    seen |= wanted
        return await super().save(model, path)  # type: ignore[no-untyped-call]

    async def _models_at(self, path: str) -> Json:
        with suppress(HTTPError):  # the file is new, or has gone, or is no longer a notebook
            return _models_in((await self.get(path, type="notebook"))["content"])
        return {}


def _models_in(notebook: Json) -> Json:
    models: Json = notebook["metadata"].get("widgets", {}).get(STATE, {}).get("state", {})
    return models


def _references_in(value: object) -> set[str]:
    """The models that an output, or another model, names."""
    return set(_REFERENCE.findall(json.dumps(value)))
