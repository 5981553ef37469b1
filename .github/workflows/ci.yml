# Tests every change, builds what a release holds, and on a tag publishes it. See docs/releases.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container:
      # A fixed Rust, since a new one brings new lints and can list public items otherwise.
      image: rust:1.95-bookworm
      # Tests kill servers, whose orphans must be reaped. Browsers need more than 64 MB in /dev/shm.
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Debian 12's own is too old. This is the oldest that the client builds with.
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      # Firefox does not run as root in a home folder that is another user's, as the runner's is.
      - run: HOME=/root .ci/run

  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    # The programs run wherever the C library is as new as this one's.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends postgresql python3-venv
        env:
          DEBIAN_FRONTEND: noninteractive
      - run: scripts/release
      - name: Build the wheel
        run: |
          scripts/python-packages
          target/python/bin/maturin build --manifest-path python/Cargo.toml --out target/dist
      - run: scripts/check-release
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}
          path: target/dist/
          if-no-files-found: error
          retention-days: 7

  # The only job that may write, and it runs none of the repository's code.
  publish:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Check that the tag is the version that was built
        run: test -f "dist/lozenge-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
