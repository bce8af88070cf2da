"""The server of `life_widget lab` puts back the widgets that JupyterLab leaves out of a save."""

import asyncio
import json

import nbformat
from nbformat.sign import MemorySignatureStore, NotebookNotary

from life_widget.widget.server import STATE, BoardKeeper


def notebook(shown, models):
    views = [{"application/vnd.jupyter.widget-view+json": {"model_id": name}} for name in shown]
    outputs = [nbformat.v4.new_output("display_data", view) for view in views]
    state = {name: {"state": state} for name, state in models.items()}
    content = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(outputs=outputs)],
        metadata={"widgets": {STATE: {"version_major": 2, "state": state}}},
    )
    return {"type": "notebook", "content": json.loads(json.dumps(content))}


def test_what_outputs_still_name_is_carried_over_even_by_save_as(tmp_path):
    def saved(name, shown, models):
        asyncio.run(keeper.save(notebook(shown, models), name))
        found = nbformat.read(tmp_path / name, 4).metadata.widgets[STATE].state
        return {name: model.state for name, model in found.items()}

    notary = NotebookNotary(secret=b"test", store_factory=MemorySignatureStore)
    keeper = BoardKeeper(root_dir=str(tmp_path), notary=notary)
    boxed = {"box": {"children": ["IPY_MODEL_board"]}, "board": {"parent": "IPY_MODEL_box"}}
    assert saved("a.ipynb", ["box", "old"], boxed | {"old": {}}) == boxed | {"old": {}}
    for n in range(2):
        assert saved("a.ipynb", ["box", "new"], {"new": {"n": n}}) == boxed | {"new": {"n": n}}
    assert saved("b.ipynb", ["box", "never saved"], {}) == boxed
    (tmp_path / "a.ipynb").write_text("no longer a notebook")
    assert saved("a.ipynb", ["unknown"], {}) == {}
