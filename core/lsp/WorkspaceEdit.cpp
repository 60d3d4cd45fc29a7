#include "lsp/WorkspaceEdit.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"

#include <QJsonArray>

namespace mortise::lsp {
namespace {

using Step = Change::Step;
using Replacement = std::pair<Span, std::string_view>;

/// Whether a text may be cut before this byte: not inside a word, a character or a CRLF.
bool canCut(std::string_view text, size_t at)
{
    const auto isInWord = [](char byte) {
        return uint8_t(byte) >= 0x80 || byte == '_' || QChar::isLetterOrNumber(char32_t(byte));
    };
    return at == 0 || at == text.size() ||
           !((isInWord(text[at - 1]) && isInWord(text[at])) || text.substr(at - 1, 2) == "\r\n");
}

/// Leaves out what the two texts start and end with alike. `old` lies in `before`.
Replacement narrowed(const SourceText& before, std::string_view old, std::string_view now)
{
    auto start = size_t(std::ranges::mismatch(old, now).in1 - old.begin());
    while (!canCut(old, start) || !canCut(now, start))
        --start;
    old.remove_prefix(start);
    now.remove_prefix(start);
    auto end = size_t(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin());
    while (end > 0 && (!canCut(old, old.size() - end) || !canCut(now, now.size() - end)))
        --end;
    return {before.spanOf(old.substr(0, old.size() - end)), now.substr(0, now.size() - end)};
}

/// Small edits keep the editor's cursors and marks in place.
std::vector<Replacement> replacements(const SourceText& before, const SourceText& after)
{
    if (before.lineCount() != after.lineCount())
        return {narrowed(before, before.text(), after.text())};
    std::vector<Replacement> found;
    for (int line = 1; line <= before.lineCount(); ++line) {
        const std::string_view old = before.text(before.line(line));
        if (const std::string_view now = after.text(after.line(line)); old != now)
            found.push_back(narrowed(before, old, now));
    }
    return found;
}

class EditWriter {
public:
    explicit EditWriter(const Client& client) : m_client(client) {}

    Result<> add(const std::vector<Step>& steps)
    {
        for (const Step& step : steps) {
            Result<> added;
            if (step.kind == Step::Kind::Write)
                added = addWrite(step);
            else if (!step.isMove)
                added = cannotChange(step.path);
            else if (step.kind == Step::Kind::Place)
                added = addMove(step);
            if (!added)
                return added;
        }
        return {};
    }

    QJsonObject edit() const
    {
        return takesOperations() ? QJsonObject{{"documentChanges", m_operations}} : QJsonObject{{"changes", m_changes}};
    }

private:
    bool takesOperations() const
    {
        return m_client.capability(u"workspace.workspaceEdit.documentChanges"_s).toBool() ||
               !fileOperations().isEmpty();
    }
    QJsonArray fileOperations() const
    {
        return m_client.capability(u"workspace.workspaceEdit.resourceOperations"_s).toArray();
    }

    static Failure cannotChange(const QString& path)
    {
        return {Tr::tr("This editor cannot make the change to %1. Use the command line or the studio.").arg(path)};
    }

    Result<> addFileOperation(const QJsonObject& operation, const QString& path)
    {
        if (!fileOperations().contains(operation[u"kind"]))
            return cannotChange(path);
        m_operations.append(operation);
        return {};
    }

    Result<> addMove(const Step& step)
    {
        if (Result<> added = add(step.inside); !added)
            return added;
        return addFileOperation(
            {{"kind", "rename"}, {"oldUri", m_client.uri(step.source)}, {"newUri", m_client.uri(step.path)}},
            step.source);
    }

    Result<> addWrite(const Step& step)
    {
        const QString uri = m_client.uri(step.path);
        if (Result<> made = step.before ? Result<>() : addFileOperation({{"kind", "create"}, {"uri", uri}}, step.path);
            !made)
            return made;
        const Positions before({step.path, step.before.value_or(QByteArray())}, m_client.encoding);
        const SourceText after(step.path, step.after);
        QJsonArray edits;
        for (const auto& [span, text] : replacements(before.source(), after)) {
            // JSON cannot carry the bytes of a legacy encoding.
            if (!isUtf8(text))
                return cannotChange(step.path);
            edits.append(QJsonObject{{"range", before.range(span)}, {"newText", toQString(text)}});
        }
        const auto open = m_client.documents.constFind(step.path);
        const QJsonValue version = open == m_client.documents.cend() ? QJsonValue() : QJsonValue(open->version);
        m_operations.append(
            QJsonObject{{"textDocument", QJsonObject{{"uri", uri}, {"version", version}}}, {"edits", edits}});
        m_changes.insert(uri, edits);
        return {};
    }

    const Client& m_client;
    QJsonArray m_operations;
    QJsonObject m_changes;
};

} // namespace

Result<QJsonObject> workspaceEdit(const Client& client, const Change& change)
{
    EditWriter writer(client);
    const Result<> added = writer.add(change.steps());
    return added ? Result<QJsonObject>(writer.edit()) : added.failure();
}

} // namespace mortise::lsp
