#pragma once

#include "editor/forms/FormFields.h"

class QScrollArea;

namespace mortise::studio {

/// Another view of a document's text, on the same undo history. It follows the text while it can be seen.
class TextForm : public QWidget {
public:
    TextForm(Shell& shell, Document& document);

protected:
    /// Reads the text again, and calls `showFields`.
    virtual void follow() = 0;
    /// Refreshes the fields while `shape` stays the same, and otherwise has `fill` make new ones.
    void showFields(const QString& shape, const std::function<void(FormFields&)>& fill);
    /// Gives the keyboard to the control with this accessible name.
    void focusOn(const QString& name);
    QWidget* fieldArea() const;

    bool event(QEvent* event) override;

    Shell& shell() const { return m_shell; }
    Document& document() const { return m_document; }

private:
    Shell& m_shell;
    Document& m_document;
    QScrollArea* m_area;
    QString m_shape;
};

} // namespace mortise::studio
