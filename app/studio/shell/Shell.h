#pragma once

#include "state/Studio.h"

#include <QKeySequence>

#include <functional>
#include <map>
#include <typeindex>

class QAction;
class QMenu;
class QWidget;

namespace mortise::studio {

/// The window has a layout for each: authors get the editing and running panels, and players do not.
/// `Runners` are authors whose mods can run here, and `BusRunners` those whose mods run in Mortise's own runtime.
enum class Audience : uint8_t { Everyone, Players, Authors, Runners, BusRunners };

/// A tab in one of the window's four areas. Tabs stand in the order in which they are added.
struct Panel {
    enum class Place : uint8_t { Centre, Left, Right, Bottom };

    /// A fixed word, such as "graph". It becomes the widget's object name.
    QString id;
    QString title;
    /// A name in icons/.
    QString icon;
    Place place = Place::Centre;
    /// The window takes it over. Set its focus proxy to what the keyboard should reach first.
    QWidget* widget = nullptr;
    /// Brings it forward, from the View menu.
    QKeySequence shortcut;
    Audience audience = Audience::Everyone;
    /// For a page: the details make way while it would be narrower than this, until the user asks for them.
    int wantedWidth = 0;

    static constexpr int roomyWidth = 1000;
    static constexpr int wholeWidth = 100'000;
};

/// An action, which the Go to Anything box finds too.
struct Command {
    /// A fixed word, such as "run.step". It becomes the action's object name.
    QString id;
    QString text;
    QString icon;
    QKeySequence shortcut;
    /// The window enables it only while a folder is open. Leave it false to enable the action yourself.
    bool needsFolder = false;
    Audience audience = Audience::Everyone;
};

/// A plain-text message. A note floats over the page for a while; a warning or an error stays, above the panels.
struct Notice {
    Severity severity = Severity::Note;
    QString text;
    /// An optional button, which also dismisses the notice.
    QString button;
    std::function<void()> action;
    /// A notice replaces the one with its id.
    QString id;
};

/// What a panel may ask of the window. Each folder has one `void addFoo(Shell&)`, listed in window/Panels.cpp.
class Shell {
public:
    enum class Menu : uint8_t { File, Edit, View, Mods, Run, Help };

    virtual ~Shell() = default;

    virtual Studio& studio() = 0;
    /// The parent for dialogs, and for objects that should live as long as the window.
    virtual QWidget* widget() = 0;

    /// The window's one object of this type, made with `Service(shell)` when it is first asked for. This is how one
    /// panel uses another, in whatever order they are added. The service gives itself a parent, or is added as a panel.
    template <class Service>
    Service& service()
    {
        QObject*& made = m_services[typeid(Service)];
        if (!made)
            made = new Service(*this);
        return static_cast<Service&>(*made);
    }

    virtual void addPanel(const Panel& panel) = 0;
    /// Brings it forward, and with `focus` gives it the keyboard. It switches the layout if it has to.
    virtual void showPanel(const QString& id, bool focus = true) = 0;
    /// Hides the tab and the menu entry of a panel that cannot work with the open folder, or shows them again.
    virtual void setPanelAvailable(const QString& id, bool available) = 0;
    /// A short text beside the tab's title, such as a count; empty for none.
    virtual void setBadge(const QString& id, const QString& text, Tone tone = Tone::Muted) = 0;

    virtual QAction* addCommand(Menu menu, const Command& command, std::function<void()> run) = 0;
    virtual QAction* addCommand(QMenu& submenu, const Command& command, std::function<void()> run) = 0;
    /// The action of a command, which may be added before or after.
    virtual QAction* command(const QString& id) = 0;
    /// For separators and submenus.
    virtual QMenu* menu(Menu menu) = 0;
    /// Puts a widget in the top bar, after the folder's name.
    virtual void addToTopBar(QWidget* widget, Audience audience = Audience::Everyone) = 0;
    virtual void addToStatusBar(QWidget* widget) = 0;
    /// Adds entries to the context menu of a mod, service or topic, wherever it is shown.
    virtual void addSubjectActions(std::function<void(QMenu&, const Subject&)> add) = 0;
    virtual void showSubjectMenu(const Subject& subject, const QPoint& globalPosition) = 0;
    /// Offers files that are dropped on the window to `take`, which returns whether it wants them.
    virtual void addDropHandler(std::function<bool(const QStringList& paths)> take) = 0;
    /// `mayLeave` is asked before the folder or the window closes, and returns false to stay.
    virtual void addCloseGuard(std::function<bool()> mayLeave) = 0;

    virtual void notify(const Notice& notice) = 0;
    virtual void dismiss(const QString& noticeId) = 0;
    /// For a command that needs the session's analysis. While there is none, it asks the user to wait.
    virtual std::shared_ptr<const check::Analysis> analysisOrNotice() = 0;

    /// Opens it with its remembered libraries, unless a close guard objects.
    virtual void openFolder(const QString& path) = 0;
    /// Authors or Players. The View menu switches it too, and it is remembered.
    virtual Audience audience() const = 0;
    virtual void setAudience(Audience audience) = 0;

private:
    std::map<std::type_index, QObject*> m_services;
};

} // namespace mortise::studio
