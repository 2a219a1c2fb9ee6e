#!/usr/bin/env bash
# The one entry point. Each command installs what it needs, inside the checkout where it can.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'USAGE'
usage: ./build.sh [COMMAND]

  (none)         write the site to dist/
  serve [PORT]   build the site and serve it on loopback
  test [ARGS]    run every check; with ARGS, only pytest with those
  lint           run the linters and type checkers
  bench [ARGS]   run the benchmarks (./build.sh bench --help)
USAGE
}

install_node_packages() {
  cmp -s package-lock.json node_modules/.installed && return
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed
}

install_python_packages() {
  cmp -s tools/requirements.txt .venv/.installed && return
  python3 -m venv .venv
  .venv/bin/python -m pip install --quiet --requirement tools/requirements.txt
  cp tools/requirements.txt .venv/.installed
}

build() {
  install_node_packages
  node tools/build/index.js
}

lint() {
  install_node_packages
  install_python_packages
  .venv/bin/ruff check
  .venv/bin/ruff format --check
  .venv/bin/mypy
  npx biome ci --colors=off --error-on-warnings
  npx tsc
}

command="${1:-build}"
[ $# -eq 0 ] || shift
case "$command" in
  build) build ;;
  serve)
    build
    exec python3 tools/serve.py "$@"
    ;;
  lint) lint ;;
  test)
    install_python_packages
    build
    if [ $# -eq 0 ]; then
      lint
      set -- --numprocesses auto
    fi
    .venv/bin/python -m pytest "$@"
    ;;
  bench)
    install_python_packages
    build
    PYTHONPATH=py .venv/bin/python -m tests.benchmarks "$@"
    ;;
  -h | --help | help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
