name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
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
      - run: .ci/run

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache/restore@v5
        with:
          path: |
            ~/.cache/snake
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: rustup toolchain install 1.95.0 && rustup default 1.95.0
      # Only GitHub knows the page's address, which may be a custom domain.
      - run: |
          SNAKE_PAGE_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          export SNAKE_PAGE_URL CARGO_TARGET_DIR=~/.cache/snake/target
          scripts/build-page
        env:
          GH_TOKEN: ${{ github.token }}
          # The server of online rooms. A repository without this variable gets an empty text, which means none.
          SNAKE_ROOMS_URL: ${{ vars.SNAKE_ROOMS_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
      - id: deploy
        uses: actions/deploy-pages@v5
