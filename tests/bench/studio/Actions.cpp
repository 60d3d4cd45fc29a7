// Finds every entry of the menu bar and of the context menus, and times each from the same starting point.

#include "Bench.h"
#include "check/Analysis.h"
#include "manage/profiles/Profiles.h"
#include "window/Workbench.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeView>

namespace mortise::bench {
namespace {

using namespace studio;

/// An entry's way from its root, which is the menu bar or the subject of a context menu. Some menus are made anew
/// whenever they open, so no pointer would last.
struct Entry {
    Subject subject;
    QStringList path;

    QString name() const { return ((subject ? QStringList{subject.key()} : QStringList()) + path).join(u" > "_s); }
};

QString labelOf(const QAction* action)
{
    return action->objectName().isEmpty() ? action->iconText() : action->objectName();
}

class ActionTimer : public QObject {
    Q_OBJECT

public:
    ActionTimer(Bench& bench, QString folder) : m_bench(bench), m_folder(std::move(folder))
    {
        m_bench.rest = 20;
        QDesktopServices::setUrlHandler(u"file"_s, this, "ignoreUrl");
        connect(&m_closing, &QTimer::timeout, this, &ActionTimer::closeWhatOpened);
        m_closing.start(10);
        m_bench.measure(u"opening the folder"_s, [this] { m_window.openFolder(m_folder); });
        chooseBusiestService();
        m_profile = profiles().activeName();
        apply(profiles().create(u"empty"_s));
    }

    ~ActionTimer() override { QDesktopServices::unsetUrlHandler(u"file"_s); }

    void timeAll()
    {
        timeBelow({});
        for (const Subject& subject : {m_mod, m_service})
            time({subject});
        m_studio.run.stop();
        timeLargeChange();
    }

public slots:
    void ignoreUrl(const QUrl&) {}

private:
    void settle()
    {
        wait(1);
        waitFor([this] { return m_bench.isIdle() && !opened(); });
    }

    Profiles profiles() const { return Profiles(*m_studio.session.workspace()); }

    void apply(const Result<Change>& change)
    {
        if (const Result<> applied = change ? m_studio.session.apply(*change) : change.failure(); !applied)
            qFatal("%s", qPrintable(applied.error()));
    }

    void chooseBusiestService()
    {
        const semantics::Index& index = m_studio.session.analysis()->index;
        size_t most = 0;
        for (const QString& service : index.resolution().bindings.keys()) {
            auto calls = index.linksTo(semantics::Link::Target::Service, service);
            std::erase_if(calls,
                          [](const semantics::Link* link) { return link->kind != semantics::Link::Kind::Calls; });
            if (calls.size() <= most)
                continue;
            most = calls.size();
            m_service = Subject::service(service);
            m_mod = Subject::mod(index.mod(index.resolution().provider(service)).id);
            m_call = calls.front()->location;
        }
        if (most == 0)
            qFatal("No mod in the folder calls a service.");
    }

    QPlainTextEdit* code() const
    {
        const QList<QPlainTextEdit*> editors = m_window.findChildren<QPlainTextEdit*>(u"code"_s);
        const auto shown = std::ranges::find_if(editors, &QWidget::isVisible);
        return shown == editors.end() ? nullptr : *shown;
    }

    /// The folder is open, the provider of its busiest service is selected, and the cursor is on a call to that.
    void returnToStart()
    {
        if (m_studio.session.root() != m_folder) {
            m_window.openFolder(m_folder);
            settle();
        }
        if (profiles().activeName() != m_profile)
            apply(profiles().switchTo(m_profile));
        if (m_window.audience() != Audience::Authors)
            m_window.setAudience(Audience::Authors);
        for (QWidget* other : QApplication::topLevelWidgets()) {
            if (other != &m_window && other->isVisible())
                other->close();
        }
        m_window.workbench().resetLayout();
        m_window.activateWindow();
        m_studio.selection.select(m_mod);
        m_studio.selection.show(m_call);
        while (code()->document()->isModified())
            code()->undo();
        settle();
    }

    QWidget* opened() const
    {
        return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                 : QApplication::activeModalWidget();
    }

    /// Once it has been filled and painted.
    void closeWhatOpened()
    {
        QWidget* widget = m_bench.isIdle() ? opened() : nullptr;
        m_ticksOpen = widget ? m_ticksOpen + 1 : 0;
        if (m_ticksOpen < 3)
            return;
        m_askedForFile |= qobject_cast<QFileDialog*>(widget) != nullptr;
        if (auto* confirm = widget->findChild<QPushButton*>(u"confirm"_s); confirm && m_confirms)
            confirm->click();
        else
            widget->close();
    }

    /// The menu that `path` leads to, filled as it would open.
    QWidget* menuAt(const Subject& subject, const QStringList& path)
    {
        if (!path.isEmpty()) {
            const QAction* action = find({subject, path});
            if (action && action->menu())
                emit action->menu()->aboutToShow();
            return action ? action->menu() : nullptr;
        }
        if (!subject)
            return m_window.menuBar();
        m_window.showSubjectMenu(subject, {});
        return QApplication::activePopupWidget();
    }

    QAction* find(const Entry& entry)
    {
        const QWidget* menu = menuAt(entry.subject, entry.path.first(entry.path.size() - 1));
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (labelOf(action) == entry.path.last() && action->isEnabled())
                return action;
        }
        return nullptr;
    }

    /// Tries each of the states that some entries need.
    bool enable(const Entry& entry)
    {
        RunController& run = m_studio.run;
        const std::function<void()> attempts[] = {
            [] {}, [&] { run.stop(); },
            [&] {
                m_window.showPanel(u"graph"_s);
                settle();
                m_window.command(u"graph.focus"_s)->trigger();
            },
            [&] { selectFixableProblem(); },
            [&] {
                run.start();
                waitFor([&] { return run.state() != RunController::State::Starting; });
            }};
        return std::ranges::any_of(attempts, [&](const auto& attempt) {
            attempt();
            settle();
            const bool found = find(entry) != nullptr;
            settle();
            return found;
        });
    }

    void selectFixableProblem()
    {
        auto* list = m_window.findChild<QWidget*>(u"problems"_s)->findChild<QTreeView*>();
        for (int row = 0; row < list->model()->rowCount() && !m_window.command(u"problems.fix"_s)->isEnabled(); ++row)
            list->setCurrentIndex(list->model()->index(row, 0));
    }

    /// These would otherwise return at once.
    void giveWorkTo(const QString& id)
    {
        if (id.startsWith(u"file.save"))
            code()->appendPlainText(u"-- saved"_s);
        if (id == u"edit.undo")
            apply(profiles().create(u"undone"_s));
    }

    void trigger(const Entry& entry)
    {
        if (entry.path.isEmpty())
            return m_window.showSubjectMenu(entry.subject, {});
        QAction* action = find(entry);
        if (entry.subject)
            QApplication::activePopupWidget()->close();
        action->menu() ? action->menu()->popup({}) : action->trigger();
    }

    void time(const Entry& entry)
    {
        if (entry.path.endsWith(u"file.quit"_s))
            return m_bench.addToList(u"quits"_s, entry.name());
        returnToStart();
        if (!entry.path.isEmpty()) {
            giveWorkTo(entry.path.last());
            if (!enable(entry))
                return m_bench.addToList(u"disabled"_s, entry.name());
        }
        m_askedForFile = false;
        m_bench.measure(entry.name(), [&] { trigger(entry); }, [this] { return !opened(); });
        if (m_askedForFile)
            m_bench.addToList(u"askForFile"_s, entry.name());
        // For boxes that lie inside the window.
        if (QWidget* focus = QApplication::focusWidget())
            QApplication::postEvent(focus, new QKeyEvent(QEvent::KeyPress, Qt::Key_Escape, {}));
        timeBelow(entry);
    }

    void timeBelow(const Entry& parent)
    {
        // Entries without an id beyond these are one action for each service, folder or profile.
        constexpr int mostNameless = 16;
        const QWidget* menu = menuAt(parent.subject, parent.path);
        std::vector<Entry> entries;
        int nameless = 0;
        for (const QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (!action->isSeparator() && (!action->objectName().isEmpty() || ++nameless <= mostNameless))
                entries.push_back({parent.subject, parent.path + QStringList{labelOf(action)}});
        }
        settle();
        for (const Entry& entry : entries)
            time(entry);
    }

    void timeLargeChange()
    {
        QAction* fixAll = m_window.command(u"problems.fixAll"_s);
        returnToStart();
        if (!fixAll->isEnabled())
            qFatal("The folder has nothing to fix.");
        m_confirms = true;
        const auto closed = [this] { return !opened(); };
        m_bench.measure(u"fixing all problems, confirmed"_s, [&] { fixAll->trigger(); }, closed);
        m_bench.measure(u"undoing those fixes"_s, [&] { m_window.command(u"edit.undo"_s)->trigger(); }, closed);
    }

    Bench& m_bench;
    Studio& m_studio = m_bench.studio;
    MainWindow& m_window = m_bench.window;
    QString m_folder;
    QString m_profile;
    Subject m_mod;
    Subject m_service;
    Location m_call;
    QTimer m_closing;
    int m_ticksOpen = 0;
    bool m_askedForFile = false;
    bool m_confirms = false;
};

} // namespace

void useEveryAction(Bench& bench, const QString& folder)
{
    ActionTimer(bench, folder).timeAll();
}

} // namespace mortise::bench

#include "Actions.moc"
