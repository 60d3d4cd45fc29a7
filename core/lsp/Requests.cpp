#include "lsp/Requests.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "ide/Completion.h"
#include "ide/ContentNames.h"
#include "ide/Hover.h"
#include "ide/Navigation.h"
#include "ide/Outline.h"
#include "ide/QuickFixes.h"
#include "lsp/WorkspaceEdit.h"
#include "markup/Markdown.h"
#include "markup/ToMarkdown.h"
#include "model/ModFiles.h"
#include "refactor/rename/Rename.h"

#include <QJsonArray>

namespace mortise::lsp {
namespace {

using Answer = Result<QJsonValue>;

/// The protocol's CompletionItemKind.
int kindNumber(ide::Suggestion::Kind kind)
{
    using Kind = ide::Suggestion::Kind;
    // clang-format off
    switch (kind) {
    case Kind::Function: return 3;
    case Kind::Service: return 8;
    case Kind::Mod: return 9;
    case Kind::Keyword: return 14;
    case Kind::Type: return 22;
    case Kind::Topic: return 23;
    case Kind::Variable: break;
    }
    // clang-format on
    return 6;
}

/// The protocol's SymbolKind.
int kindNumber(ide::Declaration::Kind kind)
{
    using Kind = ide::Declaration::Kind;
    // clang-format off
    switch (kind) {
    case Kind::Mod: return 2;
    case Kind::Service: return 11;
    case Kind::Function: return 12;
    case Kind::Type: return 23;
    case Kind::Topic: return 24;
    case Kind::Variable: break;
    }
    // clang-format on
    return 13;
}

QJsonObject markdownJson(const Html& html)
{
    return {{"kind", "markdown"}, {"value", toMarkdown(html)}};
}

ide::Symbol symbolOf(const Request& request)
{
    return ide::symbolAt(request.index, request.text->source(), request.offset);
}

QString snippetText(QString text)
{
    return text.replace(u'\\', u"\\\\"_s).replace(u'$', u"\\$"_s).replace(u'}', u"\\}"_s);
}

Answer completion(const Request& request)
{
    const ide::Completion found = ide::complete(request.index, request.text->source(), request.offset, request.names);
    // A quote or a colon asks for nothing where it starts no name.
    if (request.params[u"context"][u"triggerCharacter"].isString() && !found.isExpected)
        return {};
    const bool takesSnippets =
        request.client.capability(u"textDocument.completion.completionItem.snippetSupport"_s).toBool();
    const auto typed = uint32_t(found.typed.toUtf8().size());
    QJsonArray items;
    for (const ide::Suggestion& one : found.suggestions) {
        const uint32_t start = request.offset - std::min(request.offset, typed + uint32_t(one.reach));
        const bool isSnippet = takesSnippets && !one.after.isEmpty();
        const QString text =
            isSnippet ? snippetText(one.before) + u"$0"_s + snippetText(one.after) : one.before + one.after;
        // An editor matches all that the edit replaces against `filterText`.
        const QString reached = toQString(request.text->source().text({start, request.offset})).left(one.reach);
        QJsonObject item{
            {"label", one.label},
            {"kind", kindNumber(one.kind)},
            {"detail", one.detail},
            {"sortText", QString::number(items.size()).rightJustified(4, u'0')},
            {"filterText", reached + one.label},
            {"insertTextFormat", isSnippet ? 2 : 1},
            {"textEdit", QJsonObject{{"range", request.text->range({start, request.offset})}, {"newText", text}}}};
        if (!one.doc.isEmpty())
            item.insert(u"documentation", markdownJson(markdownToHtml(firstParagraph(one.doc))));
        items.append(item);
    }
    // The list is ranked and cut for what was typed, so the editor must ask again.
    return {QJsonObject{{"isIncomplete", true}, {"items", items}}};
}

Answer hover(const Request& request)
{
    if (const Html entries = ide::contentHtml(request.index, request.text->source(), request.offset, request.names);
        !entries.isEmpty())
        return {QJsonObject{{"contents", markdownJson(entries)}}};
    const ide::Symbol symbol = symbolOf(request);
    const Html html = ide::hoverHtml(request.index, request.text->source(), symbol);
    if (html.isEmpty())
        return {};
    return {QJsonObject{{"contents", markdownJson(html)}, {"range", request.text->range(symbol.location.range.span)}}};
}

Answer signatureHelp(const Request& request)
{
    const std::optional<ide::Signature> call = ide::signatureAt(request.index, request.text->source(), request.offset);
    if (!call)
        return {};
    // An editor looks for a parameter's text in the label, and would find `a` in `add(a)` too early.
    const bool takesOffsets =
        request.client
            .capability(u"textDocument.signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport"_s)
            .toBool();
    QString label = call->name + u'(';
    const auto length = [&] {
        return request.client.encoding == Encoding::Utf8 ? label.toUtf8().size() : label.size();
    };
    QJsonArray parameters;
    for (const QString& parameter : call->parameters) {
        label += parameters.isEmpty() ? QString() : u", "_s;
        const qint64 start = length();
        label += parameter;
        parameters.append(
            QJsonObject{{"label", takesOffsets ? QJsonValue(QJsonArray{start, qint64(length())}) : parameter}});
    }
    label += call->result.isEmpty() ? u")"_s : u") → "_s + call->result;
    const QJsonObject signature{{"label", label},
                                {"parameters", parameters},
                                {"documentation", markdownJson(markdownToHtml(firstParagraph(call->doc)))}};
    return {QJsonObject{
        {"signatures", QJsonArray{signature}}, {"activeSignature", 0}, {"activeParameter", std::max(call->active, 0)}}};
}

template <auto find>
Answer goTo(const Request& request)
{
    QJsonArray list;
    for (const ide::Place& place : find(request.index, request.text->source(), symbolOf(request)))
        list.append(request.client.location(place.location));
    return {list};
}

Answer references(const Request& request)
{
    const bool withDeclarations = request.params[u"context"][u"includeDeclaration"].toBool();
    QJsonArray list;
    for (const Location& place :
         ide::referencesTo(request.index, request.text->source(), symbolOf(request), withDeclarations))
        list.append(request.client.location(place));
    return {list};
}

Answer prepareRename(const Request& request)
{
    const SourceText& source = request.text->source();
    const Result<refactor::NameAtCaret> name =
        refactor::nameAt(request.index, source.path(), source.position(request.offset));
    if (!name)
        return name.failure();
    return {QJsonObject{{"range", request.client.range(name->location)}, {"placeholder", name->name}}};
}

Answer rename(const Request& request)
{
    const SourceText& source = request.text->source();
    const Result<refactor::Refactoring> renamed = refactor::renameAt(
        request.index, source.path(), source.position(request.offset), request.params[u"newName"].toString());
    const Result<QJsonObject> edit = renamed ? workspaceEdit(request.client, renamed->change) : renamed.failure();
    if (!edit)
        return edit.failure();
    QStringList left;
    for (const Diagnostic& place : renamed->left)
        left += placeText(request.index.workspace().relativePath(place.location.file), place.location);
    left.removeDuplicates();
    if (!left.isEmpty()) {
        const QString warning =
            Tr::tr("The old name may still be used at %1. Check those places.").arg(listOfNames(left));
        request.client.notify(u"window/showMessage"_s, {{"type", 2}, {"message", warning}});
    }
    return {*edit};
}

Answer codeActions(const Request& request)
{
    const SourceText& source = request.text->source();
    const Span asked = request.text->span(request.params[u"range"]);
    std::vector<Diagnostic> findings;
    for (const Diagnostic& finding : request.analysis->diagnostics) {
        const Range& range = finding.location.range;
        if (finding.location.file == source.path() && range.start.line <= source.lineAt(asked.end) &&
            range.end.line >= source.lineAt(asked.begin))
            findings.push_back(finding);
    }
    QJsonArray actions;
    for (const ide::QuickFix& offered : ide::quickFixes(source, findings)) {
        Change change;
        const Result<> made = change.edit(*request.index.workspace().files, offered.fix.edits);
        if (const Result<QJsonObject> edit = made ? workspaceEdit(request.client, change) : made.failure()) {
            actions.append(
                QJsonObject{{"title", offered.fix.title},
                            {"kind", "quickfix"},
                            {"isPreferred", offered.fix.isSafe},
                            {"diagnostics", QJsonArray{diagnosticJson(request.client, findings[offered.finding])}},
                            {"edit", *edit}});
        }
    }
    return {actions};
}

QJsonObject symbolJson(Client& client, const ide::Declaration& one)
{
    return {{"name", one.name},
            {"kind", kindNumber(one.kind)},
            {"containerName", one.mod},
            {"location", client.location(one.location)}};
}

/// Takes from the front of `rest` those that end by `end`, each with the ones inside it.
QJsonArray takeSymbolTree(const Positions& text, std::span<const ide::Declaration>& rest, uint32_t end)
{
    QJsonArray symbols;
    while (!rest.empty() && rest.front().extent.end <= end) {
        const ide::Declaration& one = rest.front();
        rest = rest.subspan(1);
        const bool hasBody = one.extent != one.location.range.span;
        symbols.append(QJsonObject{{"name", one.name},
                                   {"kind", kindNumber(one.kind)},
                                   {"range", text.range(one.extent)},
                                   {"selectionRange", text.range(one.location.range.span)},
                                   {"children", hasBody ? takeSymbolTree(text, rest, one.extent.end) : QJsonArray()}});
    }
    return symbols;
}

Answer documentSymbols(const Request& request)
{
    const std::vector<ide::Declaration> outline = ide::outlineOf(request.index, request.text->source());
    std::span<const ide::Declaration> rest = outline;
    if (request.client.capability(u"textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"_s).toBool())
        return {takeSymbolTree(*request.text, rest, std::numeric_limits<uint32_t>::max())};
    QJsonArray symbols;
    for (const ide::Declaration& one : outline)
        symbols.append(symbolJson(request.client, one));
    return {symbols};
}

Answer workspaceSymbols(const Request& request)
{
    constexpr size_t most = 200;
    QJsonArray symbols;
    for (const ide::Declaration& one : ide::findDeclarations(request.index, request.params[u"query"].toString(), most))
        symbols.append(symbolJson(request.client, one));
    return {symbols};
}

} // namespace

const Method* findMethod(const QString& name)
{
    using enum Method::About;
    static const std::map<QString, Method> methods{
        {u"textDocument/completion"_s, {Position, completion}},
        {u"textDocument/hover"_s, {Position, hover}},
        {u"textDocument/signatureHelp"_s, {Position, signatureHelp}},
        {u"textDocument/definition"_s, {Position, goTo<ide::definitionsOf>}},
        {u"textDocument/implementation"_s, {Position, goTo<ide::implementationsOf>}},
        {u"textDocument/references"_s, {Position, references}},
        {u"textDocument/prepareRename"_s, {Position, prepareRename}},
        {u"textDocument/rename"_s, {Position, rename}},
        {u"textDocument/codeAction"_s, {Findings, codeActions}},
        {u"textDocument/documentSymbol"_s, {File, documentSymbols}},
        {u"workspace/symbol"_s, {Workspace, workspaceSymbols}},
    };
    const auto found = methods.find(name);
    return found == methods.end() ? nullptr : &found->second;
}

QJsonObject serverCapabilities(const Client& client)
{
    constexpr int wholeTexts = 1;
    const bool prepares = client.capability(u"textDocument.rename.prepareSupport"_s).toBool();
    return {{"positionEncoding", client.encoding == Encoding::Utf8 ? "utf-8" : "utf-16"},
            {"textDocumentSync", QJsonObject{{"openClose", true}, {"change", wholeTexts}}},
            {"completionProvider", QJsonObject{{"triggerCharacters", QJsonArray{".", ":", "\"", "'"}}}},
            {"hoverProvider", true},
            {"signatureHelpProvider", QJsonObject{{"triggerCharacters", QJsonArray{"(", ","}}}},
            {"definitionProvider", true},
            {"implementationProvider", true},
            {"referencesProvider", true},
            {"renameProvider", prepares ? QJsonValue(QJsonObject{{"prepareProvider", true}}) : QJsonValue(true)},
            {"codeActionProvider", true},
            {"documentSymbolProvider", true},
            {"workspaceSymbolProvider", true}};
}

QJsonObject diagnosticJson(Client& client, const Diagnostic& finding)
{
    return {{"range", client.range(finding.location)},
            {"severity", finding.severity == Severity::Error     ? 1
                         : finding.severity == Severity::Warning ? 2
                                                                 : 3},
            {"code", finding.rule},
            {"source", "mortise"},
            {"message", finding.message}};
}

} // namespace mortise::lsp
