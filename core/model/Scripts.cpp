#include "model/Scripts.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>

namespace mortise {

Result<QString> findScript(const Mod& mod, const QString& written)
{
    const QString path = QDir::cleanPath(mod.folder + u'/' + QString(written).replace(u'\\', u'/'));
    if (std::ranges::binary_search(mod.sources, path))
        return path;
    // macOS stores accents apart from their letters.
    const auto joined = [](const QString& text) { return text.normalized(QString::NormalizationForm_C); };
    QStringList known;
    for (const QString& source : mod.sources) {
        if (joined(source).compare(joined(path), Qt::CaseInsensitive) == 0)
            return source;
        known.append(source.sliced(mod.folder.size() + 1));
    }
    return Failure{Tr::tr("The mod has no script '%1'.").arg(written) + didYouMean(nearMatch(written, known))};
}

} // namespace mortise
