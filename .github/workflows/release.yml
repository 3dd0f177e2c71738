# Attaches the kit, the offline copy and the npm tarball to the release of a tag such as v0.1.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # With no cache, so that what is released comes from the tag alone.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag is the package's version
        run: |
          version=$(node --print 'require("./package.json").version')
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::The tag must be v$version, as in package.json."; exit 1; }
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build the site and the tarball
        run: npm pack
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(dist/replay-lab-kit.zip dist/replay-lab-offline.html replay-lab-*.tgz)
          # A tag that was made on GitHub's own page has its release already.
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes
          fi
