name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One deployment at a time, and none is cut off half-way.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/cache@v6
        with:
          path: ~/.cache/golf-solitaire/runtime
          key: runtime-${{ hashFiles('apps/web/src/golf_web/site/runtime.py') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install -c constraints.txt .
      - name: Write the site
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          # Optional: the `golf serve` through which players go live.
          SERVER: ${{ vars.GOLF_SERVER }}
        run: golf site public --url "$URL" ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
