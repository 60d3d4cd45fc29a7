#include "Session.h"

#include "base/Text.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace mortise::test {
namespace {

QByteArray toJson(const QJsonObject& command)
{
    return QJsonDocument(command).toJson(QJsonDocument::Compact);
}

QString lineOf(const Record& record)
{
    const QString mod = toQString(record.mod);
    if (record.kind == Record::Kind::Print)
        return mod + ": " + toQString(record.text);
    const QString place =
        record.source.line ? u" %1:%2"_s.arg(toQString(record.source.file)).arg(record.source.line) : "";
    return u"! %1 %2%3: %4"_s.arg(toQString(recordKindId(record.kind)), mod, place, toQString(record.text));
}

} // namespace

QByteArray builtFile(const QString& relative)
{
    QFile file(builtPath(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Session::Session(const QString& workspace, const QStringList& options)
{
    QObject::connect(&m_process, &RunProcess::received, &m_process, [this](const std::vector<Record>& records) {
        for (const Record& record : records) {
            if (record.kind >= Record::Kind::Refused && record.kind <= Record::Kind::Print)
                m_lines.append(lineOf(record));
        }
    });
    m_process.start(QStringList{workspace} + options);
    step(0);
}

QString Session::send(const QByteArray& command)
{
    QEventLoop loop;
    QString answer;
    m_process.sendJson(command, [&](const Record& reply) {
        answer = reply.ok ? toQString(reply.value.toJson()) : "error: " + toQString(reply.text);
        loop.quit();
    });
    if (answer.isEmpty())
        loop.exec();
    return answer;
}

void Session::step(int frames)
{
    send(toJson({{"do", "step"}, {"frames", frames}}));
}

QString Session::call(const QString& name, const QByteArray& json)
{
    return send(toJson({{"do", "call"}, {"name", name}}).chopped(1) + ",\"args\":" + json + '}');
}

QString Session::evaluate(const QString& mod, const QString& code)
{
    return send(toJson({{"do", "eval"}, {"mod", mod}, {"code", code}}));
}

QString Session::reload(const QString& mod, bool cold)
{
    return send(toJson({{"do", "reload"}, {"mod", mod}, {"cold", cold}}));
}

QString mismatch(const QStringList& lines, const QStringList& patterns)
{
    const auto matches = [](const QString& line, const QString& pattern) {
        const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*");
        return QRegularExpression("(?s)" + QRegularExpression::anchoredPattern(expression)).match(line).hasMatch();
    };
    if (std::ranges::equal(lines, patterns, matches))
        return {};
    return "\ngot:\n  " + lines.join("\n  ") + "\nexpected:\n  " + patterns.join("\n  ");
}

} // namespace mortise::test
