name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian packages Chromium as a plain program, where Ubuntu has only a snap.
    container:
      image: node:24-bookworm
      # Without this, a container forbids the namespaces that the sandbox's tests make.
      options: --privileged
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The checkout belongs to another user than the container's, and one check installs from it by git.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
