#include "Editor.h"

#include "support/Paths.h"

#include <QJsonDocument>
#include <QUrl>

namespace mortise::test {

QJsonObject json(QByteArray text)
{
    return QJsonDocument::fromJson(text.replace('\'', '"')).object();
}

Editor::Editor(const Folder& folder, const QJsonObject& capabilities, const QStringList& arguments) : m_folder(folder)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(builtPath("bin/mortise"), QStringList{"lsp"} + arguments);
    this->capabilities = ask("initialize", {{"rootUri", uri({})}, {"capabilities", capabilities}})[u"capabilities"];
    notify("initialized", {});
}

Editor::~Editor()
{
    finish();
}

QString Editor::uri(const QString& file) const
{
    return QUrl::fromLocalFile(m_folder.path(file)).toString(QUrl::FullyEncoded);
}

void Editor::notify(const QString& method, const QJsonObject& params)
{
    write(protocol::framed({{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}));
}

void Editor::type(const QString& file, const QByteArray& text)
{
    QJsonObject document{{"uri", uri(file)}, {"version", ++m_versions[file]}};
    const QJsonObject whole{{"text", QString::fromUtf8(text)}};
    if (m_versions[file] > 1)
        return notify("textDocument/didChange", {{"textDocument", document}, {"contentChanges", QJsonArray{whole}}});
    document.insert(u"text", whole[u"text"]);
    notify("textDocument/didOpen", {{"textDocument", document}});
}

void Editor::close(const QString& file)
{
    m_versions.remove(file);
    notify("textDocument/didClose", at(file, 0, 0));
}

int Editor::send(const QString& method, const QJsonObject& params)
{
    write(protocol::framed({{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", params}}));
    return m_lastId;
}

QJsonObject Editor::take(const std::function<bool(const QJsonObject&)>& isWanted)
{
    for (qsizetype next = 0;; ++next) {
        while (next == m_received.size()) {
            if (m_process.bytesAvailable() == 0 && !m_process.waitForReadyRead(60'000))
                return {};
            m_reader.add(m_process.readAll());
            while (const auto message = m_reader.next())
                m_received += **message;
        }
        if (isWanted(m_received[next]))
            return m_received.takeAt(next);
    }
}

QJsonObject Editor::response(const QJsonValue& id)
{
    return take([&](const QJsonObject& message) { return message[u"id"] == id; });
}

QJsonObject Editor::at(const QString& file, int line, int character, QJsonObject more) const
{
    const QJsonObject position{{"line", line}, {"character", character}};
    more.insert(u"textDocument", QJsonObject{{"uri", uri(file)}});
    more.insert(u"position", position);
    more.insert(u"range", QJsonObject{{"start", position}, {"end", position}});
    return more;
}

QJsonValue Editor::notification(const QString& method, const QString& file)
{
    const QJsonObject found = take([&](const QJsonObject& message) {
        const QJsonValue params = message[u"params"];
        return message[u"method"] == method &&
               (file.isEmpty() ||
                (params[u"uri"] == uri(file) && params[u"version"].toInt() == m_versions.value(file)));
    });
    return found[u"params"];
}

QJsonArray Editor::diagnostics(const QString& file)
{
    return notification("textDocument/publishDiagnostics", file)[u"diagnostics"].toArray({"none came"});
}

QString Editor::places(const QJsonValue& locations) const
{
    QStringList texts;
    for (const QJsonValue place : locations.toArray()) {
        const QJsonValue start = place[u"range"][u"start"];
        texts += place[u"uri"].toString().mid(uri("x").size() - 1) +
                 QString::asprintf(":%d:%d-%d", start[u"line"].toInt(), start[u"character"].toInt(),
                                   place[u"range"][u"end"][u"character"].toInt());
    }
    return texts.join(u' ');
}

int Editor::finish()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
    return m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit
               ? m_process.exitCode()
               : -1;
}

} // namespace mortise::test
