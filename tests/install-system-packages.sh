#!/bin/sh
# Installs what the tests need and pip cannot give: Chromium, Firefox, Golly and Node.
# With the argument "hosts", it also installs WebKit and a virtual screen.
set -eu
has() { command -v "$1" >/dev/null 2>&1; }

missing=""
has "${CHROMIUM:-chromium}" || has chromium-browser || has google-chrome || missing="chromium fonts-dejavu-core"
# The tests prefer this lighter build, but do not need it.
grep -qsx ID=debian /etc/os-release && [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell &&
  missing="$missing chromium-headless-shell"
has firefox-esr || has firefox || missing="$missing firefox-esr"
has bgolly || missing="$missing golly"
has npm || missing="$missing nodejs npm"
if [ "${1:-}" = hosts ]; then
  has WebKitWebDriver || missing="$missing webkit2gtk-driver"
  has Xvfb || missing="$missing xvfb"
fi
[ -n "$missing" ] || exit 0

has apt-get || { echo "Install these, and try again: $missing" >&2; exit 1; }
[ "$(id -u)" = 0 ] && sudo="" || sudo=sudo
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
