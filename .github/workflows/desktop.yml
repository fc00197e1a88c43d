name: Desktop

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
  checks:
    name: Every check, in the browser host
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - run: npm test

  desktop:
    name: Test in Electron and package (${{ matrix.os }})
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      # A missing binary must fail the tests, not skip them.
      MATCHWOOD_REQUIRE_ELECTRON: '1'
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      # The signature is ad hoc, so there is no secret for a pull request to see.
      CSC_FOR_PULL_REQUEST: 'true'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '22'
          cache: npm
      - name: Install and build
        run: npm ci
      - name: Download Electron
        run: npx --no-install install-electron
      - name: Test in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: |
          # Ubuntu 24.04 otherwise denies Chromium's sandbox its user namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' \
            npx playwright test --project electron
      - name: Test in Electron
        if: runner.os != 'Linux'
        run: npx playwright test --project electron
      - name: Keep the pictures of failures
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
      - name: Package
        run: npx electron-builder --publish never
      - uses: actions/upload-artifact@v4
        with:
          name: matchwood-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
            release/*.tar.gz
