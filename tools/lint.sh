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

check_lua_types() {
  local server=$cache/lua-language-server
  if [[ ! -x $server/bin/lua-language-server ]]; then
    say "Installing lua-language-server from conda-forge, with micromamba, into $server"
    micromamba create --quiet --yes --prefix "$server" --channel conda-forge lua-language-server
  fi
  "$server/bin/lua-language-server" --check . --checklevel Warning --logpath "$PWD/build/lua-types" |
    tr '\r' '\n' | grep -v '^ *$\|^[>=]'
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
step clang-format clang-format-22 --dry-run --Werror $(cpp_files)
step luacheck luacheck --quiet --no-color $(files '*.lua' '*.ulservice')
step qmllint cmake --build --preset default --target all_qmllint
step lua-language-server check_lua_types
step rustfmt plugins/oxidizer/cargo.sh fmt --all --check
step clippy plugins/oxidizer/cargo.sh clippy --locked --release --workspace --all-targets --quiet -- -D warnings
step clang-tidy tools/tidy.py $(files_to_tidy "$@")
((${#failed[@]} == 0)) || {
  say "Failed: ${failed[*]}"
  exit 1
}
