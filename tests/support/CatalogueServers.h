#pragma once

#include "support/HttpServer.h"

#include <QJsonObject>
#include <QMutex>
#include <QStringList>

#include <vector>

namespace mortise::test {

/// A release to put on a server. Publishing a name again adds a newer release.
struct Upload {
    QString name;
    /// By path. A manifest is made from the fields below unless this has one.
    QMap<QString, QByteArray> files;
    /// As the game's manifest spells them, such as "lib", or on the portal "? lib >= 1.2.0".
    QStringList depends;
    QString version = QStringLiteral("1.0.0");
    QString author = QStringLiteral("Some One");
    QString title;
    QString summary;
    /// Markdown.
    QString description;
    QString notes;
    /// The bytes of an image file.
    QByteArray picture;
    /// The lowest version of the engine, or on the portal the one series, such as "5.9" or "2.0".
    QString engine;
    /// An older id that leads to it.
    QString alias;
    bool isDeprecated = false;
};

/// All the files below a folder, for `Upload::files`.
QMap<QString, QByteArray> filesBelow(const QString& folder);

/// Answers as Luanti's ContentDB does. It reads from an upload's files which mods it holds and needs, and whether it
/// is a game.
class ContentDbServer {
public:
    /// Gives the release's id.
    int publish(Upload upload);
    void withdraw(int release);

    HttpServer& http() { return m_http; }
    QString address() const { return m_http.address(); }

private:
    struct Release {
        int id = 0;
        Upload upload;
        QByteArray zip;
    };
    struct Package {
        QString id;
        bool isGame = false;
        QStringList provides;
        QStringList depends;
        /// Oldest first.
        std::vector<Release> releases;

        const Upload& latest() const { return releases.back().upload; }
        const Release* newestFor(const QUrlQuery& query) const;
    };

    HttpServer::Response answer(const HttpServer::Request& request) const;
    HttpServer::Response answerFor(const Package& package, const QStringList& rest) const;
    HttpServer::Response list(const QUrlQuery& query) const;
    HttpServer::Response updates(const QUrlQuery& query) const;
    HttpServer::Response allDependencies(const QUrlQuery& query) const;
    QJsonObject shortForm(const Package& package, const Release* release) const;
    void addDependencies(const Package& package, bool goesDeeper, QJsonObject& all) const;

    mutable QMutex m_mutex;
    std::vector<Package> m_packages;
    int m_lastRelease = 100;
    HttpServer m_http{[this](const HttpServer::Request& request) { return answer(request); }};
};

/// Answers as Factorio's mod portal does. A download is redirected to a second server.
class PortalServer {
public:
    static constexpr auto user = "some one";
    static constexpr auto token = "0123secret4567token89ab";
    /// A player-data.json with those two.
    static QByteArray playerData();

    void publish(Upload upload);

    HttpServer& http() { return m_http; }
    HttpServer& storage() { return m_storage; }
    QString address() const { return m_http.address(); }

private:
    struct Release {
        Upload upload;
        QByteArray zip;
    };

    HttpServer::Response answer(const HttpServer::Request& request) const;
    HttpServer::Response list(const QUrlQuery& query) const;
    HttpServer::Response stored(const HttpServer::Request& request) const;
    static QJsonObject describe(const Release& release, bool isFull);

    mutable QMutex m_mutex;
    /// By name, the oldest first.
    QMap<QString, std::vector<Release>> m_mods;
    HttpServer m_storage{[this](const HttpServer::Request& request) { return stored(request); }};
    HttpServer m_http{[this](const HttpServer::Request& request) { return answer(request); }};
};

} // namespace mortise::test
