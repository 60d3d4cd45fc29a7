#include "model/Spelling.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/EncodingWarnings.h"

namespace mortise::spelling {

QString meantKey(const QString& written, const QStringList& known)
{
    // An underscore in front switches a key off on purpose.
    if (known.contains(written) || written.startsWith(u'_'))
        return {};
    // A short key is one letter from too many others.
    constexpr qsizetype shortestMisspelt = 7;
    const QString match = nearMatch(written, known);
    return match.size() >= shortestMisspelt || match.compare(written, Qt::CaseInsensitive) == 0 ? match : QString();
}

void checkKey(const SourceText& source, const QString& written, Span where, const QStringList& known,
              std::vector<Diagnostic>& diagnostics)
{
    if (const QString meant = meantKey(written, known); !meant.isEmpty())
        diagnostics.push_back(
            {u"unknown-key"_s,
             Severity::Warning,
             {},
             source.locate(where),
             Tr::tr("'%1' is not a known key, so it has no effect.").arg(written) + didYouMean(meant)});
}

QString gameFile(const ModFolder& folder, QStringView name, Mod& mod)
{
    QString path = folder.filePath(name);
    if (!path.endsWith(name))
        mod.diagnostics.push_back(
            encoding::warning({path}, Tr::tr("The game looks for '%1', so on Linux it will miss '%2'. Rename the file.")
                                          .arg(name, fileName(path))));
    return path;
}

} // namespace mortise::spelling
