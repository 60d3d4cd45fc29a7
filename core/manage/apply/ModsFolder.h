#pragma once

#include "change/Change.h"
#include "manage/proposals/Effects.h"

#include <QJsonObject>

namespace mortise {

/// A game's mods folder. A file in it is Mortise's only while it holds the bytes that Mortise put there,
/// and no other file is ever replaced or removed.
class ModsFolder {
public:
    /// `record` is what `record()` gave when it was last filled.
    ModsFolder(QString path, QJsonObject record) : m_path(std::move(path)), m_old(std::move(record)) {}

    /// Adds the steps after which it holds these mods, and no other of Mortise's.
    Result<> fill(const std::vector<ModPtr>& mods, Change& change, std::vector<Effect>& effects);
    /// For each mod's folder, the fingerprint of each file that is Mortise's.
    const QJsonObject& record() const { return m_new; }
    /// Whether someone else put this mod there.
    bool isForeign(const Mod& mod) const;

private:
    Result<> fillOne(const QString& name, const Mod* mod, Change& change, std::vector<Effect>& effects);

    QString m_path;
    QJsonObject m_old;
    QJsonObject m_new;
};

} // namespace mortise
