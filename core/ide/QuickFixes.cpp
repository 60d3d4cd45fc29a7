#include "ide/QuickFixes.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QHash>

namespace mortise::ide {
namespace {

/// Empty for a file that has no comments.
QString commentMarker(const QString& path)
{
    static const QHash<QString, QString> markers{{u"lua"_s, u"--"_s},  {u"ulservice"_s, u"--"_s}, {u"rhai"_s, u"//"_s},
                                                 {u"ulmod"_s, u"#"_s}, {u"conf"_s, u"#"_s},       {u"toml"_s, u"#"_s}};
    return markers.value(path.section(u'.', -1).toLower());
}

} // namespace

std::vector<QuickFix> quickFixes(const SourceText& source, const std::vector<Diagnostic>& findings)
{
    std::vector<QuickFix> offered;
    const auto offer = [&](QuickFix one) {
        if (std::ranges::none_of(offered, [&](const QuickFix& other) { return other.fix == one.fix; }))
            offered.push_back(std::move(one));
    };
    const QString marker = commentMarker(source.path());
    for (size_t at = 0; at < findings.size(); ++at) {
        const Diagnostic& finding = findings[at];
        if (finding.fix)
            offer({*finding.fix, at});
        if (marker.isEmpty() || finding.severity == Severity::Error)
            continue;
        const Span line = source.line(finding.location.range.start.line);
        const std::string_view indent = source.text(line).substr(0, source.text(line).find_first_not_of(" \t"));
        const QString comment = u"%1%2 mortise: ignore %3\n"_s.arg(toQString(indent), marker, finding.rule);
        offer({{Tr::tr("Ignore %1 on this line").arg(finding.rule),
                {{source.path(), {line.begin, line.begin}, comment.toUtf8()}}},
               at,
               true});
    }
    std::ranges::stable_sort(offered, std::less(), &QuickFix::silences);
    return offered;
}

} // namespace mortise::ide
