#pragma once

#include "model/Workspace.h"

#include <QObject>

namespace mortise {

/// The built-in format and language, and the plugins installed beside the program. Never any from a workspace.
/// Each program makes one, which outlives its snapshots.
class Extensions {
public:
    Extensions();

    /// Every extension that implements an interface, such as ModFormat, built-in ones first.
    template <class Interface>
    std::vector<const Interface*> all() const
    {
        std::vector<const Interface*> found;
        for (const QObject* object : m_objects) {
            if (const auto* extension = dynamic_cast<const Interface*>(object))
                found.push_back(extension);
        }
        return found;
    }

    /// A source with every format and the stand-ins.
    WorkspaceSource source(const QString& root, const QStringList& libraries = {}) const;

    /// Why each plugin that did not load failed.
    const QStringList& faults() const { return m_faults; }

private:
    template <class BuiltIn>
    void addBuiltIn();
    void loadPlugins();

    std::vector<std::unique_ptr<QObject>> m_builtIn;
    std::vector<const QObject*> m_objects;
    QStringList m_faults;
};

} // namespace mortise
