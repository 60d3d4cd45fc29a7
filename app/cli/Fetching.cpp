#include "Fetching.h"

#include "Table.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/Catalogue.h"
#include "catalogue/Rivals.h"
#include "model/GameInterface.h"
#include "semantics/FactReader.h"

#include <QRegularExpression>

namespace mortise::cli {
namespace {

catalogue::Delivery deliver(const Invocation& call, const catalogue::Client& client, const Setup& setup,
                            const catalogue::Order& order)
{
    catalogue::Delivery delivery = orAbort(catalogue::getting(client, setup, order, ProgressLine(call).work()));
    if (!delivery.clash.isEmpty())
        throw clashOf(delivery.clash);
    return delivery;
}

void printComparison(Terminal& out, const catalogue::RivalComparison& comparison)
{
    for (size_t index = 0; index < comparison.rivals.size(); ++index) {
        const catalogue::Rival& rival = comparison.rivals[index];
        out.line(u"%1. %2"_s.arg(QString::number(index + 1), rival.package.id), Terminal::Style::Bold);
        for (const QString& fault : rival.faults)
            out.line(u"  "_s + fault, Terminal::Style::Red);
        if (rival.faults.isEmpty())
            out.line(u"  "_s +
                     Tr::tr("It has %1 of the %n function(s) that your mods call.", nullptr, int(rival.has.size()))
                         .arg(std::ranges::count(rival.has, true)));
        for (size_t at = 0; at < rival.has.size(); ++at) {
            if (const CalledFunction& function = comparison.functions[at]; !rival.has[at])
                out.line(u"  "_s +
                             Tr::tr("It lacks %1, called by %2.").arg(function.name, listOfNames(function.callers)),
                         Terminal::Style::Red);
        }
        if (!rival.brings.isEmpty())
            out.line(u"  "_s + Tr::tr("It also brings %1.").arg(listOfNames(rival.brings)));
    }
}

/// The package that the player picks, or else the plan's.
QString askForRival(const Invocation& call, const catalogue::Client& client, const Setup& setup,
                    const catalogue::Order& order, const catalogue::Choice& choice)
{
    call.out.line(Tr::tr("Several packages have the mod '%1'").arg(choice.mod), Terminal::Style::Bold);
    Table rows;
    for (const catalogue::Summary& package : choice.packages)
        rows.push_back(
            {{u"%1."_s.arg(rows.size() + 1)}, {package.id, Terminal::Style::Bold}, {package.summary.simplified()}});
    printTable(call.out, rows);
    if (call.arguments.isSet(u"compare"_s) ||
        confirm(call, Tr::tr("Fetch them all, and compare them by the functions that your mods call?"), false)) {
        const auto comparison =
            orAbort(catalogue::compareRivals(client, setup, order, choice, ProgressLine(call).work()));
        printComparison(call.out, comparison);
    }
    if (!mayAsk(call)) {
        call.out.line(Tr::tr("The first is taken. `--pick %1=PACKAGE` takes another, and `--compare` compares them.")
                          .arg(choice.mod),
                      Terminal::Style::Dim);
        return choice.packages.front().id;
    }
    const auto number = size_t(
        ask(call, Tr::tr("Type a number to choose one, or only Enter for the first:")).value_or(QString()).toUInt());
    return choice.packages[number == 0 || number > choice.packages.size() ? 0 : number - 1].id;
}

} // namespace

QCommandLineOption catalogueOption()
{
    return {u"catalogue"_s, Tr::tr("Use the catalogue at this address, in place of the game's own."), u"URL"_s};
}

QList<QCommandLineOption> fetchOptions()
{
    return planOptions() << catalogueOption()
                         << QCommandLineOption(u"pick"_s, Tr::tr("Take a needed mod from this package."),
                                               u"MOD=PACKAGE"_s)
                         << QCommandLineOption(u"compare"_s, Tr::tr("Fetch rival packages, and compare them by the "
                                                                    "functions that your mods call."));
}

catalogue::Client openCatalogue(const Invocation& call, const WorkspacePtr& workspace)
{
    const QString address = call.arguments.value(u"catalogue"_s);
    // An unset variable in a script must not lead to the game's own catalogue.
    if (call.arguments.isSet(u"catalogue"_s) && address.isEmpty())
        throw Abort{Exit::Usage, Tr::tr("--catalogue needs an address.")};
    return orAbort(catalogue::Client::open(workspace, {.address = address}));
}

bool isPackageName(const Workspace& workspace, const QString& argument)
{
    static const QRegularExpression pathLike(uR"(^[.~]|\.(zip|7z|rar|tar|t?gz|t?xz|t?bz2?|t?zst)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const auto* known = gameInterface<catalogue::Catalogue>(workspace);
    return known && known->isPackageName(argument) && !pathLike.match(argument).hasMatch() &&
           !disk::exists(argument.section(u'/', 0, 0));
}

ProgressLine::ProgressLine(const Invocation& call)
    : m_terminal(call.err), m_work{.readers = call.extensions.all<semantics::FactReader>()}
{
    if (!m_terminal.isInteractive())
        return;
    m_work.progress = [this](const QString& step, double fraction) {
        m_terminal.write(fraction < 0 ? step + u'…' : u"%1: %2%"_s.arg(step, QString::number(qRound(fraction * 100))))
            .writeBytes("\x1B[K\r");
        m_terminal.flush();
    };
}

ProgressLine::~ProgressLine()
{
    if (m_work.progress)
        m_terminal.writeBytes("\x1B[K");
}

Intent fetch(const Invocation& call, const catalogue::Client& client, const Setup& setup, catalogue::Order order)
{
    for (const QString& pick : call.arguments.values(u"pick"_s)) {
        if (pick.indexOf(u'=') < 1)
            throw Abort{Exit::Usage, Tr::tr("--pick takes MOD=PACKAGE, not '%1'.").arg(pick)};
        order.picks.insert(pick.section(u'=', 0, 0), pick.section(u'=', 1));
    }
    catalogue::Delivery delivery = deliver(call, client, setup, order);
    QSet<QString> settled(order.picks.keyBegin(), order.picks.keyEnd());
    while (true) {
        const auto open = std::ranges::find_if(
            delivery.choices, [&](const catalogue::Choice& choice) { return !settled.contains(choice.mod); });
        if (open == delivery.choices.end())
            return std::move(delivery.intent);
        settled.insert(open->mod);
        if (const QString picked = askForRival(call, client, setup, order, *open);
            picked != open->packages.front().id) {
            order.picks.insert(open->mod, picked);
            delivery = deliver(call, client, setup, order);
        }
    }
}

} // namespace mortise::cli
