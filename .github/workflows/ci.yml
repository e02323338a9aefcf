name: CI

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

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - name: Install micromamba, with which the tasks install Mono and actionlint
        if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - name: Install Mono
        if: runner.os == 'Windows'
        run: |
          choco install mono --no-progress --yes
          printf '%s\n' 'C:\Program Files\Mono\bin' >> "$GITHUB_PATH"
      - name: Install NUnit
        if: runner.os != 'Linux'
        run: |
          cache="${LOCALAPPDATA:-$HOME/Library/Caches}/gridwright/nunit"
          for package in nunit nunit.runners; do
            mkdir -p "$cache/$package"
            curl --fail --location --output "$RUNNER_TEMP/$package.zip" \
              "https://api.nuget.org/v3-flatcontainer/$package/2.6.4/$package.2.6.4.nupkg"
            7z x "$RUNNER_TEMP/$package.zip" "-o$cache/$package"
          done
      - run: cargo xtask test --committed-plugins
      - run: cargo xtask lint
        if: runner.os == 'Linux'
      - run: sudo apt-get update && sudo apt-get install --yes valgrind && cargo xtask valgrind
        if: runner.os == 'Linux'
      - run: cargo xtask package

  verify:
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends gcc-mingw-w64-x86-64-win32 \
            wine wine64 qemu-user libc6-arm64-cross libgcc-s1-arm64-cross
      - run: cargo xtask verify

  release:
    needs: [test, verify]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src
      - name: Add every other platform to the committed plugins, with the runner's NDK
        run: cargo xtask package --with linux-arm64,android-arm64,android-armv7,ios,webgl
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes target/package-unity/*.tgz target/package-unity/*.zip
        env:
          GH_TOKEN: ${{ github.token }}
