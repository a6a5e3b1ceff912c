# Tests on each system. On a version tag, it also attaches a ready binary for each to a release.
name: Test

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # musl makes one binary that runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - if: github.ref_type == 'tag'
        env:
          TARGET: ${{ matrix.target }}
          ENDING: ${{ matrix.ending }}
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          mkdir ready
          cp "target/$TARGET/release/ladders$ENDING" "ready/ladders-$TARGET$ENDING"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: ready

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: ready
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ready/* --generate-notes
