name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, os: ubuntu-24.04, shell: bash, test: bash .ci/run, package: make dist }
          - { name: macos, os: macos-latest, shell: bash, test: make test, package: make package }
          - { name: windows, os: windows-latest, shell: "msys2 {0}", test: make test, package: make package }
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make zip mingw-w64-ucrt-x86_64-gcc
      - if: runner.os == 'macOS'
        run: brew install librsvg poppler
      - name: Test
        run: ${{ matrix.test }}
      - name: Package
        run: ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: knightwalk-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
