#pragma once

#include "platform/ScratchFolder.h"
#include "runtime/RunOptions.h"

#include <QLibrary>

#include <memory>

namespace mortise::native {

/// A library that runs from a copy, so that its file can be built again meanwhile. Destroying it unloads it.
class PrivateLibrary {
public:
    /// Runs none of its code without consent. Messages name the file as `shownPath`.
    static Result<std::shared_ptr<PrivateLibrary>> open(const QString& path, const QString& shownPath,
                                                        const NativeConsent& consent);
    ~PrivateLibrary();

    /// Null when it exports no such function.
    template <class Function>
    Function* find(const char* name)
    {
        return reinterpret_cast<Function*>(m_library.resolve(name));
    }

    /// For code that may leave threads behind.
    void keepLoaded() { m_keepLoaded = true; }

private:
    QLibrary m_library;
    std::unique_ptr<ScratchFolder> m_folder;
    bool m_keepLoaded = false;
};

} // namespace mortise::native
