name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    # The scenarios of `npm run reproduce` name this release's packages.
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
        env:
          # Ubuntu's chromium package is only a pointer to a snap.
          CHROMIUM_PATH: /usr/bin/google-chrome
