#pragma once

#include "content/ContentLoader.h"
#include "support/Folder.h"

#include <QJsonObject>

namespace mortise::test {

/// A small game in Factorio's form, in `data`, and its `mods` folder.
class MadeUpGame {
public:
    using Files = QList<std::pair<QString, QByteArray>>;

    MadeUpGame();

    /// It requires `base`. `manifest` adds or replaces keys.
    void addMod(const QString& id, const Files& files, const QJsonObject& manifest = {}) const;
    QString mods() const { return folder.path("mods"); }
    ResolutionPtr resolve(const QSet<QString>& disabled = {}) const;

    /// Loads all mods, with every change.
    content::LoadReport load() const;
    /// The records of `mortise run`, with these commands as its input.
    QList<QJsonObject> run(const QStringList& options = {}, const QList<QJsonObject>& commands = {}) const;
    /// What the console gives for each piece of code: a string as it is, other values as JSON, or "error: ...".
    QStringList evaluate(const QStringList& codes) const;

    Folder folder;
};

QList<QJsonObject> ofKind(QList<QJsonObject> records, const QString& kind);

} // namespace mortise::test
