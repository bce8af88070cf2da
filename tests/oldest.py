"""Print a pin for the oldest version of each dependency that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
requirements = project["dependencies"] + project["optional-dependencies"]["lab"]
# Where a package is named twice, the later and higher floor counts.
floors = dict(re.match(r"([\w-]+)>=([\w.]+)", each).groups() for each in requirements)
for name, version in floors.items():
    print(f"{name}=={version}")
