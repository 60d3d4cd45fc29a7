#pragma once

#include "model/Mod.h"

#include <QDateTime>
#include <QUrl>

/// What a catalogue says of its packages. All text is a stranger's: show it as plain text, or through `markdownToHtml`.
namespace mortise::catalogue {

/// A mod, a pack or a game, as a list shows it.
struct Summary {
    /// Such as "author/name".
    QString id;
    /// What it is installed as.
    QString name;
    QString title;
    QString author;
    QString summary;
    /// For `Client::picture`. Where it is empty, `Details` may still have one.
    QUrl picture;
    /// The newest one for this game, as in `PackageSource::release`.
    QString release;
    bool isGame = false;

    bool operator==(const Summary&) const = default;
};

struct Details {
    Summary summary;
    /// Markdown.
    QString description;
    QString license;
    QStringList tags;
    /// The ids of the mods in it.
    QStringList mods;
    QList<QUrl> screenshots;
    /// Its page in the catalogue, and its source code. Each is a web address, or empty.
    QUrl page;
    QUrl repository;
    qint64 downloads = 0;
};

/// What a release says about a mod.
struct Need {
    Dependency dependency;
    /// The ids of the packages that hold the mod, the one that the game itself would pick first.
    QStringList packages;
};

struct Release {
    Summary package;
    /// As in `PackageSource::release`.
    QString id;
    std::vector<Need> needs;

    // What is not known of the rest yet, `Service::complete` fills in.

    /// For people, such as "1.2.0".
    QString title;
    /// Plain text; may be empty.
    QString notes;
    /// As the catalogue gives it, where it gives one.
    QString downloadPath;
    /// -1 when it is not known.
    qint64 size = -1;
    /// In hexadecimal; empty when it is not known.
    QByteArray sha1;
};

} // namespace mortise::catalogue
