#!/usr/bin/env bash
# Fetches GitHub's OpenAPI description for test/github/openapi.test.ts.
# Its npm package unpacks to over 400 MB, so it is not a dependency: this takes the one file that the test reads.
set -euo pipefail
cd "$(dirname "$0")/.."
download=$(mktemp -d)
trap 'rm -rf "$download"' EXIT

tarball=$(npm pack --silent --pack-destination "$download" @octokit/openapi@24.0.0)
tar -xzf "$download/$tarball" -C "$download" package/generated/api.github.com.json
mkdir -p .generated
mv "$download/package/generated/api.github.com.json" .generated/github-openapi.json
