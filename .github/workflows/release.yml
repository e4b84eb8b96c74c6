# Builds, checks and publishes a release when a tag such as v1.2.0 is pushed. See docs/release.md.
name: release

on:
  push:
    tags: ['v[0-9]*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The same compilers as in development, so that anyone can build the same bytes.
    container: debian:12
    timeout-minutes: 20
    steps:
      - name: Install the tools
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends \
            ca-certificates clang gcc gcc-mingw-w64-i686 git libc6-dev lld make
      - uses: actions/checkout@v5
      - name: Build the release
        run: |
          git config --global --add safe.directory "$PWD"
          make check-binaries dist
      - name: Check that the tag names this version
        run: test -f "build/dist/patcher-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: build/dist/

  windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Patch and play both samples
        run: .\windows-check.exe

  macos:
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: make test

  publish:
    needs: [windows, macos]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Publish the files
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
