#!/bin/sh
start="$(dirname "$0")/dozen/start.cjs"
if [ ! -f "$start" ]; then
  echo "This file is not with the rest of the kit: unzip the whole kit, and open this file in the new folder."
  exit 2
fi
if ! command -v node >/dev/null; then
  echo "Node is not installed: get the LTS version from https://nodejs.org, then try again."
  exit 2
fi
exec node "$start" check
