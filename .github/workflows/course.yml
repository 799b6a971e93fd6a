# Tests the course on each system. Started by hand, it can also publish the book.
name: Course

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      book:
        description: Publish the book on GitHub Pages
        type: choice
        options: [do not publish, without answers, with answers]
        default: do not publish

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go test ./...

  # The build stops at a dead link or a game that does not compile, so it need not wait for the tests.
  publish:
    if: github.event_name == 'workflow_dispatch' && inputs.book != 'do not publish'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go run ./docs build -no-answers=${{ inputs.book != 'with answers' }} "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
