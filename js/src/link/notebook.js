// What JupyterLab and Notebook 7 save of a notebook's widgets. Left alone, they save those that the
// kernel has. That includes every replaced board, and none of the boards of a reopened notebook.

/** @typedef {{state: Record<string, any>, model_module_version: string}} SavedModel */

/**
 * The models that outputs show, with all that those refer to.
 * @param {Record<string, SavedModel>} models @param {unknown} cells
 */
function shownModels(models, cells) {
  /** @type {Record<string, SavedModel>} */
  const shown = {};
  /** @param {string} _ @param {unknown} value */
  function visit(_, value) {
    const id = typeof value === "string" && value.replace(/^(IPY_MODEL_|anywidget:)/, "");
    if (id && Object.hasOwn(models, id) && !shown[id]) {
      shown[id] = models[id];
      JSON.stringify(models[id], visit);
    }
    return value;
  }
  // A model with no view, such as a link between sliders, is never named by an output.
  const viewless = Object.keys(models).filter((id) => models[id].state._view_name === null);
  JSON.stringify([cells, viewless], visit);
  return shown;
}

/**
 * Make the notebook save the widgets that it shows, whether or not the kernel has them. The widget
 * manager has no hook for this, so its method is wrapped, once. Other hosts are left alone.
 * @param {any} manager
 */
export function saveWhatIsShown(manager) {
  const serialize = manager?.get_state_sync;
  if (!serialize || !manager._modelsSync || !manager.context || manager.savesWhatIsShown) return;
  manager.savesWhatIsShown = true;
  manager.get_state_sync = (/** @type {unknown} */ options) => {
    const value = [...manager._modelsSync.values()]
      .filter((model) => model.get("_view_name") !== "ErrorWidgetView")
      .map((model) => Object.create(model, { comm_live: { value: true } }));
    const saved = serialize.call(Object.create(manager, { _modelsSync: { value } }), options);
    saved.state = shownModels(saved.state, manager.context.model.toJSON().cells);
    for (const model of Object.values(saved.state)) {
      // A board carries its own code, so any anywidget can show it. See widget/server.py.
      if (model.state._anywidget_id?.startsWith("life_widget."))
        model.model_module_version =
          model.state._model_module_version =
          model.state._view_module_version =
            "*";
    }
    return saved;
  };
}
