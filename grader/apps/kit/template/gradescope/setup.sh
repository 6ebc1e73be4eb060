#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Its Ubuntu has no Node, and apt's is too old.
set -euo pipefail

if node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then exit 0; fi

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi

releases=https://nodejs.org/dist/latest-v22.x
arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
cd "$(mktemp -d)"
curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$arch\.tar\.gz$" >checksum
archive=$(awk '{ print $2 }' checksum)
curl -fsSLO "$releases/$archive"
sha256sum --check checksum
tar -xzf "$archive" -C /usr/local --strip-components=1
