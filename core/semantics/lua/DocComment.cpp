#include "semantics/lua/DocComment.h"

#include "base/Text.h"

namespace mortise::semantics {
namespace {

/// Takes a word or a type off the start of `text`. A space ends it, except in brackets or beside `):`, `,` or `|`.
QString takeWord(QString& text)
{
    int depth = 0;
    qsizetype end = 0;
    for (; end < text.size(); ++end) {
        depth += int(QStringView(u"({<").contains(text[end])) - int(QStringView(u")}>").contains(text[end]));
        if (end > 0 && text[end].isSpace() && depth <= 0 && !QStringView(u",|").contains(text[end - 1]) &&
            !QStringView(text).first(end).endsWith(u"):") && !QStringView(text).sliced(end + 1).startsWith(u'|'))
            break;
    }
    // A colon may stand before the description, as in `@param a number: the first`.
    const bool endsInColon = end > 0 && text[end - 1] == u':';
    return std::exchange(text, text.sliced(end).trimmed()).first(end - int(endsInColon));
}

/// The comments that stand alone on the lines right above a line, without their marks.
std::vector<std::string_view> linesAbove(const SourceText& source, const std::vector<Span>& comments, int line)
{
    constexpr size_t mostLines = 200;
    std::vector<std::string_view> lines;
    auto comment = std::ranges::lower_bound(comments, source.line(line).begin, {}, &Span::begin);
    while (comment != comments.begin() && lines.size() < mostLines) {
        --comment;
        const int first = source.lineAt(comment->begin);
        if (source.lineAt(comment->end - 1) != line - 1 ||
            !trimmed(source.text({source.line(first).begin, comment->begin})).empty())
            break;
        for (; line > first; --line) {
            const Span whole = source.line(line - 1);
            lines.push_back(trimmed(source.text({whole.begin, std::min(whole.end, comment->end)})));
        }
        if (const std::string_view text = source.text(*comment); text.starts_with("--[") && text.ends_with(']')) {
            std::string_view& opening = lines.back();
            opening.remove_prefix(std::min(opening.find_first_not_of("-[="), opening.size()));
            std::string_view& closing = lines[lines.size() - size_t(source.lineAt(comment->end - 1) - first) - 1];
            closing = closing.substr(0, closing.find_last_not_of("-]=") + 1);
        }
    }
    std::ranges::reverse(lines);
    return lines;
}

/// Reads `@param`, or LDoc's `@tparam` and `@string`. Returns the text that a following line would continue.
QString* readParameter(const QString& tag, QString rest, bool isLuaLs, ApiEntry& entry)
{
    QString type = tag == u"tparam" ? takeWord(rest) : tag == u"param" ? QString() : tag;
    const QString name = rest.section(u' ', 0, 0).remove(u':');
    rest = rest.section(u' ', 1).trimmed();
    // Many comments have three dashes and still no type, as in `@param pos The position`.
    static const QStringList prose{u"a"_s,   u"an"_s,   u"the"_s,   u"if"_s, u"whether"_s,
                                   u"how"_s, u"what"_s, u"where"_s, u"-"_s};
    if (isLuaLs && tag == u"param" && !prose.contains(rest.section(u' ', 0, 0), Qt::CaseInsensitive))
        type = takeWord(rest);
    const QString plain = name.endsWith(u'?') ? name.chopped(1) : name;
    const auto parameter = std::ranges::find(entry.parameters, plain, &ApiEntry::Parameter::name);
    if (parameter == entry.parameters.end())
        return nullptr;
    *parameter = {name, type, rest.startsWith(u'#') || rest.startsWith(u"- ") ? rest.sliced(1).trimmed() : rest};
    return &parameter->doc;
}

void readComment(const std::vector<std::string_view>& lines, ApiEntry& entry)
{
    static const QStringList parameterTags{u"param"_s, u"tparam"_s, u"string"_s, u"number"_s,
                                           u"int"_s,   u"bool"_s,   u"tab"_s,    u"func"_s};
    QString* continued = nullptr;
    for (const std::string_view written : lines) {
        const size_t dashes = written.starts_with("--") ? std::min(written.find_first_not_of('-'), written.size()) : 0;
        QString rest = toQString(trimmed(written.substr(dashes)));
        if (!rest.startsWith(u'@')) {
            if (rest.isEmpty())
                continued = nullptr;
            (continued ? *continued : entry.doc) += (continued ? u' ' : u'\n') + rest;
            continue;
        }
        // LDoc continues a comment with two dashes, and puts no type after a parameter's name.
        const bool isLuaLs = dashes == 3;
        const QString tag = takeWord(rest).sliced(1).section(u'[', 0, 0);
        continued = nullptr;
        if (parameterTags.contains(tag))
            continued = readParameter(tag, rest, isLuaLs, entry);
        else if (tag == u"treturn" || (tag == u"return" && isLuaLs))
            entry.returns += takeWord(rest);
        else if (tag == u"return")
            entry.doc += u"\n\n→ "_s + rest;
        else if (tag == u"type")
            entry.type = takeWord(rest);
        else if (tag == u"deprecated")
            entry.deprecated = rest;
        else if (tag == u"stage")
            entry.stages = rest.split(u' ', Qt::SkipEmptyParts);
    }
    entry.doc = entry.doc.trimmed();
}

} // namespace

ApiEntry readDeclaration(const SourceText& source, const syntax::Tree& tree, Span name, const syntax::Node* value)
{
    ApiEntry entry{.isFunction = value && value->kind == syntax::Kind::Function, .location = source.locate(name)};
    if (entry.isFunction) {
        entry.isMethod = value->isMethod;
        for (const syntax::Node& parameter : *value->first)
            entry.parameters.push_back({toQString(source.text(parameter.span))});
    }
    // The comment above a line is about the whole of it, and not about a parameter or a field in it.
    const int line = entry.location.range.start.line;
    if (source.text({source.line(line).begin, name.begin}).find_first_of("({") != std::string_view::npos)
        return entry;
    std::vector<std::string_view> lines = linesAbove(source, tree.comments, line);
    // In `M.f = f`, the comment is above the local function.
    if (lines.empty() && entry.isFunction)
        lines = linesAbove(source, tree.comments, source.lineAt(value->span.begin));
    readComment(lines, entry);
    return entry;
}

} // namespace mortise::semantics
