name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
        include:
          - { os: ubuntu-latest, python: "3.12" }
          - { os: ubuntu-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: pip install -e ".[test]"
      - run: pytest -n auto

  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the API check needs the last release
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install -e ".[dev]"
      - run: ruff check . && ruff format --check . && mypy --strict src && lint-imports
      - run: python .ci/check_api.py "$(git log -1 --format=%H -- .ci/released)"
      - run: sphinx-build -W --keep-going -n docs docs/_build
      - run: pytest -n auto -m "slow or not slow"

  compiled:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m venv "$RUNNER_TEMP/pure" && "$RUNNER_TEMP/pure/bin/pip" install ".[test]"
      - run: HATCH_BUILD_HOOKS_ENABLE=1 pip install ".[test]"
      - run: OTHER_BUILD="$RUNNER_TEMP/pure/bin/python" pytest -n auto -m "slow or not slow" tests
