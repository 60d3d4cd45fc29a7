#include "run/RunFaults.h"

#include "run/RunControls.h"
#include "runner/RunBackend.h"

#include <QDir>

namespace mortise::studio {
namespace {

constexpr size_t mostRunFindings = 100;
constexpr qsizetype longestRunMessage = 500;
const QString gameEndedNotice = u"run.gameEnded"_s;

/// Without the place that Lua puts before it.
QString bareMessage(const Record& fault)
{
    const QString message = toQString(fault.text.substr(0, 4 * longestRunMessage));
    const QString place = u"%1:%2: "_s.arg(toQString(fault.source.file), QString::number(fault.source.line));
    return message.mid(message.startsWith(place) ? place.size() : 0, longestRunMessage).simplified();
}

} // namespace

RunFaults::RunFaults(Shell& shell) : QObject(shell.widget()), m_shell(shell)
{
    Studio& studio = shell.studio();
    const auto clear = [this] {
        m_shell.dismiss(gameEndedNotice);
        drop([](const Diagnostic&) { return true; });
    };
    connect(&studio.run, &RunController::received, this, &RunFaults::take);
    connect(&studio.run, &RunController::launched, this, clear);
    connect(&studio.session, &Session::rootChanged, this, clear);
    connect(&studio.session, &Session::filesChanged, this, [this](const QStringList& paths) {
        drop([&](const Diagnostic& finding) { return paths.contains(finding.location.file); });
    });
}

void RunFaults::take(const std::vector<Record>& records)
{
    if (m_shell.studio().run.traits().hasBus)
        return;
    for (const Record& record : records) {
        if (record.kind == Record::Kind::Reload) {
            m_shell.dismiss(gameEndedNotice);
            drop([mod = toQString(record.mod)](const Diagnostic& finding) { return finding.mod == mod; });
        } else if (record.kind == Record::Kind::Stop) {
            add(record);
            tellOfEnd(record);
        } else if (record.kind == Record::Kind::Error && m_findings->size() < mostRunFindings) {
            add(record);
        }
    }
}

void RunFaults::add(const Record& fault)
{
    if (fault.source.file.empty())
        return;
    const Position position{std::max(fault.source.line, 1), 1};
    const QString file = QDir::cleanPath(QDir(m_shell.studio().session.root()).filePath(toQString(fault.source.file)));
    const Diagnostic finding{u"run-error"_s,
                             fault.kind == Record::Kind::Stop ? Severity::Error : Severity::Warning,
                             toQString(fault.mod),
                             {file, {{}, position, position}},
                             bareMessage(fault)};
    if (std::ranges::count(*m_findings, finding) > 0)
        return;
    auto findings = std::make_shared<std::vector<Diagnostic>>(*m_findings);
    findings->push_back(finding);
    m_findings = std::move(findings);
    emit changed();
}

void RunFaults::tellOfEnd(const Record& stop)
{
    Notice notice{.severity = Severity::Error, .text = bareMessage(stop), .id = gameEndedNotice};
    if (!stop.mod.empty() && !notice.text.contains(u'\'' + toQString(stop.mod) + u'\''))
        notice.text = Tr::tr("'%1' ended the game: %2").arg(toQString(stop.mod), notice.text);
    if (!stop.source.file.empty()) {
        notice.button = Tr::tr("Show the Line");
        notice.action = [&studio = m_shell.studio(), file = toQString(stop.source.file), line = stop.source.line] {
            showRunSource(studio, file, line);
        };
    }
    m_shell.notify(notice);
}

void RunFaults::drop(const std::function<bool(const Diagnostic&)>& isStale)
{
    auto findings = std::make_shared<std::vector<Diagnostic>>(*m_findings);
    if (std::erase_if(*findings, isStale) == 0)
        return;
    m_findings = std::move(findings);
    emit changed();
}

} // namespace mortise::studio
