#pragma once

#include "shell/Shell.h"

#include <QMainWindow>

#include <array>

class QBoxLayout;
class QStackedWidget;

namespace mortise::studio {

class NoticeBar;
class Workbench;

/// Holds the menus, bars and panels. What they do lives with the panels.
class MainWindow final : public QMainWindow, public Shell {
    Q_OBJECT

public:
    explicit MainWindow(Studio& studio);

    Workbench& workbench() { return *m_workbench; }

    Studio& studio() override { return m_studio; }
    QWidget* widget() override { return this; }
    void addPanel(const Panel& panel) override;
    void showPanel(const QString& id, bool focus = true) override;
    void setPanelAvailable(const QString& id, bool available) override;
    void setBadge(const QString& id, const QString& text, Tone tone = Tone::Muted) override;
    QAction* addCommand(Menu menu, const Command& command, std::function<void()> run) override;
    QAction* addCommand(QMenu& place, const Command& command, std::function<void()> run) override;
    QAction* command(const QString& id) override;
    QMenu* menu(Menu menu) override { return m_menus[size_t(menu)]; }
    void addToTopBar(QWidget* widget, Audience audience = Audience::Everyone) override;
    void addToStatusBar(QWidget* widget) override;
    void addSubjectActions(std::function<void(QMenu&, const Subject&)> add) override;
    void showSubjectMenu(const Subject& subject, const QPoint& globalPosition) override;
    void addDropHandler(std::function<bool(const QStringList&)> take) override;
    void addCloseGuard(std::function<bool()> mayLeave) override;
    void notify(const Notice& notice) override;
    void dismiss(const QString& noticeId) override;
    std::shared_ptr<const check::Analysis> analysisOrNotice() override;
    void openFolder(const QString& path) override;
    Audience audience() const override { return m_audience; }
    void setAudience(Audience audience) override;
    /// Leaves the player's layout, which has no log and no way to stop a run.
    void startRun();

    /// Asks the close guards.
    bool mayLeave();
    bool hasRememberedLayout() const;

signals:
    void audienceChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFrame();
    void followRoot();
    void followWorkspace();
    /// `audience()`, or a narrower one for an author who can run the mods here.
    Audience present() const;
    void showForAudience();

    Studio& m_studio;
    Audience m_audience = Audience::Authors;
    /// What an author counts as, in the open folder.
    Audience m_authorsAudience = Audience::BusRunners;
    std::array<QMenu*, 6> m_menus{};
    QHash<QString, QAction*> m_commands;
    QMenu* m_panelMenu = nullptr;
    QBoxLayout* m_topBar = nullptr;
    NoticeBar* m_notices;
    NoticeBar* m_notes = nullptr;
    Workbench* m_workbench;
    QStackedWidget* m_pages = nullptr;
    std::vector<std::function<void(QMenu&, const Subject&)>> m_subjectActions;
    std::vector<std::function<bool(const QStringList&)>> m_dropHandlers;
    std::vector<std::function<bool()>> m_closeGuards;
};

} // namespace mortise::studio
