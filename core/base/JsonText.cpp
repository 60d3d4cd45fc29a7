#include "base/JsonText.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"

#include <QJsonDocument>

namespace mortise {
namespace {

/// Qt names the token that it missed, where the cause may be a character that only looks right.
QString likelyCause(std::string_view line)
{
    if (!isUtf8(line))
        return u' ' + Tr::tr("Save it as UTF-8.");
    const QString text = toQString(line).trimmed();
    if (text.startsWith(u"//") || text.startsWith(u"/*") || text.startsWith(u'#'))
        return u' ' + Tr::tr("JSON has no comments.");
    if (text.contains(u'“') || text.contains(u'”'))
        return u' ' + Tr::tr("JSON takes only straight quotes (\").");
    return toQString(line).contains(QChar::Nbsp) ? u' ' + Tr::tr("That line has a no-break space.") : QString();
}

} // namespace

JsonText::JsonText(const SourceText& source)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArrayView(source.text()).toByteArray(), &error);
    object = document.object();
    if (trimmed(source.text()).empty()) {
        fault = Tr::tr("It is empty.");
    } else if (error.error != QJsonParseError::NoError) {
        const auto end = uint32_t(std::min(size_t(error.offset), source.text().size()));
        faultSpan = {end > 0 ? end - 1 : 0, end};
        const int line = source.lineAt(faultSpan.begin);
        fault = Tr::tr("It is not valid JSON at line %1: %2.").arg(QString::number(line), error.errorString()) +
                likelyCause(source.text(source.line(line)));
    } else if (!document.isObject()) {
        fault = Tr::tr("It must hold one JSON object.");
    }
}

} // namespace mortise
