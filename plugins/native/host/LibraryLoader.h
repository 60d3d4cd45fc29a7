#pragma once

#include "host/Bridge.h"
#include "host/PrivateLibrary.h"
#include "runtime/ModLanguage.h"

namespace mortise::native {

/// One build of a mod's library, as one interface calls it. It is initialised at most once.
class Build {
public:
    virtual ~Build() = default;

    /// The bridge outlives the build.
    virtual void init(Bridge& bridge) = 0;
    virtual void loaded() = 0;
    virtual void frame(double t, double dt) = 0;
    virtual void unload() = 0;
};

/// Finds an interface's functions in a library. A failure says why the library does not have that interface.
using BuildReader = std::function<Result<std::unique_ptr<Build>>(PrivateLibrary& library)>;

/// Runs each mod's `nativeLibrary`, with consent and hot reload, whatever its interface.
std::unique_ptr<LanguageState> makeLibraryLoader(BuildReader reader);

} // namespace mortise::native
