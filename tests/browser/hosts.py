"""Starting Chromium and notebook servers, all on loopback."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 90  # seconds to wait for a condition; only a failing test waits that long
VIEWPORT = {"width": 1280, "height": 1000}

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Only loopback can be reached, by pages and by their workers alike.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

# Parts of JupyterLab that never meet a widget, or that redraw whenever the kernel is busy.
UNUSED_EXTENSIONS = """audio cell-toolbar celltags completer console csvviewer debugger
    extensionmanager fileeditor help htmlviewer hub imageviewer inspector launcher logconsole lsp
    markdownviewer mermaid metadataform pluginmanager running settingeditor terminal toc tooltip
    video workspaces"""
UNUSED_PLUGINS = [
    "@jupyter-notebook/lab-extension",
    "@voila-dashboards/jupyterlab-preview",
    "@jupyterlab/application-extension:faviconbusy",
    "@jupyterlab/apputils-extension:kernel-status",
    "@jupyterlab/apputils-extension:splash",
    "@jupyterlab/notebook-extension:execution-indicator",
    "@jupyterlab/notebook-extension:kernel-status",
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlab/notebook-extension:toc",
    "@jupyterlab/notebook-extension:tools",
]


def launch_chromium(playwright, *flags, prefer="chromium"):
    names = os.environ.get("CHROMIUM", prefer), "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "No Chromium was found. Install it, or set CHROMIUM to its path."
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def new_context(browser, **options):
    defaults = {"viewport": VIEWPORT}
    context = browser.new_context(
        permissions=["clipboard-read", "clipboard-write"], **defaults | options
    )
    context.set_default_timeout(PATIENCE * 1000)
    # anywidget gives up on a widget that takes two seconds to load, as it may on a busy machine.
    context.add_init_script(
        f"AbortSignal.timeout = AbortSignal.timeout.bind(AbortSignal, {PATIENCE * 1000})"
    )
    return context


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, log_folder, cwd=None, **environment):
    """Start a program, wait until it listens on the port, and stop it afterwards."""
    log = Path(log_folder, "server.log")
    with log.open("w") as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
        server = subprocess.Popen(command, cwd=cwd, env=os.environ | environment, **streams)
    try:
        deadline = time.monotonic() + PATIENCE
        while not _is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()


@contextmanager
def serve(folder, arguments, python=sys.executable):
    """Run `python -m` with the arguments that `arguments(port)` gives, and yield its address."""
    port, private = free_port(), Path(folder) / ".private"
    private.mkdir(exist_ok=True)
    names = "JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME", "JUPYTERLAB_SETTINGS"
    environment = {f"{name}_DIR": str(private / name) for name in names} | {
        "JUPYTERLAB_WORKSPACES_DIR": str(private / "workspaces"),
        "IPYTHONDIR": str(private / "ipython"),
        "XDG_CONFIG_HOME": str(private),
        "XDG_STATE_HOME": str(private),
        "MARIMO_SKIP_UPDATE_CHECK": "1",
        "PATH": str(Path(python).parent) + os.pathsep + os.environ["PATH"],
    }
    with running([python, "-m", *arguments(port)], port, private, folder, **environment):
        yield f"http://127.0.0.1:{port}"


def lighten_jupyterlab(folder):
    """Switch off the unused parts for servers in this folder, so that pages load much faster."""
    unused = [f"@jupyterlab/{name}-extension" for name in UNUSED_EXTENSIONS.split()]
    disabled = dict.fromkeys(unused + UNUSED_PLUGINS, True)
    path = Path(folder, ".private/JUPYTER_CONFIG/labconfig/page_config.json")
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"disabledExtensions": disabled, "buildCheck": False}))


@contextmanager
def jupyter(folder, *command):
    """Yield a function from a notebook's name to its address.

    `command` is what follows `python -m`. It starts Notebook, or else JupyterLab.
    """
    command = command or ["jupyterlab"]
    token = secrets.token_hex(16)
    settings = Path(folder, ".private/JUPYTERLAB_SETTINGS/@jupyterlab/apputils-extension")
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    name, route = (
        ("JupyterNotebookApp", "notebooks") if "notebook" in command else ("LabApp", "lab/tree")
    )
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        "--allow-root",
        f"--IdentityProvider.token={token}",
        f"--{name}.expose_app_in_browser=True",
        "--LanguageServerManager.autodetect=False",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with serve(folder, lambda port: [*command, "--port", str(port), *options]) as address:
        yield lambda notebook: f"{address}/{route}/{notebook}?token={token}&reset"
