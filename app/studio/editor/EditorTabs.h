#pragma once

#include "editor/EditorPage.h"
#include "state/KnownFolders.h"

class QStackedWidget;
class QTabBar;

namespace mortise::studio {

class EmptyState;

/// A tab for each open document. It follows `Selection::show`, and lets no unsaved text go without asking.
class EditorTabs : public QWidget {
    Q_OBJECT

public:
    explicit EditorTabs(Shell& shell);
    ~EditorTabs() override;

    Documents& documents() { return m_documents; }
    /// In the order of their tabs.
    QList<Document*> allDocuments() const;
    /// Null when no file is open.
    EditorPage* current() const;

    /// These say why they failed, and return whether all went well.
    bool save(const QList<Document*>& documents);
    bool close(const QList<Document*>& documents);
    void stepTab(int step);
    /// Through the places that were jumped from.
    void goBack();
    void goForward();

signals:
    void pageAdded(mortise::studio::EditorPage* page);
    void currentChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    EditorPage* pageAt(int tab) const;
    int tabOf(const Document* document) const;
    void addPage(Document* document);
    void removePage(Document* document);
    void nameTabs();
    void showCurrent();
    void showTabMenu(const QPoint& point);
    bool jumpTo(const Location& location);
    std::optional<Location> here() const;
    void retrace(QList<Location>& from, QList<Location>& to);
    bool mayDiscard(QList<Document*> documents);
    void rememberOpenFiles();
    void reopenNext();

    Shell& m_shell;
    Documents m_documents;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    EmptyState* m_content = nullptr;
    QList<Location> m_back;
    QList<Location> m_forward;
    /// The files of the folder's last visit that have no tab yet. One opens at a time, so that the window never stalls.
    QList<OpenFile> m_toReopen;
    QTimer m_reopening;
    QTimer m_remembering;
};

} // namespace mortise::studio
