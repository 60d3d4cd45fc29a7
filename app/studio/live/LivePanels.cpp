#include "live/LivePanels.h"

#include "live/LiveTable.h"
#include "run/RunControls.h"
#include "runner/RunBackend.h"
#include "widgets/Controls.h"
#include "widgets/ValueTree.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

constexpr size_t longestValue = 4000;

QString textOf(ValueView value)
{
    return toQString(value.toString());
}

/// Adds a panel that shows `content` during a run, and otherwise `hint`. Returns its bar, which has a filter.
QBoxLayout* addLivePanel(Shell& shell, Panel panel, QWidget* content, const QList<LiveTable*>& tables,
                         const QString& hint)
{
    Studio& studio = shell.studio();
    auto* running = new QWidget;
    QBoxLayout* column = panelLayout(running);
    QBoxLayout* bar = addBar(column);
    column->addWidget(content, 1);
    running->setFocusProxy(content);
    QLineEdit* search = searchField(studio.theme, Tr::tr("Filter rows"));
    search->setMaximumWidth(260);
    bar->addWidget(search, 1);
    bar->addStretch();
    for (LiveTable* table : tables)
        QObject::connect(search, &QLineEdit::textChanged, table, &LiveTable::setFilter);

    panel.widget = whileRunning(shell, running, panel.icon, hint);
    panel.place = Panel::Place::Bottom;
    shell.addPanel(panel);
    return bar;
}

std::optional<ValueView> member(ValueView object, std::string_view name)
{
    for (const auto [key, value] : object) {
        if (key == name)
            return value;
    }
    return {};
}

std::vector<LiveRow> topicRows(ValueView inspection)
{
    std::vector<LiveRow> rows;
    for (const auto [key, topic] : inspection["topics"]) {
        const QString name = textOf(topic["name"]);
        const std::optional<ValueView> retained = member(topic, "retained");
        const QString value = retained ? toQString(retained->toJson().substr(0, longestValue)) : QString();
        rows.push_back({name,
                        Subject::topic(name),
                        {{name, Tone::Topic},
                         LiveCell::count(topic["subscribers"]),
                         LiveCell::count(topic["published"]),
                         {value}}});
    }
    return rows;
}

std::vector<LiveRow> serviceRows(ValueView inspection)
{
    std::vector<LiveRow> rows;
    for (const auto [key, service] : inspection["services"]) {
        const QString name = textOf(service["name"]);
        rows.push_back({name,
                        Subject::service(service["contract"].toBool() ? name.section(u'.', 0, 0) : name),
                        {{name, Tone::Service}, {textOf(service["provider"])}, LiveCell::count(service["calls"])}});
    }
    return rows;
}

std::vector<LiveRow> systemRows(ValueView inspection)
{
    std::vector<LiveRow> rows;
    for (const auto [key, system] : inspection["systems"]) {
        std::vector<double> timings;
        for (const auto [position, timing] : system["timingsMs"])
            timings.push_back(timing.toDouble());
        const double mean =
            timings.empty() ? 0 : std::accumulate(timings.begin(), timings.end(), 0.0) / double(timings.size());
        if (timings.size() < 2)
            timings.clear();
        const bool paused = system["paused"].toBool();
        const QString mod = textOf(system["mod"]);
        LiveCell errors = LiveCell::count(system["errors"]);
        errors.tone = errors.number > 0 ? Tone::Error : Tone::Faint;
        rows.push_back({mod + u'\n' + textOf(system["key"]),
                        Subject::mod(mod),
                        {{textOf(system["name"]), paused ? Tone::Faint : Tone::Text},
                         {mod},
                         {.number = mean, .bars = timings},
                         LiveCell::milliseconds(mean),
                         LiveCell::count(system["slots"]),
                         errors},
                        !paused,
                        system});
    }
    return rows;
}

LiveCell stateCell(ValueView mod)
{
    const std::string_view state = mod["state"].toString();
    if (state == "running")
        return {Tr::tr("Running"), Tone::Success};
    if (state == "waiting")
        return {Tr::tr("Waiting"), Tone::Muted};
    return {(state == "stopped" ? Tr::tr("Stopped: %1") : Tr::tr("Refused: %1")).arg(textOf(mod["message"])),
            Tone::Error};
}

std::vector<LiveRow> costRows(ValueView inspection)
{
    double total = 0;
    for (const auto [key, mod] : inspection["mods"])
        total += mod["cost"]["meanMs"].toDouble();
    std::vector<LiveRow> rows;
    for (const auto [key, mod] : inspection["mods"]) {
        const QString id = textOf(mod["id"]);
        const double mean = mod["cost"]["meanMs"].toDouble();
        rows.push_back({id,
                        Subject::mod(id),
                        {{id},
                         {.number = mean, .bars = {total > 0 ? mean / total : 0}},
                         LiveCell::milliseconds(mean),
                         LiveCell::milliseconds(mod["cost"]["worstMs"].toDouble()),
                         LiveCell::milliseconds(mod["cost"]["loadMs"].toDouble()),
                         stateCell(mod)}});
    }
    return rows;
}

void showHookState(ValueTree& tree, const LiveRow* row)
{
    tree.setSelectionMode(row ? QAbstractItemView::SingleSelection : QAbstractItemView::NoSelection);
    tree.rebuild([&] {
        if (!row) {
            tree.addHeading(Tr::tr("Select a system to see the state of its hooks."));
            return;
        }
        if (const QString error = textOf(row->entry["lastError"]); !error.isEmpty())
            tree.addRow(nullptr, Tr::tr("Last error"), error, Tone::Error);
        for (const auto [key, hook] : row->entry["hooks"])
            tree.addValue(nullptr,
                          Tr::tr("%1, line %2").arg(textOf(hook["name"]), QString::number(hook["line"].toInt())),
                          hook["value"]);
        if (row->entry["hooks"].count() == 0)
            tree.addHeading(Tr::tr("It holds no hook state."));
    });
}

} // namespace

void addBusPanel(Shell& shell)
{
    auto* topics = new LiveTable(shell, Tr::tr("Topics"),
                                 {{Tr::tr("Topic"), 170},
                                  {Tr::tr("Subscribers"), 84, true},
                                  {Tr::tr("Published"), 84, true},
                                  {Tr::tr("Retained value")}},
                                 topicRows);
    auto* services =
        new LiveTable(shell, Tr::tr("Services"),
                      {{Tr::tr("Service")}, {Tr::tr("Provider"), 130}, {Tr::tr("Calls"), 76, true}}, serviceRows);
    topics->setEmptyText(Tr::tr("No mod has published or subscribed yet."));
    services->setEmptyText(Tr::tr("No mod provides a service."));
    for (LiveTable* table : {topics, services}) {
        table->sortByColumn(0, Qt::AscendingOrder);
        QObject::connect(table, &LiveTable::activated, table,
                         [&shell] { shell.studio().selection.reveal(shell.studio().selection.current()); });
    }
    addLivePanel(shell,
                 {.id = u"bus"_s,
                  .title = Tr::tr("Bus"),
                  .icon = u"topic"_s,
                  .shortcut = Qt::ALT | Qt::Key_5,
                  .audience = Audience::BusRunners},
                 sideBySide(topics, services, 62), {topics, services},
                 Tr::tr("A run's topics, retained values and services appear here."));
}

void addSystemsPanel(Shell& shell)
{
    Studio& studio = shell.studio();
    auto* table = new LiveTable(shell, Tr::tr("System list"),
                                {{Tr::tr("System")},
                                 {Tr::tr("Mod"), 120},
                                 {Tr::tr("Last 60 steps"), 136},
                                 {Tr::tr("Mean"), 84, true},
                                 {Tr::tr("Hooks"), 60, true},
                                 {Tr::tr("Errors"), 60, true}},
                                systemRows);
    table->setEmptyText(Tr::tr("No mod has scheduled a system. One does so with loop:scheduleSystem."));
    auto* hooks = new ValueTree(studio.theme, Tr::tr("Hook state"));
    hooks->setColumnWidth(0, 190);
    QObject::connect(table, &LiveTable::selectedChanged, hooks,
                     [table, hooks] { showHookState(*hooks, table->selected()); });
    QObject::connect(table, &LiveTable::tickToggled, table, [&studio](const LiveRow& row) {
        studio.run.send(QJsonObject{{u"do"_s, u"pause"_s},
                                    {u"mod"_s, row.subject.id},
                                    {u"system"_s, textOf(row.entry["key"])},
                                    {u"paused"_s, *row.ticked}});
    });
    QObject::connect(table, &LiveTable::activated, table, [&studio, table] {
        if (const LiveRow* row = table->selected())
            showRunSource(studio, textOf(row->entry["file"]), int(row->entry["line"].toInt()));
    });
    QBoxLayout* bar = addLivePanel(shell,
                                   {.id = u"systems"_s,
                                    .title = Tr::tr("Systems"),
                                    .icon = u"pulse"_s,
                                    .shortcut = Qt::ALT | Qt::Key_6,
                                    .audience = Audience::BusRunners},
                                   sideBySide(table, hooks, 62), {table},
                                   Tr::tr("A run's systems appear here, with their timings and hook state."));
    bar->addWidget(plainLabel(Tr::tr("Untick a system to pause it."), "muted"));
}

void addCostsPanel(Shell& shell)
{
    auto* table = new LiveTable(shell, Tr::tr("Mod costs"),
                                {{Tr::tr("Mod"), 190},
                                 {Tr::tr("Share of the frame"), 170},
                                 {Tr::tr("Mean a frame"), 110, true},
                                 {Tr::tr("Worst frame"), 110, true},
                                 {Tr::tr("Loading"), 110, true},
                                 {Tr::tr("State")}},
                                costRows);
    QBoxLayout* bar = addLivePanel(shell,
                                   {.id = u"costs"_s,
                                    .title = Tr::tr("Costs"),
                                    .icon = u"gauge"_s,
                                    .shortcut = Qt::ALT | Qt::Key_7,
                                    .audience = Audience::Runners},
                                   table, {table}, Tr::tr("Each running mod's state and cost appear here."));
    QList<QWidget*> reloads;
    for (const QString& command : {u"run.hotReload"_s, u"run.coldReload"_s})
        bar->addWidget(reloads.emplace_back(actionButton(shell.command(command), true)));

    RunController& run = shell.studio().run;
    QObject::connect(&run, &RunController::launched, table, [&run, table, reloads] {
        enum Column : uint8_t { Share = 1, Mean, Worst, Loading };
        const RunTraits traits = run.traits();
        for (const int column : {Share, Mean, Worst})
            table->setColumnHidden(column, !traits.hasFrames);
        table->setColumnHidden(Loading, traits.hasBus);
        for (QWidget* button : reloads)
            button->setVisible(traits.hasBus);
        // A game has too many mods to look through for the costly ones.
        if (!traits.hasBus && table->header()->sortIndicatorSection() < 0)
            table->sortByColumn(traits.hasFrames ? Mean : Loading, Qt::DescendingOrder);
    });
}

} // namespace mortise::studio
