# Builds the files of a release on each system, and keeps them as one artifact. It publishes nothing.
name: Release files

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, parts: source archive wheel site }
          - { system: ubuntu-24.04-arm, parts: archive wheel }
          - { system: macos-15, parts: archive wheel }
          - { system: macos-15-intel, parts: archive wheel }
          - { system: windows-2025, parts: archive wheel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - run: python scripts/release.py ${{ matrix.parts }}
      - name: Count with the wheel and with the archive
        run: |
          python -m pip install --no-index dist/*.whl
          python -m tilewright count 6x10 pentominoes | grep "^9356 tilings"
          python -c "import glob, shutil, sys; shutil.unpack_archive(*glob.glob(sys.argv[1]), 'unpacked')" \
            "dist/*-$(rustc --print host-tuple).*"
          cd unpacked/*/
          ./tilewright count 6x10 pentominoes | grep "^9356 tilings"
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.system }}
          path: |
            dist/*
            !dist/SHA256SUMS
      - run: cargo test --locked -p tilewright-cli

  gather:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
      - run: sha256sum -- tilewright* > SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: .
