name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # For the preview of a link to the page, and for the links that the desktop game copies.
  SNAKE_PAGE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
  # The server of online rooms. A repository without this variable gets an empty text, which means none.
  SNAKE_ROOMS_URL: ${{ vars.SNAKE_ROOMS_URL }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/snake
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      # Pinned, because each new clippy brings new warnings and these are errors here.
      - run: rustup toolchain install 1.95.0 -c clippy -c rustfmt && rustup default 1.95.0
      # The tests start servers of their own, and must not meet the real one.
      - run: .ci/run
        env:
          SNAKE_ROOMS_URL: ""
      - if: env.SNAKE_ROOMS_URL != ''
        run: CARGO_TARGET_DIR=~/.cache/snake/target scripts/build-page
      - run: node web/tools/notices.js wasm32-unknown-unknown >web/dist/THIRD-PARTY.txt
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - run: scripts/package
        shell: bash
      - run: cargo run --release --locked -- verify tests/fixtures/replays/bonus-walls-grace.replay
      - uses: actions/upload-artifact@v7
        with:
          name: snake-${{ runner.os }}
          path: target/package/snake-*

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
