#include "ide/ContentNames.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "content/KnownNames.h"

namespace mortise::ide {

bool suggestContent(const content::KnownNames& names, const semantics::ParsedFile& file, uint32_t offset,
                    const QString& typed, Suggestions& found)
{
    const std::optional<content::Slot> slot = content::slotAt(file.tree(), offset);
    QStringList kinds;
    for (const bool startsWithMod : {true, false}) {
        if (const auto* meaning = slot ? names.meaningOf(*slot, startsWithMod) : nullptr)
            kinds += meaning->kinds;
    }
    // Any other string may be a name too, but there only the very start of a name counts.
    constexpr qsizetype shortestStart = 2;
    const auto isBegun = [&](const QString& name) { return typed.size() >= shortestStart && name.startsWith(typed); };
    for (const bool ofUsualKind : {true, false}) {
        for (const content::Entry& entry : names.survey()->report.entries) {
            const bool suits = ofUsualKind ? kinds.contains(entry.kind) : isBegun(entry.name);
            if (suits && names.stillHas(entry) && content::hasNameShape(toView(entry.name.toUtf8())))
                found.add(
                    {.label = entry.name,
                     .detail = entry.maker().isEmpty() ? entry.kind : Tr::tr("%1 of %2").arg(entry.kind, entry.maker()),
                     .rank = int(!ofUsualKind) + int(!entry.aliasOf.isEmpty())});
        }
    }
    return !kinds.isEmpty() || typed.contains(u':');
}

Html contentHtml(const semantics::Index& index, const SourceText& source, uint32_t offset,
                 const content::KnownNames* names)
{
    if (!names || fileKind(source.path()) != FileKind::Lua)
        return {};
    semantics::Query query(index, source);
    const std::vector<content::CodeString> strings =
        content::namesInCode(query.file(source.path())->tree(), source.text());
    const auto string = std::ranges::find_if(strings, [offset](const content::CodeString& one) {
        return one.name.begin <= offset && offset <= one.name.end;
    });
    if (string == strings.end())
        return {};
    Html lines;
    for (const content::Entry& entry : names->survey()->named(toQString(source.text(string->name)))) {
        if (names->stillHas(entry))
            lines += html::element(u"p", html::element(u"b", entry.kind) + u" "_s + html::code(entry.name) +
                                             html::lineBreak() + entry.history());
    }
    return lines;
}

} // namespace mortise::ide
