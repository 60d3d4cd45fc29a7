#include "Reports.h"

#include "base/Text.h"

namespace mortise::factorio {
namespace {

QString textIn(ValueView object, std::string_view key)
{
    return toQString(object[key].toString());
}

QStringList textsIn(ValueView object, std::string_view key)
{
    QStringList texts;
    for (const ValueView::Entry item : object[key])
        texts << toQString(item.value.toString());
    return texts;
}

} // namespace

content::LoadReport readReport(const LoadPlan& plan, const Result<Value>& reply, const StageProcess& process)
{
    using namespace content;
    if (!reply)
        return {.errors = {{process.lastMod(), reply.error()}}};
    LoadReport report;
    if (const ValueView error = reply->view()["error"]; !error.isNull()) {
        report.errors.push_back({textIn(error, "mod"), textIn(error, "message")});
        for (const ValueView::Entry frame : error["stack"])
            report.errors.back().stack.push_back(plan.frameAt(frame.value));
        return report;
    }
    for (const auto [key, unknown] : reply->view()["unknown"]) {
        const StackFrame place = plan.frameAt(unknown);
        QStringList kinds = QStringList{textIn(unknown, "kind")} + textsIn(unknown, "types");
        kinds.removeDuplicates();
        report.unknownNames.push_back({.name = textIn(unknown, "name"),
                                       .kinds = kinds,
                                       .userKind = textIn(unknown, "userType"),
                                       .userName = textIn(unknown, "userName"),
                                       .field = textIn(unknown, "field"),
                                       .mod = place.mod,
                                       .stack = {place},
                                       .stopsGame = true});
    }
    for (const auto [key, prototype] : reply->view()["entries"]) {
        Entry& entry = report.entries.emplace_back(Entry{textIn(prototype, "type"), textIn(prototype, "name")});
        for (const ValueView::Entry change : prototype["changes"]) {
            const StackFrame place = plan.frameAt(change.value);
            entry.changes.push_back({.mod = place.mod,
                                     .what = EntryChange::What(change.value["what"].toInt()),
                                     .fields = textsIn(change.value, "fields"),
                                     .place = place});
        }
    }
    return report;
}

} // namespace mortise::factorio
