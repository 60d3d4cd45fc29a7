#include "lsp/Server.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "lsp/Requests.h"

#include <QJsonArray>

namespace mortise::lsp {
namespace {

// The protocol's error codes.
constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int serverNotInitialized = -32002;
constexpr int requestCancelled = -32800;
constexpr int requestFailed = -32803;

bool isPosition(const QJsonValue& position)
{
    return position[u"line"].toInteger(-1) >= 0 && position[u"character"].toInteger(-1) >= 0;
}

bool hasParams(const Method& method, const QJsonValue& params)
{
    return method.about == Method::About::Workspace ||
           (params[u"textDocument"][u"uri"].isString() &&
            (method.about != Method::About::Position || isPosition(params[u"position"])));
}

QByteArray afterChanges(QByteArray text, const QJsonArray& changes, Encoding encoding)
{
    for (const QJsonValue change : changes) {
        if (!change[u"text"].isString())
            continue;
        const Positions old({{}, text}, encoding);
        const Span span =
            change[u"range"].isObject() ? old.span(change[u"range"]) : old.source().spanOf(old.source().text());
        text = QByteArrayView(old.source().text())
                   .toByteArray()
                   .replace(span.begin, span.size(), change[u"text"].toString().toUtf8());
    }
    return text;
}

} // namespace

Server::Server(const Extensions& extensions, Connection connection, QString folder, QStringList libraries)
    : m_connection(std::move(connection)),
      m_folder(std::move(folder)),
      m_libraries(std::move(libraries)),
      m_session(extensions, m_jobs)
{
    m_client.notify = [this](const QString& method, const QJsonObject& params) {
        m_connection.send({{"jsonrpc", "2.0"}, {"method", method}, {"params", params}});
    };
    connect(&m_session, &Session::indexChanged, this, [this] {
        // Without an index the folder is only being opened, from inside `work`.
        if (!m_session.index())
            return;
        m_fault.clear();
        m_client.useFiles(m_session.index()->workspace().files);
        work();
    });
    connect(&m_session, &Session::analysisChanged, this, [this] {
        if (!m_session.analysis())
            return;
        publishFindings();
        work();
    });
    connect(&m_session, &Session::failed, this, [this](const QString& message) {
        if (std::exchange(m_fault, message) != message)
            warn(message);
        work();
    });
    connect(&m_session, &Session::warned, this, &Server::warn);
}

void Server::receive(const Result<QJsonObject>& message)
{
    if (!message)
        return refuse({}, parseError, message.error());
    const QJsonValue id = (*message)[u"id"];
    const QJsonValue method = (*message)[u"method"];
    const bool hasId = id.isString() || id.isDouble();
    if (method.isUndefined() && (message->contains(u"result") || message->contains(u"error")))
        return;
    if (!method.isString() || !(hasId || id.isUndefined()))
        return refuse(hasId ? id : QJsonValue(), invalidRequest, Tr::tr("The message is no request or notification."));
    if (method != u"$/cancelRequest"_s || hasId)
        return m_waiting.push_back(*message);

    const QJsonValue cancelled = (*message)[u"params"][u"id"];
    const auto isCancelled = [&](const QJsonObject& one) { return one.contains(u"id") && one[u"id"] == cancelled; };
    if (m_waiting.remove_if(isCancelled) > 0)
        refuse(cancelled, requestCancelled, Tr::tr("The request was cancelled."));
}

void Server::work()
{
    for (auto next = m_waiting.begin(); next != m_waiting.end() && m_state != State::Ended;) {
        const QJsonObject& message = *next;
        const QString method = message[u"method"].toString();
        const bool isRequest = message.contains(u"id");
        if (next != m_waiting.begin() && (!isRequest || method == u"shutdown"))
            return;
        if (!isRequest)
            obey(method, message[u"params"]);
        next = !isRequest || answer(message) ? m_waiting.erase(next) : std::next(next);
    }
}

bool Server::answer(const QJsonObject& request)
{
    const QJsonValue id = request[u"id"];
    const QJsonValue params = request[u"params"];
    const QString name = request[u"method"].toString();
    const Method* method = findMethod(name);
    if (m_state == State::Starting && name == u"initialize") {
        initialize(id, params);
    } else if (m_state == State::Starting) {
        refuse(id, serverNotInitialized, Tr::tr("The first request must be 'initialize'."));
    } else if (m_state == State::ShutDown || name == u"initialize") {
        refuse(id, invalidRequest, Tr::tr("It is too late for '%1'.").arg(name));
    } else if (name == u"shutdown") {
        m_state = State::ShutDown;
        reply(id, {});
    } else if (!method) {
        refuse(id, methodNotFound, Tr::tr("Mortise does not offer '%1'.").arg(name));
    } else if (!hasParams(*method, params)) {
        refuse(id, invalidParams, Tr::tr("'%1' lacks its document or its position.").arg(name));
    } else if (m_session.root().isEmpty()) {
        reply(id, {});
    } else if (!m_session.isSettled() && (method->about == Method::About::Findings || !m_session.isIndexed())) {
        return false;
    } else if (!m_fault.isEmpty()) {
        refuse(id, requestFailed, m_fault);
    } else {
        const Positions* text = m_client.text(pathOf(params[u"textDocument"][u"uri"]));
        const Result<QJsonValue> result =
            text || method->about == Method::About::Workspace
                ? method->answer({m_client, params, *m_session.index(), m_session.analysis().get(), text,
                                  text ? text->offset(params[u"position"]) : 0, m_session.names().get()})
                : QJsonValue();
        result ? reply(id, *result) : refuse(id, requestFailed, result.error());
    }
    return true;
}

void Server::initialize(const QJsonValue& id, const QJsonValue& params)
{
    m_state = State::Serving;
    m_client.capabilities = params[u"capabilities"];
    if (m_client.capability(u"general.positionEncodings"_s).toArray().contains(u"utf-8"_s))
        m_client.encoding = Encoding::Utf8;
    for (const QJsonValue& uri : {params[u"workspaceFolders"][0][u"uri"], params[u"rootUri"]})
        m_folder = m_folder.isEmpty() ? pathOf(uri) : m_folder;
    reply(id, QJsonObject{{"capabilities", serverCapabilities(m_client)},
                          {"serverInfo", QJsonObject{{"name", "mortise"}, {"version", installation::version()}}}});
    m_session.open(m_folder, m_libraries);
}

void Server::obey(const QString& method, const QJsonValue& params)
{
    if (method == u"exit")
        return m_connection.exit(std::exchange(m_state, State::Ended) == State::ShutDown);
    const QJsonValue document = params[u"textDocument"];
    const QString path = pathOf(document[u"uri"]);
    if (m_state != State::Serving || path.isEmpty())
        return;
    if (method == u"textDocument/didOpen" && document[u"text"].isString()) {
        // An editor that has only a file open names no folder.
        if (m_session.root().isEmpty())
            m_session.open(parentFolder(path), m_libraries);
        m_client.documents.insert(path, {document[u"uri"].toString(), document[u"version"].toInteger()});
        setText(path, document[u"text"].toString().toUtf8());
    } else if (method == u"textDocument/didChange" && m_client.documents.contains(path)) {
        m_client.documents[path].version = document[u"version"].toInteger();
        setText(path,
                afterChanges(m_session.buffers().value(path), params[u"contentChanges"].toArray(), m_client.encoding));
    } else if (method == u"textDocument/didClose" && m_client.documents.remove(path)) {
        m_session.dropBuffer(path);
    }
}

void Server::setText(const QString& path, const QByteArray& text)
{
    m_edited.insert(path);
    m_session.setBuffer(path, text);
}

void Server::publishFindings()
{
    // Findings for older text would be drawn in the wrong places, and newer ones are on their way.
    if (m_state != State::Serving || !m_session.isSettled())
        return;
    QHash<QString, std::vector<Diagnostic>> found;
    for (const Diagnostic& finding : m_session.analysis()->diagnostics)
        found[finding.location.file.isEmpty() ? m_session.root() : finding.location.file].push_back(finding);
    QStringList paths = found.keys() + m_published.keys() + m_edited.values();
    paths.removeDuplicates();
    for (const QString& path : std::as_const(paths)) {
        const std::vector<Diagnostic> findings = found.value(path);
        if (!m_edited.contains(path) && findings == m_published.value(path))
            continue;
        QJsonArray diagnostics;
        for (const Diagnostic& finding : findings)
            diagnostics.append(diagnosticJson(m_client, finding));
        QJsonObject params{{"uri", m_client.uri(path)}, {"diagnostics", diagnostics}};
        if (m_client.documents.contains(path))
            params.insert(u"version", m_client.documents[path].version);
        m_client.notify(u"textDocument/publishDiagnostics"_s, params);
    }
    m_published = std::move(found);
    m_edited.clear();
}

void Server::reply(const QJsonValue& id, const QJsonValue& result) const
{
    m_connection.send({{"jsonrpc", "2.0"}, {"id", id}, {"result", result}});
}

void Server::refuse(const QJsonValue& id, int code, const QString& message) const
{
    m_connection.send({{"jsonrpc", "2.0"}, {"id", id}, {"error", QJsonObject{{"code", code}, {"message", message}}}});
}

void Server::warn(const QString& message) const
{
    m_client.notify(u"window/showMessage"_s, {{"type", 2}, {"message", message}});
}

} // namespace mortise::lsp
