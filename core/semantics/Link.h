#pragma once

#include "resolve/Resolution.h"
#include "semantics/Facts.h"

namespace mortise::semantics {

/// One place where a mod's code meets something outside it.
struct Link {
    enum class Kind : uint8_t {
        Publishes,
        Subscribes,
        /// By `provide`, or by making a service in code. What a manifest provides is in `Mod::provides`.
        Provides,
        /// A call or an effect.
        Calls,
        /// It uses another mod's globals or files.
        Reaches,
    };
    enum class Target : uint8_t {
        Topic,
        /// One with a contract, or one of `Index::codeServices`. `call_service("tides.level")` counts as this.
        Service,
        /// A name of `provide` and `call_service` that belongs to no contract.
        NamedService,
        Mod,
    };

    Kind kind = Kind::Calls;
    Target target = Target::Service;
    /// The mod whose code it is.
    ModIndex mod = -1;
    /// The topic, the service, the whole name of a named service, or the other mod's id.
    QString name;
    /// A Service's function (empty when computed); for a Mod, the global's path or the file that is used.
    QString member;
    /// The mod at the other end: the name's owner, the service's provider or the mod reached. -1 when it is absent.
    ModIndex owner = -1;
    Location location;
    /// The manifest allows it, or nothing needs declaring.
    bool declared = true;
    /// It is reached only after a test that the other end is present, or its errors are caught.
    bool guarded = false;
    /// Outside every function body.
    bool atLoad = false;
    /// It is not declared, and runs while the mod loads, so the other end must have loaded first.
    bool needsOrder = false;
};

/// A service that a mod makes in code.
struct ProvidedInCode {
    ModIndex mod = -1;
    /// Lives as long as the index.
    const CodeService* service = nullptr;
};

} // namespace mortise::semantics
