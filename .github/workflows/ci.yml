name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/snake
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      # Pinned, because each new clippy brings new warnings and these are errors here.
      - run: rustup toolchain install 1.95.0 -c clippy -c rustfmt && rustup default 1.95.0
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      # Links that the desktop game copies then open on the published page.
      SNAKE_PAGE_URL: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: bash -c 'source scripts/setup.sh && need_build_libraries'
      - run: cargo build --release --locked
      - run: cargo run --release --locked -- verify tests/fixtures/replays/bonus-walls-grace.replay
      - uses: actions/upload-artifact@v4
        with:
          name: snake-${{ runner.os }}
          path: |
            target/release/snake
            target/release/snake.exe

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
        uses: actions/deploy-pages@v4
