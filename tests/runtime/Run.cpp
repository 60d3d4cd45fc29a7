#include "Run.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise::test {
namespace {

/// Only a test that sets a time limit should meet one, however busy the machine is.
RunOptions patient(RunOptions options)
{
    if (options.limits.callbackSeconds == RunLimits().callbackSeconds)
        options.limits.callbackSeconds = 120;
    options.limits.stuckSeconds = 240;
    return options;
}

} // namespace

Run::Run(const Folder& folder, const RunOptions& options)
    : m_runtime(folder.resolve(), folder.extensions().all<ModLanguage>(), patient(options), m_log)
{
    m_runtime.start();
}

void Run::step(int frames)
{
    while (frames-- > 0)
        m_runtime.step();
}

QStringList Run::lines()
{
    QStringList lines;
    for (size_t index = 0; index < m_log.size(); ++index) {
        const Record record = m_log.at(index);
        const QString line = toQString(record.mod) + ": " + toQString(record.text).replace('\t', ' ');
        if (record.kind == Record::Kind::Print)
            lines << line;
        else if (record.kind >= Record::Kind::Refused && record.kind <= Record::Kind::Error)
            lines << "! " + toQString(recordKindId(record.kind)) + ' ' + line;
    }
    m_log.clear();
    return lines;
}

QString Run::evaluate(const QString& mod, const QByteArray& code)
{
    const Result<Value> value = m_runtime.evaluate(mod, toView(code));
    return value ? toQString(value->view().toJson()) : "error: " + value.error();
}

QStringList matched(QStringList lines, const QStringList& patterns)
{
    for (qsizetype i = 0; i < std::min(lines.size(), patterns.size()); ++i) {
        const QString pattern = QRegularExpression::escape(patterns[i]).replace("\\*", ".*");
        if (QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(lines[i]).hasMatch())
            lines[i] = patterns[i];
    }
    return lines;
}

} // namespace mortise::test
