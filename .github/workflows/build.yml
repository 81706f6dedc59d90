name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Lint, format and types
        if: runner.os == 'Linux'
        run: npm run lint && npm run format:check && npm run typecheck

      - name: Unit tests
        run: npm test

      - name: Download Electron
        run: npx install-electron --no

      - name: End-to-end tests and installations
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y qpdf xvfb
          command -v chromium || sudo ln -s "$(command -v google-chrome)" /usr/local/bin/chromium
          # Ubuntu denies Chromium's sandbox to a program that has no AppArmor profile.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:packages -- --project=e2e

      - name: Build the packages
        run: npm run package
        env:
          # Otherwise a pull request's dmg lacks even the ad hoc signature. No certificate is involved.
          CSC_FOR_PULL_REQUEST: 'true'

      - uses: actions/upload-artifact@v4
        with:
          name: matricule-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
