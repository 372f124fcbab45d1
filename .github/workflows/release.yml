name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  version:
    name: The tag matches package.json
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: test "$TAG" = "v$(jq --raw-output .version package.json)"
        env:
          TAG: ${{ github.event.release.tag_name }}

  # npm must list this repository and release.yml as the package's trusted publisher. No token is stored.
  publish:
    needs: [check, version]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
      # Trusted publishing needs npm 11.5.1 or later, which comes with Node 24.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      # npm adds a provenance statement, for which the package must name the repository that built it.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm publish --access public

  # This is a job of its own because GitHub may refuse the push: the workflow's token lacks the `workflows`
  # permission, which moving a tag can need after a change to .github/workflows. The package is published all the same.
  major-tag:
    needs: [check, version]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Move the tag that workflows name, such as v1
        run: |
          major=${TAG%%.*}
          git tag --force "$major"
          git push --force origin "refs/tags/$major" || {
            echo "::error::Move the tag yourself: git push --force origin $GITHUB_SHA:refs/tags/$major"
            exit 1
          }
        env:
          TAG: ${{ github.event.release.tag_name }}
