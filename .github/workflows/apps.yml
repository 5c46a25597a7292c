name: Apps

on:
  push:
    branches: [main]
    tags: ["v*"]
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
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install OpenGL, which PyInstaller loads as it looks through pyglet
        if: runner.os == 'Linux'
        run: sudo apt-get -qq update && sudo apt-get -qq install libgl1 libegl1 libfontconfig1
      - run: python -m pip install -c constraints.txt -e ".[dev]"
      - name: Hold the tag to the game's version
        if: github.ref_type == 'tag'
        shell: bash
        run: python -m nox -s tag -- "$GITHUB_REF_NAME"
      - run: python -m nox -s quick
      - run: python -m nox -s app
      - run: python -m build --wheel
        if: runner.os == 'Linux'
      - uses: actions/upload-artifact@v7
        with:
          name: golf-solitaire-${{ runner.os }}
          path: |
            dist/golf-solitaire-*
            dist/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the apps and the wheel to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # There is one already if the tag was made on GitHub's page for releases.
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
