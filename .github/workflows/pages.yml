# Publishes the game on GitHub Pages. docs/hosting/site.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  check:
    runs-on: ubuntu-latest
    container: node:22-bookworm # .ci/run installs Debian's packages
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: .ci/run

  build:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: astral-sh/setup-uv@v6
      - run: uv run --locked --no-dev rummy500 site "$RUNNER_TEMP/site" ${SERVER:+--server "$SERVER"}
        env:
          SERVER: ${{ vars.RUMMY500_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
