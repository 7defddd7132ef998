name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: windows-latest, python: "3.13" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - name: Keep the line endings of the test data
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: The tests
        if: runner.os != 'Linux'
        run: |
          python -m pip install ".[test]"
          python -m pytest

  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - run: python -m pip install .
      - run: nqueens-viz page -o n-queens.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: n-queens.html
          if-no-files-found: error

  zip:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library at least as new as the one that it was built with.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install ".[test,bundle]"
      - name: Open a first window, under Xvfb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xauth xdotool x11-xkb-utils libxcursor1 libxi6 libxrandr2
          xvfb-run -a -s '-screen 0 1920x1080x24' python -m tests.first_window 1
        env:
          SDL_FRAMEBUFFER_ACCELERATION: "0"
      - name: Open a first window
        if: runner.os != 'Linux'
        run: python -m tests.first_window
      - uses: actions/download-artifact@v7
        with:
          name: page
      - run: python -m PyInstaller -y .ci/bundle.spec
        env:
          NQUEENS_VIZ_PAGE: n-queens.html
      - name: Unzip it and use it
        run: python -m tests.built_zip dist/*.zip
      # Only the zip: an uploaded folder loses its links and its programs' permissions.
      - uses: actions/upload-artifact@v7
        with:
          name: zip-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
