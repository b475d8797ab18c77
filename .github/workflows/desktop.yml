name: Desktop app

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Most users run Windows. The tests that need a database server or a POSIX shell are skipped there, by name.
  test:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm test

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # electron-builder leaves a pull request unsigned otherwise. The signature is ad hoc, and uses no secret.
      CSC_FOR_PULL_REQUEST: 'true'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Build the installers
        if: runner.os != 'Linux'
        run: npm run package
      - name: Build the archive and the Debian package
        if: runner.os == 'Linux'
        run: >-
          npm run package -- --linux tar.gz deb
          -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          -c.linux.maintainer="$GITHUB_REPOSITORY_OWNER <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>"

      - name: Install and open a demo on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*-setup.exe).FullName -ArgumentList '/S' -Wait
          node scripts/check-app.js "$env:LOCALAPPDATA\Programs\session-loupe\Session Loupe.exe"
      - name: Open a demo in the portable app
        if: runner.os == 'Windows'
        shell: pwsh
        run: node scripts/check-app.js (Get-Item dist\*-portable.exe).FullName --window-only
      - name: Mount and open a demo on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          node scripts/check-app.js "$RUNNER_TEMP/image/Session Loupe.app/Contents/MacOS/Session Loupe"
      - name: Install and open a demo on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./dist/*.deb
          xvfb-run -a node scripts/check-app.js '/opt/Session Loupe/session-loupe-app'

      - uses: actions/upload-artifact@v4
        with:
          name: session-loupe-${{ runner.os }}
          path: dist/session-loupe-*
          if-no-files-found: error
