#pragma once

#include "ide/Navigation.h"
#include "shell/Shell.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace mortise::studio {

class EmptyState;

/// A list of places: the callers of something, or where the mods' files hold a text.
class SearchPanel : public QWidget {
public:
    explicit SearchPanel(Shell& shell);

    void showPlaces(const QString& title, std::vector<ide::Place> places);
    /// Brings the field forward, to search the files for `text` or whatever is typed.
    void startSearch(const QString& text);

private:
    class Model;

    void search();
    void showNothing();

    Shell& m_shell;
    Model* m_model;
    QLineEdit* m_field;
    QLabel* m_title;
    QTreeView* m_list;
    EmptyState* m_content;
    Job m_searching;
};

void addSearchPanel(Shell& shell);

} // namespace mortise::studio
