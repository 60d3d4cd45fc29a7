#pragma once

#include "protocol/Framing.h"
#include "support/Folder.h"

#include <QJsonArray>
#include <QProcess>

namespace mortise::test {

/// JSON text, with ' for ".
QJsonObject json(QByteArray text);

/// A client of a real `mortise lsp` process. Files are named relative to the folder.
class Editor {
public:
    explicit Editor(const Folder& folder, const QJsonObject& capabilities = {}, const QStringList& arguments = {});
    ~Editor();

    QString uri(const QString& file) const;
    void write(const QByteArray& bytes) { m_process.write(bytes); }
    void notify(const QString& method, const QJsonObject& params);
    /// Opens the file with this text, or changes it.
    void type(const QString& file, const QByteArray& text);
    void close(const QString& file);

    /// Gives the request's id.
    int send(const QString& method, const QJsonObject& params = {});
    /// The whole response; empty if none comes.
    QJsonObject response(const QJsonValue& id);
    QJsonValue ask(const QString& method, const QJsonObject& params)
    {
        return response(send(method, params)).value(u"result");
    }
    /// The params for a place in a file, with `more` added.
    QJsonObject at(const QString& file, int line, int character, QJsonObject more = {}) const;
    /// The params of the next notification of this kind, about `file` if one is given.
    QJsonValue notification(const QString& method, const QString& file = {});
    /// Those for the file's newest text.
    QJsonArray diagnostics(const QString& file);
    /// Such as "a/init.lua:0:9-12 b/init.lua:1:2-5".
    QString places(const QJsonValue& locations) const;
    /// Ends the input, and gives the exit status; -1 after a crash.
    int finish();

    QJsonValue capabilities;

private:
    QJsonObject take(const std::function<bool(const QJsonObject&)>& isWanted);

    const Folder& m_folder;
    QProcess m_process;
    protocol::MessageReader m_reader;
    QList<QJsonObject> m_received;
    QHash<QString, int> m_versions;
    int m_lastId = 0;
};

} // namespace mortise::test
