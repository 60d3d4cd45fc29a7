#pragma once

#include "theme/Theme.h"

#include <QWidget>

class QAction;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSplitter;
class QToolButton;
class QTreeView;
class QUrl;

/// Small widgets in the studio's look.
namespace mortise::studio {

/// Chooses one of the looks in theme/studio.qss.
void setRole(QWidget* widget, const char* role);

/// Shows its text as it is, never as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// `text`, safe to use as a tooltip, which Qt would otherwise read as markup.
QString plainToolTip(const QString& text);
/// `text`, safe to use in a menu or on a button, where "&" would mark a key.
QString plainMenuText(QString text);
/// Whether it leads to the web or to mail, the only links in a mod's text that another program may be given.
bool isOutsideLink(const QUrl& link);

QPushButton* primaryButton(const QString& text);
/// A flat button with only an icon. `name` is its tooltip and its accessible name.
QToolButton* iconButton(const QIcon& icon, const QString& name);
QToolButton* actionButton(QAction* action, bool withText = false);
/// An icon on its own, which follows the theme.
QWidget* picture(const QIcon& icon, int size = 16);
QLineEdit* searchField(const Theme& theme, const QString& placeholder);
/// A frameless list with uniform rows and no header.
QTreeView* listView(const QString& accessibleName);
void setUpList(QTreeView& view, const QString& accessibleName);
QSplitter* sideBySide(QWidget* left, QWidget* right, int leftPercent);

/// Gives `panel` a column without margins.
QBoxLayout* panelLayout(QWidget* panel);
/// Adds a strip for filters and buttons to `column`, and returns the strip's row.
QBoxLayout* addBar(QBoxLayout* column);

/// What a panel shows in place of its content while it has none: an icon, a title, a hint and perhaps a button.
class EmptyState : public QWidget {
public:
    /// Takes over `content`, and shows it at first.
    EmptyState(const Theme& theme, QWidget* content);

    void showMessage(const QString& icon, const QString& title, const QString& hint, QAction* action = nullptr);
    void showContent();

private:
    const Theme& m_theme;
    QWidget* m_content;
    QWidget* m_message;
    QToolButton* m_icon;
    QLabel* m_title;
    QLabel* m_hint;
    QToolButton* m_button;
};

} // namespace mortise::studio
