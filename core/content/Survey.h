#pragma once

#include "content/ContentLoader.h"

#include <QDateTime>

namespace mortise::content {

/// What loading one setup showed, with the state of the files that it was loaded from. It is immutable once shared.
struct Survey {
    /// A load of one mod with only what it requires. Its report has no entries.
    struct Alone {
        QString mod;
        LoadReport report;

        bool operator==(const Alone&) const = default;
    };

    QDateTime time;
    Tracking tracking = Tracking::Names;
    /// Its entries are sorted by name, and then by kind.
    LoadReport report;
    /// In load order.
    std::vector<Alone> alone;
    /// The `fingerprint` of each mod that was to load, by id.
    QMap<QString, QString> mods;
    /// The `settingsFingerprint` at the time of the load.
    QString settings;

    /// The entries of every kind with this name, also those that were removed.
    std::span<const Entry> named(const QString& name) const;
    /// An entry with this name that exists and, unless `kinds` is empty, is of one of them. Otherwise null.
    const Entry* find(const QString& name, const QStringList& kinds = {}) const;
    void sortEntries();
    bool operator==(const Survey&) const = default;
};

using SurveyPtr = std::shared_ptr<const Survey>;

struct SurveyOptions {
    Tracking tracking = Tracking::Names;
    /// Also loads each mod that `isJudged` with only what it requires.
    bool loadsEach = false;
    /// Takes the part that is done, from 0 to 1.
    std::function<void(double)> progress = [](double) {};
    Cancellation cancellation;
};

/// Runs the mods' code. It fails as `ContentLoader::loadContent` does.
Result<SurveyPtr> survey(const ResolutionPtr& resolution, const SurveyOptions& options);

/// Whether its game has a `ContentLoader`.
bool canLoad(const Workspace& workspace);

/// Whether a load judges it: it is the workspace's own, or an add-on of the world that is open.
bool isJudged(const Workspace& workspace, const Mod& mod);

/// The same workspace and copies, with only these mods enabled.
ResolutionPtr withOnly(const Resolution& resolution, const QStringList& ids);

/// It changes when the mod moves, or when its manifest or its code does.
QString fingerprint(const Files& files, const Mod& mod);
/// It changes with the file in which the game keeps the player's settings, and is empty without one.
QString settingsFingerprint(const Workspace& workspace);

/// The fields of an entry that several mods changed, sorted, each with those mods in the order of their changes.
/// Changing a table counts as changing all that is in it.
QMap<QString, QStringList> contestedFields(const Entry& entry);

} // namespace mortise::content
