#!/usr/bin/env bash
# usage: cargo.sh build BUILD_FOLDER | cargo.sh COMMAND [ARGUMENT]...
# `build` makes the Rhai shim and the Rust mods; any other command is cargo's.
# Rust is optional: where it cannot be used this says so and succeeds, except with CI=true.
set -euo pipefail
cd "$(dirname "$0")"

do_without() {
  echo "==> $1 Mortise works without it, but refuses Rhai mods: see docs/oxidizer.md." >&2
  [[ ${CI:-} != true ]]
  exit
}

needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
found=$(cargo --version 2>/dev/null | cut -d' ' -f2) || do_without "No cargo was found."
printf '%s\n' "$needed" "$found" | sort --check=quiet --version-sort || do_without "cargo $found is older than $needed."
[[ $1 != fmt ]] || exec cargo "$@"
cargo fetch --locked --quiet --target "$(cargo -vV | sed -n 's/^host: //p')" ||
  do_without "cargo could not fetch its crates."

# All checkouts share the compiled crates. Cargo would take one checkout's code for another's, so that is built anew.
export CARGO_TARGET_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/mortise-dev/cargo
mkdir -p "$CARGO_TARGET_DIR"
exec 9>"$CARGO_TARGET_DIR/checkout.lock"
flock 9
if [[ $(cat "$CARGO_TARGET_DIR/checkout" 2>/dev/null) != "$PWD" ]]; then
  cargo clean --quiet --release -p mortise-rhai -p oxidizer-table -p mill -p peer
  echo "$PWD" >"$CARGO_TARGET_DIR/checkout"
fi

[[ $1 == build ]] || exec cargo "$@"

cargo build --locked --release --workspace --quiet
install -CD "$CARGO_TARGET_DIR/release/libmortise_rhai.so" -t "$2/lib/mortise/oxidizer"
install -CD "$CARGO_TARGET_DIR/release/libmill.so" -t "$2/examples/oxidizer/mill"
install -CD "$CARGO_TARGET_DIR/release/libpeer.so" -t "$2/tests/oxidizer"
