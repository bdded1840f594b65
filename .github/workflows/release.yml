name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  SNAKE_TAG: ${{ github.ref_name }}
  # The server of online rooms. A repository without this variable gets an empty text, which means none.
  SNAKE_ROOMS_URL: ${{ vars.SNAKE_ROOMS_URL }}
  # Pinned, as the tests are.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  # Only GitHub knows the page's address, which may be a custom domain. With Pages off, there is none.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      page: ${{ steps.ask.outputs.page }}
    steps:
      - id: ask
        run: |
          page=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || page=
          echo "page=$page" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: address
    strategy:
      matrix:
        include:
          - { name: page, runner: ubuntu-24.04, parts: notes page }
          - { name: container, runner: ubuntu-24.04, parts: container }
          - { name: windows, runner: ubuntu-24.04, parts: windows windows-wheel }
          - { name: macos, runner: macos-15, parts: macos wheel }
          # A program needs a glibc as new as the one that it was built on.
          - { name: linux, runner: ubuntu-24.04, parts: linux wheel, container: "buildpack-deps:22.04" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      SNAKE_PAGE_URL: ${{ needs.address.outputs.page }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.container
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package ${{ matrix.parts }}
      - uses: actions/upload-artifact@v7
        with:
          name: files-${{ matrix.name }}
          path: target/release-files

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: files-*
          merge-multiple: true
      - run: gh release create "$SNAKE_TAG" --repo "$GITHUB_REPOSITORY" --notes-file notes.md snake*
        env:
          GH_TOKEN: ${{ github.token }}
