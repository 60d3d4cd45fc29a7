#!/usr/bin/env bash
# usage: lint.sh format | lint [--all | PATH...]
# With no PATH, clang-tidy reads what changed in the day before the last commit, and since.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/setup.sh

command=$1
shift

# Takes git pathspecs.
files() {
  git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
    [[ ! -f $file ]] || echo "$file"
  done
}

cpp_files() { files '*.cpp' '*.h' '*.hpp' '*.c'; }

files_to_tidy() {
  local base
  base=$(git rev-list -1 --before="$(($(git log -1 --format=%ct) - 86400))" HEAD)
  if [[ ${1:-} == --all || ($# == 0 && -z $base) ]]; then
    cpp_files
  elif (($#)); then
    files "$@"
  else
    git diff --name-only --diff-filter=d "$base"
    git ls-files --others --exclude-standard
  fi
}

# Takes a folder with a .luarc.json.
check_types_in() {
  "$LUA_LANGUAGE_SERVER" --check "$1" --checklevel Warning --logpath "$PWD/build/lua-types" |
    tr '\r' '\n' | grep -v '^ *$\|^[>=]'
}

# The sample passes with the annotations that users get, and a wrong argument does not.
check_annotations() {
  local copy=$PWD/build/annotated-sample
  rm -rf "$copy" && cp -r lua/sample "$copy"
  build/bin/mortise annotations "$copy" --out "$copy/.luals" >/dev/null 2>&1 || return
  echo '{"runtime.version": "Lua 5.4", "workspace.library": [".luals"], "workspace.useGitIgnore": false,
         "diagnostics.disable": ["lowercase-global", "duplicate-set-field"]}' >"$copy/.luarc.json"
  check_types_in "$copy" || return
  echo 'Services.injuries.bruise({ id = 1 }, "hard")' >"$copy/tavern/wrong.lua"
  [[ $(check_types_in "$copy") == *wrong.lua*param-type-mismatch* ]]
}

check_lua_types() {
  install_lua_server
  check_types_in . && check_types_in plugins/luanti/probe && check_types_in plugins/factorio/stage/lua &&
    check_annotations
}

install_packages lint
if [[ $command == format ]]; then
  cpp_files | xargs clang-format-22 -i
  plugins/oxidizer/cargo.sh fmt --all
  exit
fi

failed=()
step() {
  say "$1"
  "${@:2}" || failed+=("$1")
}

configure default
# The linters read what the build generates, and this holds the benchmarks to the warnings too.
cmake --build --preset default --target all benchmarks
step clang-format clang-format-22 --dry-run --Werror $(cpp_files)
step luacheck luacheck --quiet --no-color $(files '*.lua' '*.ulservice')
step translations tools/translate.py --check
step wrapping tools/unwrapped.py
step qmllint cmake --build --preset default --target all_qmllint
step lua-language-server check_lua_types
step rustfmt plugins/oxidizer/cargo.sh fmt --all --check
step clippy plugins/oxidizer/cargo.sh clippy --locked --release --workspace --all-targets --quiet -- -D warnings
step clang-tidy tools/tidy.py $(files_to_tidy "$@")
((${#failed[@]} == 0)) || {
  say "Failed: ${failed[*]}"
  exit 1
}
