#include "run/ContentLoad.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Servers.h"
#include "run/Server.h"
#include "runtime/RunOptions.h"

#include <QMutex>

namespace mortise::luanti {
namespace {

/// Each holds a whole game in memory.
constexpr size_t mostServersAtOnce = 4;

QString textAt(ValueView object, std::string_view key)
{
    return toQString(object[key].toString());
}

StackFrame frameFrom(ValueView place)
{
    return {textAt(place, "mod"), QDir::cleanPath(textAt(place, "file")), std::max(int(place["line"].toInt()), 0)};
}

content::Entry entryFrom(ValueView object)
{
    using What = content::EntryChange::What;
    content::Entry entry{
        .kind = textAt(object, "kind"), .name = textAt(object, "name"), .aliasOf = textAt(object, "alias")};
    for (const auto [position, given] : object["changes"]) {
        const std::string_view what = given["what"].toString();
        content::EntryChange change{.mod = textAt(given, "mod"),
                                    .what = what == "made"      ? What::Made
                                            : what == "changed" ? What::Changed
                                                                : What::Removed,
                                    .place = frameFrom(given["place"])};
        for (const auto [index, field] : given["fields"])
            change.fields.append(toQString(field.toString()));
        entry.changes.push_back(std::move(change));
    }
    return entry;
}

content::UnknownName unknownNameFrom(ValueView object)
{
    content::UnknownName unknown{.name = textAt(object, "name"),
                                 .kinds = {textAt(object, "wants")},
                                 .userKind = textAt(object, "userKind"),
                                 .userName = textAt(object, "userName"),
                                 .field = textAt(object, "field"),
                                 .mod = textAt(object, "mod")};
    if (unknown.kinds.first() == u"item")
        unknown.kinds << u"node"_s << u"tool"_s << u"craftitem"_s;
    if (unknown.kinds.first() != u"group")
        unknown.kinds << u"alias"_s;
    for (const auto [position, place] : object["stack"])
        unknown.stack.push_back(frameFrom(place));
    return unknown;
}

class ReportReader : public Server::Listener {
public:
    explicit ReportReader(std::function<void(const QString& mod)> onMod) : m_onMod(std::move(onMod)) {}

    void modStarts(const QString& id) override
    {
        report.order.append(id);
        m_onMod(id);
    }

    void probeSays(ValueView message) override
    {
        if (message["kind"].toString() == "entry")
            report.entries.push_back(entryFrom(message["entry"]));
        else if (message["kind"].toString() == "unknown")
            report.unknownNames.push_back(unknownNameFrom(message));
    }

    content::LoadReport report;

private:
    std::function<void(const QString& mod)> m_onMod;
};

Result<content::LoadReport> loadSetup(const content::LoadRequest& request, const ResolutionPtr& setup,
                                      const ModFormat& luanti, const Engine& engine, ReportReader reader)
{
    const Result<int> port = platform::freeLoopbackPort();
    if (!port)
        return port.failure();
    const QStringList levels{u"start"_s, u"names"_s, u"changes"_s};
    Server server(setup, {double(request.timeLimit.count()), false, RunLimits().memoryBytes, request.cancellation},
                  reader);
    if (const Result<> started = server.start(
            luanti, engine,
            {{u"port"_s, QString::number(*port)}, {u"mortise.content"_s, levels[qsizetype(request.tracking)]}});
        !started)
        return started.failure();
    if (!server.awaitReply()) {
        return content::LoadReport{
            .errors = {server.fault().value_or(content::LoadError{{}, Tr::tr("The server has shut down.")})},
            .order = reader.report.order};
    }
    // Lua lists a table in no fixed order.
    content::LoadReport& report = reader.report;
    std::ranges::sort(report.entries, {}, [](const content::Entry& one) { return std::tie(one.kind, one.name); });
    std::ranges::stable_sort(report.unknownNames, {}, [](const content::UnknownName& one) {
        return std::tie(one.mod, one.name, one.userKind, one.userName, one.field);
    });
    return std::move(report);
}

} // namespace

Result<std::vector<content::LoadReport>> loadInServer(const content::LoadRequest& request, const ModFormat& luanti,
                                                      const Engine& engine)
{
    std::vector<Result<content::LoadReport>> outcomes(request.setups.size());
    std::atomic_size_t next = 0;
    QMutex progressMutex;
    int finished = 0;
    const auto noteProgress = [&](int more, const QString& mod) {
        const QMutexLocker lock(&progressMutex);
        request.progress(finished += more, mod);
    };
    parallelFor(std::min(outcomes.size(), mostServersAtOnce), [&](size_t) {
        for (size_t at = next++; at < outcomes.size() && !request.cancellation.requested(); at = next++) {
            outcomes[at] = loadSetup(request, request.setups[at], luanti, engine,
                                     ReportReader([&](const QString& mod) { noteProgress(0, mod); }));
            noteProgress(1, {});
        }
    });
    if (request.cancellation.requested())
        return Failure{Tr::tr("Loading was cancelled.")};
    std::vector<content::LoadReport> reports;
    for (Result<content::LoadReport>& outcome : outcomes) {
        if (!outcome)
            return outcome.failure();
        reports.push_back(std::move(*outcome));
    }
    return reports;
}

} // namespace mortise::luanti
