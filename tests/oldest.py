"""Print a pin for the oldest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["lab"]:
    print("==".join(re.match(r"([\w-]+)>=([\d.]+)", requirement).groups()))
