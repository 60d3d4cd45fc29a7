#include "semantics/FactReader.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise::semantics {

bool isLuaFile(const QString& path)
{
    return path.endsWith(".lua"_L1, Qt::CaseInsensitive);
}

void setSyntaxError(FileFacts& facts, const SourceText& source, Span span, const QString& message)
{
    facts.fault = Diagnostic{.rule = u"syntax-error"_s, .location = source.locate(span), .message = message};
}

void readIgnoreComment(FileFacts& facts, const SourceText& source, Span comment)
{
    if (source.text(comment).find("mortise:") == std::string_view::npos)
        return;
    // Rules are separated by commas; whatever follows them is the author's reason.
    static const QRegularExpression form(uR"(^[^\w]*mortise:\s*ignore\s+(\w[\w-]*(?:\s*,\s*\w[\w-]*){0,63}))"_s);
    const QRegularExpressionMatch match = form.match(toQString(source.text(comment)));
    if (!match.hasMatch())
        return;
    const Range range = source.range(comment);
    const std::string_view before = source.text({source.line(range.start.line).begin, comment.begin});
    const bool standsAlone = before.find_first_not_of(" \t") == std::string_view::npos;
    for (const QString& rule : match.captured(1).split(u','))
        facts.ignores.push_back({standsAlone ? range.end.line + 1 : range.start.line, rule.trimmed(), range});
}

} // namespace mortise::semantics
