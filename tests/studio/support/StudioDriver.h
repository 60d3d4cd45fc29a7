#pragma once

#include "support/Folder.h"
#include "support/Test.h"
#include "window/MainWindow.h"

class QAbstractItemView;

namespace mortise::test {

/// A whole studio, shown and active, which a test drives by input events.
class StudioDriver {
public:
    enum class Settings : uint8_t { Fresh, Kept };

    /// Opens `folder`, unless it is empty, and waits for its snapshots.
    explicit StudioDriver(const QString& folder = {}, Settings settings = Settings::Fresh);
    ~StudioDriver();

    studio::Studio& studio() { return *m_studio; }
    studio::MainWindow& window() { return *m_window; }

    /// Waits until the session and all background jobs are done.
    [[nodiscard]] bool settle();

    /// The widget or action with this object name or accessible name. The test program ends when there is none.
    template <class T = QWidget>
    T* find(const QString& name)
    {
        return static_cast<T*>(findObject(name, T::staticMetaObject));
    }

    /// Clicks the middle of a visible widget; see `find`.
    void click(const QString& name);
    /// Clicks the panel's tab.
    void showPanel(const QString& id);
    /// Sends keys to whatever has the focus.
    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// By keys, since newer Qt ignores a click in a menu until the real pointer has moved.
    static void pickEntry(QMenu* menu, const QAction* entry);
    /// Drags a file or folder onto the window.
    void drop(const QString& path);

    /// The first row, at any depth, that has `text` in one of its columns.
    static QModelIndex findRow(const QAbstractItemView* view, const QString& text);
    static void clickRow(QAbstractItemView* view, const QModelIndex& index);
    static void doubleClickRow(QAbstractItemView* view, const QModelIndex& index);

    /// The text of every visible label and text view in `widget`, by default the window, one a line.
    QString visibleText(const QWidget* widget = nullptr) const;

private:
    QObject* findObject(const QString& name, const QMetaObject& type) const;

    std::unique_ptr<studio::Studio> m_studio;
    std::unique_ptr<studio::MainWindow> m_window;
};

/// Waits, with the event loop running, for as long as a busy machine may need.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace mortise::test
