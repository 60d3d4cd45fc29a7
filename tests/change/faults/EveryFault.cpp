#include "faults/EveryFault.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "change/History.h"
#include "platform/Disk.h"
#include "support/Program.h"

#include <QRegularExpression>

namespace mortise::test {
namespace {

/// Fewer would mean that the injector no longer sees the program's writes.
constexpr int leastFaults = 10;

Outcome runWithFault(const QString& fault, int at, const QStringList& arguments)
{
    return runProgram(u"env"_s,
                      QStringList{u"LD_PRELOAD=" INJECTOR ""_s, u"ASAN_OPTIONS=verify_asan_link_order=0"_s,
                                  u"FAULT="_s + fault, u"FAULT_AT=%1"_s.arg(at), installation::commandLineProgram()} +
                          arguments);
}

} // namespace

QString snapshot(const QString& folder)
{
    QString text;
    const auto items = disk::walk(folder);
    for (const disk::Item& item : *items) {
        const QString name = disk::text(item.relative);
        if (name == u".mortise" || name.startsWith(u".mortise/history") || name.startsWith(u".mortise/rescued"))
            continue;
        QFile file(folder + u'/' + name);
        text += name;
        if (item.type == disk::Type::symlink)
            text += u" -> "_s + disk::text(std::filesystem::read_symlink(item.under(disk::native(folder))));
        else if (item.type == disk::Type::regular && file.open(QIODevice::ReadOnly))
            text += u" %1 %2"_s.arg(QString::number(file.permissions(), 16), QString::fromLatin1(file.readAll()));
        text += u'\n';
    }
    static const QRegularExpression timeStamp(u"\"time\": \"[^\"]*\""_s);
    return text.remove(timeStamp);
}

QString tryEveryFault(const std::function<QStringList(const TwoDisks&)>& setUp)
{
    const TwoDisks disks;
    const History history(disks.workspace.path());
    const auto reset = [&] {
        for (const QString& folder : {disks.workspace.path(), disks.far.path()}) {
            std::ignore = disk::remove(folder);
            QDir().mkpath(folder);
        }
        return setUp(disks);
    };
    const auto stateWithHistory = [&] {
        QString state = disks.state();
        const auto entries = history.entries();
        for (const History::Entry& entry : *entries)
            state += entry.title + u'\n';
        return state;
    };

    const QStringList arguments = reset();
    const QString before = stateWithHistory();
    const Outcome clean = runWithFault(u"once"_s, 0, arguments);
    const QString after = stateWithHistory();
    if (clean.exit != 0 || before == after)
        return u"The command does nothing even without a fault: "_s + clean.err;

    for (const QString& fault : {u"kill"_s, u"once"_s, u"always"_s}) {
        QString state = after;
        for (int at = 1;; ++at) {
            // A run that left the old state is the next one's set-up, which also shows that it left it usable.
            if (state != before)
                reset();
            const Outcome outcome = runWithFault(fault, at, arguments);
            const QString run =
                u"With '%1' at call %2 (exit %3, %4)"_s.arg(fault).arg(at).arg(outcome.exit).arg(outcome.err);
            if (const auto recovered = history.recover(); !recovered)
                return run + u" recovery fails: "_s + recovered.error();
            state = stateWithHistory();
            if (state != before && state != after)
                return run + u" the state is neither old nor new:\n"_s + state;
            if (fault != u"kill" && outcome.exit != (state == after ? 0 : 1))
                return run + u" the exit status does not match the state."_s;
            if (!outcome.err.contains(u"[fault]")) {
                if (at <= leastFaults)
                    return run + u" too few calls were spoiled."_s;
                break;
            }
        }
    }
    return {};
}

} // namespace mortise::test
