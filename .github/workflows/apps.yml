name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The app needs a C library as new as its builder's, so Linux is not the latest.
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install OpenGL, which PyInstaller loads as it looks through pyglet
        if: runner.os == 'Linux'
        run: sudo apt-get -qq update && sudo apt-get -qq install libgl1 libegl1 libfontconfig1
      - run: python -m pip install -c constraints.txt -e ".[dev]"
      - run: python -m nox -s quick
      - run: python -m nox -s app
      - uses: actions/upload-artifact@v5
        with:
          name: golf-solitaire-${{ runner.os }}
          path: dist/golf-solitaire-*
          if-no-files-found: error
