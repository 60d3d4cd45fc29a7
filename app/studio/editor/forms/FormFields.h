#pragma once

#include "editor/document/Document.h"

#include <QWidget>

class QBoxLayout;
class QCompleter;
class QLabel;
class QLineEdit;

namespace mortise::studio {

/// A column of controls that show a document's text and edit it at every key. They hold nothing of their own.
class FormFields : public QWidget {
public:
    using Read = std::function<QString()>;
    /// Gives the document's new UTF-8 text.
    using Write = std::function<Result<QByteArray>(const QString& value)>;

    FormFields(Document& document, const Theme& theme);

    /// These three make a control, for `add` to place.
    QLineEdit* line(const QString& name, Read read, Write write);
    /// With a preview.
    QWidget* markdown(const QString& name, Read read, Write write);
    QWidget* button(const QString& icon, const QString& name, std::function<void(QWidget* button)> click);

    /// Under a label, unless that is empty.
    void add(const QString& label, QWidget* control);
    void addHeading(const QString& title, const QString& hint = {});
    /// Side by side, each with its share of the width. Null stands for empty space.
    static QWidget* row(std::initializer_list<std::pair<QWidget*, int>> controls, Qt::Alignment alignment = {});
    static QWidget* labelled(const QString& label, QWidget* control);
    static void suggestIn(QLineEdit* field, std::function<QStringList()> names, QCompleter* completer = nullptr);

    /// Makes the edit, or shows below `control` why it cannot be made. Edits by one control in a row undo as one.
    bool commit(QWidget* control, const Result<QByteArray>& text, bool joins = false);
    /// Runs `update` now and at each `refresh`.
    void follow(std::function<void()> update);
    void refresh();
    bool showsFault() const;
    /// Stops the controls from reading a text that no longer has what they show.
    void retire();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& m_document;
    const Theme& m_theme;
    QBoxLayout* m_column;
    QLabel* m_fault;
    std::vector<std::function<void()>> m_updates;
    /// The control whose edit is being made, and so needs no update.
    QWidget* m_writer = nullptr;
    std::pair<QWidget*, int> m_lastEdit;
};

/// Takes the keys for undo and redo to the document. Returns whether the event was one of those.
bool routeUndo(Document& document, QEvent* event);

} // namespace mortise::studio
