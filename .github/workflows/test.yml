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
          # Otherwise it needs a runtime library that Windows may lack.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked
        env:
          REQUIRED_LANGUAGES: c cpp java js py rs
      - if: runner.os != 'Windows'
        name: Confinement, and the sanitizers under it
        run: "cargo test --locked --test slow -- confinement:: hidden_faults::"
      - if: github.ref_type == 'tag'
        env:
          TARGET: ${{ matrix.target }}
          RUSTFLAGS: ${{ matrix.flags }}
        # A bare file would lose its run bit.
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          mkdir ready
          if [[ $TARGET == *windows* ]]; then
            7z a "ready/ladders-$TARGET.zip" "./target/$TARGET/release/ladders.exe"
          else
            tar -czf "ready/ladders-$TARGET.tar.gz" -C "target/$TARGET/release" ladders
          fi
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          path: ready
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" ready/* --generate-notes
