"""A self-contained HTML page: the widget's own front end, with no kernel behind it."""

import base64
import json
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

STATIC = Path(__file__).parent.parent / "static"

_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
style-src 'unsafe-inline'; script-src 'unsafe-inline' blob:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ color-scheme: {scheme}; font-family: system-ui, sans-serif; }}
body {{ max-width: 1100px; margin: 0 auto; padding: 16px; }}
h1 {{ font-size: 1.25rem; margin: 0 0 12px; }}
{css}
</style>
</head>
<body>
<main><h1>{title}</h1><div id="life"></div>
<noscript><img alt="The board" src="{picture}"></noscript></main>
<script id="state" type="application/json">{state}</script>
<script type="module">
const {{ code, setup, frame }} = JSON.parse(document.getElementById("state").textContent);
const url = URL.createObjectURL(new Blob([code], {{ type: "text/javascript" }}));
(await import(url)).showSaved(document.getElementById("life"), setup, frame);
</script>
</body>
</html>
"""


def page(title: str, setup: Mapping[str, Any], frame: bytes, picture: str, scheme: str) -> bytes:
    """`picture` is a data URL, for readers with scripts turned off."""
    code, css = ((STATIC / name).read_text("utf-8") for name in ("widget.js", "widget.css"))
    state = json.dumps({"code": code, "setup": setup, "frame": base64.b64encode(frame).decode()})
    state = state.replace("<", "\\u003c")  # so that no text can close the script element
    text = _PAGE.format(title=escape(title), css=css, state=state, picture=picture, scheme=scheme)
    return text.encode()
