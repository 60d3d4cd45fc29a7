#pragma once

#include "Session.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Test.h"

namespace mortise::test {

/// Adds the mod that does as its services tell it, in "lua", "cpp", "rhai" or "rust".
inline void addPeer(const Folder& folder, const QString& id, const QString& language)
{
    const auto script = [&] {
        return diskFiles()->read(sourcePath("tests/oxidizer/peers/peer." + language))->replace("MOD_ID", id.toUtf8());
    };
    if (language == "lua") {
        folder.write(id + "/peer.ulmod", "");
        folder.write(id + "/main.lua", script());
    } else if (language == "cpp") {
        folder.write(id + "/peer.ulmod", "MODULE_LIBRARY: peer");
        folder.write(id + "/libpeer.so", builtFile("tests/native/libpeer.so"));
    } else if (language == "rhai") {
        folder.write(id + "/mod.toml", "[oxidizer]\nscript = 'main.rhai'");
        folder.write(id + "/main.rhai", script());
    } else {
        folder.write(id + "/mod.toml", "[oxidizer]\ndll = 'peer'");
        folder.write(id + "/libpeer.so", builtFile("tests/oxidizer/libpeer.so"));
    }
}

} // namespace mortise::test

/// In CI the build fails without Rust, so nothing is skipped there.
#define NEED_RUST()                                                                                                    \
    if (!mortise::test::hasRust())                                                                                     \
    QSKIP("This build has no Rust.")
