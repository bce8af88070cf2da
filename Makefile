PYTHON ?= python3
COLAB_PYTHON ?= $(PYTHON)
BIN := .venv/bin
# Files keep their order, so that each worker starts its browser and JupyterLab only once.
PYTEST := -m pytest -q -n 2 --dist loadfile --no-loadscope-reorder
# The tests start many kernels, and without cached bytecode each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE
QUARTO ?= $(shell command -v quarto || echo micromamba run -p $(CURDIR)/.venv-quarto quarto)

.PHONY: lab test test-quick lint js bench pictures test-hosts test-oldest system

lab: .venv/has-lab
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m life_widget lab --allow-root $(LAB_FLAGS)

test: lint .venv-colab-widgets
	npm test
	$(BIN)/python $(PYTEST)

test-quick: .venv/has-dev node_modules/.installed .venv-colab-widgets
	$(BIN)/python $(PYTEST) --ignore tests/browser -m "not slow"

lint: .venv/has-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

js: node_modules/.installed
	npm run build

bench: .venv/has-dev | system
	$(BIN)/pip install -q python-lifelib
	$(BIN)/python -m benchmarks $(ONLY)

pictures: .venv/has-dev | system
	$(BIN)/python -m docs.make_pictures

test-hosts: .venv/has-dev node_modules/.installed .venv-colab/ready .venv-lite/ready \
		.venv-graders/ready
	sh tests/install-system-packages.sh hosts
	$(QUARTO) --version 2>/dev/null || micromamba create -q -y -p ./.venv-quarto -c conda-forge quarto
	QUARTO="$(QUARTO)" $(BIN)/python -m pytest -q tests/browser/slow

test-oldest: node_modules/.installed .venv-colab-widgets
	$(PYTHON) -m venv .venv-oldest
	$(PYTHON) tests/oldest.py > .venv-oldest/pins.txt
	.venv-oldest/bin/pip install -q -c .venv-oldest/pins.txt -e ".[dev]"
	.venv-oldest/bin/python $(PYTEST)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "life_widget needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -e ".[$*]"
	touch $@

.venv-colab-widgets: tests/colab.txt | $(BIN)/python
	rm -rf $@
	$(BIN)/pip install -q --no-deps --target $@ -c $< anywidget ipykernel ipython ipywidgets \
		jupyter_client tqdm traitlets backcall decorator entrypoints ipython_genutils \
		nest_asyncio pickleshare

# Colab's packages come first, so that the test can see whether ours replaces any.
.venv-colab/ready: tests/colab.txt pyproject.toml
	$(COLAB_PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install -q -r $< notebook==6.5.7 setuptools pytest hypothesis matplotlib
	$(@D)/bin/pip install -q -e ".[sat,video]"
	touch $@

# Pyodide's own packages come from a CDN, so the site is given wheels from PyPI instead.
.venv-lite/ready: tests/browser/slow/lite-wheels.txt | node_modules/.installed
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install -q jupyterlite-core==0.8.6 jupyterlite-pyodide-kernel==0.8.6 \
		anywidget==0.11.0 jupyterlab_widgets jupyter_server
	$(@D)/bin/pip download -q -r $< -d $(@D)/wheels --no-deps --only-binary :all: \
		--python-version 3.14 --platform pyemscripten_2026_0_wasm32
	npm install --silent --no-save --prefix $(@D) pyodide@314.0.7
	touch $@

.venv-graders/ready: pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install -q nbgrader==0.9.6 otter-grader==7.0.0 matplotlib -e .
	touch $@

node_modules/.installed: package.json | system
	npm install
	touch $@

system:
	@sh tests/install-system-packages.sh
