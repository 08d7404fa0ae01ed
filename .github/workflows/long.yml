# The checks that take too long for every change. docs/contributing/checks.md says what they cover.
name: Long checks

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  long:
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends firefox-esr
      - run: .ci/run
      - run: .ci/long
