#!/bin/sh
# Installs what the tests need and pip cannot give: Chromium, Golly and Node.
set -eu
has() { command -v "$1" >/dev/null 2>&1; }

missing=""
has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || missing="chromium fonts-dejavu-core"
has bgolly || missing="$missing golly"
has npm || missing="$missing nodejs npm"
[ -n "$missing" ] || exit 0

has apt-get || { echo "Install these, and try again: $missing" >&2; exit 1; }
[ "$(id -u)" = 0 ] && sudo="" || sudo=sudo
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
