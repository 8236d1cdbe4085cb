#!/bin/sh
# Makes sure that there is a Chromium to test in, and a Java for the HTML validator.
set -eu

has() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

can_use_apt() { [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ]; }

apt_install() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

if ! has chromium chromium-browser google-chrome google-chrome-stable chrome; then
  # Ubuntu's package is only a pointer to a snap.
  if can_use_apt && ! grep -qi ubuntu /etc/os-release; then
    apt_install chromium fonts-noto-core
  else
    playwright install chromium
  fi
fi

if ! has java && can_use_apt; then
  apt_install default-jre-headless
fi
