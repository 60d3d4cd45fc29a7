#include "Command.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>

namespace mortise::cli {

QString Invocation::choice(const QString& option, const QStringList& allowed) const
{
    QString value = arguments.isSet(option) ? arguments.value(option) : allowed.first();
    if (!allowed.contains(value))
        throw Abort{Exit::Usage, Tr::tr("--%1 takes one of %2, not '%3'.").arg(option, allowed.join(u", "), value)};
    return value;
}

qint64 Invocation::integer(const QString& option, qint64 fallback, qint64 least, qint64 most) const
{
    if (!arguments.isSet(option))
        return fallback;
    bool isNumber = false;
    const qint64 value = arguments.value(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most)
        throw Abort{Exit::Usage,
                    Tr::tr("--%1 takes a whole number from %2 to %3, not '%4'.")
                        .arg(option, QString::number(least), QString::number(most), arguments.value(option))};
    return value;
}

double Invocation::number(const QString& option, double fallback, double least, double most) const
{
    if (!arguments.isSet(option))
        return fallback;
    bool isNumber = false;
    const double value = arguments.value(option).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        throw Abort{Exit::Usage,
                    Tr::tr("--%1 takes a number from %2 to %3, not '%4'.")
                        .arg(option, QString::number(least), QString::number(most), arguments.value(option))};
    return value;
}

QStringList textOrJson()
{
    return {u"text"_s, u"json"_s};
}

QCommandLineOption formatOption(const QStringList& formats)
{
    return {u"format"_s, Tr::tr("The form of the output; %1 by default.").arg(formats.first()), formats.join(u'|')};
}

QString absolutePath(const QString& given)
{
    return QDir::cleanPath(QDir().absoluteFilePath(given));
}

} // namespace mortise::cli
