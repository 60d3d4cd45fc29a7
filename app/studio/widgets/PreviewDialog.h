#pragma once

#include "manage/proposals/Effects.h"
#include "markup/Html.h"
#include "theme/Theme.h"

#include <QDialog>

class QBoxLayout;
class QFormLayout;
class QPushButton;
class QTextBrowser;

namespace mortise::studio {

/// A title, room for fields, a page of text, room for offers, and two buttons. It deletes itself when it closes.
class PreviewDialog : public QDialog {
public:
    PreviewDialog(const Theme& theme, QWidget* parent, const QString& title);

    /// Above the page. An "&" in the label marks its key.
    void addField(const QString& label, QWidget* field);
    /// Empties the page and the offers.
    void clear();
    void addParagraph(const QString& text, Tone tone = Tone::Text);
    void addEffects(const std::vector<Effect>& effects);
    /// A long one is cut, and says so.
    void addDiff(const QString& diff);
    /// The first row is the heading.
    void addTable(const std::vector<QStringList>& rows);
    /// Each is a label and a value.
    void addFacts(const std::vector<QStringList>& facts);
    void addOffer(QWidget* offer);
    void addOffer(const QString& text, const QString& button, const std::function<void()>& clicked);
    /// Shows what was added. Without `confirm` there is only a button to close it.
    void present(const QString& confirm, bool canConfirm = true);
    /// While the page is being worked out again, it cannot be confirmed.
    void setBusy();

private:
    Html span(const QString& text, Tone tone) const;
    void addRows(size_t count, const std::function<QList<Html>(size_t row)>& cellsOf);
    int pageHeight() const;

    const Theme& m_theme;
    Html m_html;
    QFormLayout* m_fields;
    QTextBrowser* m_page;
    QBoxLayout* m_offers;
    QPushButton* m_confirm;
    QPushButton* m_cancel;
};

} // namespace mortise::studio
