#pragma once

#include "base/SourceText.h"

#include <QStringList>

namespace mortise::ide {

/// A global or a field that a LuaLS definition file describes.
struct ApiEntry {
    struct Parameter {
        /// With a `?` when it is optional.
        QString name;
        QString type;
        QString doc;
    };

    /// Dotted, also for a method, such as "Game.isModEnabled".
    QString path;
    bool isFunction = false;
    bool isMethod = false;
    /// Markdown.
    QString doc;
    std::vector<Parameter> parameters;
    QStringList returns;
    /// The class that a value is declared to have.
    QString type;
    /// The stem of its file, such as "hooks".
    QString group;
    Location location;

    QString name() const { return path.section(u'.', -1); }
    /// As it is called, such as "Game:isModEnabled".
    QString spelling() const;
    /// Such as "useThrottle(seconds: number, discriminator?: any) → boolean".
    QString signature() const;
};

/// What a Lua mod can call.
class LuaApi {
public:
    /// The definition files that come with Mortise.
    static QStringList installedFiles();
    /// What those files describe. They are read at the first call.
    static const LuaApi& installed();

    void read(const SourceText& source);

    /// In the order of their files.
    const std::vector<ApiEntry>& entries() const { return m_entries; }
    /// It follows a value's class, so that "loop.scheduleSystem" is found. Null for an unknown path.
    const ApiEntry* find(const QString& path) const;
    /// The fields of a table, or the globals for an empty path.
    std::vector<const ApiEntry*> membersOf(const QString& path) const;

private:
    std::vector<ApiEntry> m_entries;
};

} // namespace mortise::ide
