name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/six-twenties
            ~/.cargo/registry
            target
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/package-lock.json', 'scripts/toolchain.sh') }}
          restore-keys: tools-
      # The version that the lints are known to pass with.
      - run: rustup toolchain install 1.96.0 --profile default && rustup default 1.96.0
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: scripts/test
      # The tests make no request to GitHub, so their site lacks the Italian SRD.
      - run: scripts/build --italian-srd
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
