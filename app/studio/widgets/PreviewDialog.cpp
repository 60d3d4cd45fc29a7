#include "widgets/PreviewDialog.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace mortise::studio {
namespace {

/// Laying out a longer page would stall the window, and nobody reads it.
constexpr size_t mostRows = 300;
constexpr qsizetype mostDiffLines = 400;
constexpr qsizetype longestDiffLine = 1000;
constexpr int pageWidth = 620;

Tone toneOf(const Effect& effect)
{
    constexpr std::array tones{Tone::Accent, Tone::Success, Tone::Warning, Tone::Error};
    return tones.at(size_t(effect.mood()));
}

QString cell(const QString& html, bool wraps = true)
{
    return u"<td style='padding: 3px 14px 3px 0; white-space: %1'>%2</td>"_s.arg(wraps ? u"normal"_s : u"nowrap"_s,
                                                                                 html);
}

} // namespace

PreviewDialog::PreviewDialog(const Theme& theme, QWidget* parent, const QString& title)
    : QDialog(parent),
      m_theme(theme),
      m_fields(new QFormLayout),
      m_page(new QTextBrowser),
      m_offers(new QVBoxLayout),
      m_confirm(primaryButton({}))
{
    setObjectName(u"preview"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Mortise"));
    QLabel* heading = plainLabel(title, "title");
    heading->setWordWrap(true);
    m_page->setAccessibleName(Tr::tr("What will change"));
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(10);
    m_confirm->setObjectName(u"confirm"_s);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_confirm, QDialogButtonBox::AcceptRole);
    m_cancel = buttons->addButton(QString(), QDialogButtonBox::RejectRole);
    m_cancel->setObjectName(u"cancel"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(heading);
    column->addLayout(m_fields);
    column->addWidget(m_page, 1);
    column->addLayout(m_offers);
    column->addWidget(buttons);
}

QString PreviewDialog::span(const QString& text, Tone tone) const
{
    return u"<span style='color: %1'>%2</span>"_s.arg(m_theme.colour(tone).name(), text.toHtmlEscaped());
}

void PreviewDialog::addField(const QString& label, QWidget* field)
{
    QLabel* name = plainLabel(label);
    name->setBuddy(field);
    m_fields->addRow(name, field);
}

void PreviewDialog::clear()
{
    m_html.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_offers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void PreviewDialog::addParagraph(const QString& text, Tone tone)
{
    m_html += u"<p style='margin: 4px 0'>%1</p>"_s.arg(span(text, tone));
}

void PreviewDialog::addEffects(const std::vector<Effect>& effects)
{
    // What is cut off must not be a warning.
    std::vector<Effect> shown = effects;
    if (shown.size() > mostRows) {
        std::ranges::stable_sort(shown, std::greater(), &Effect::mood);
        shown.resize(mostRows);
    }
    m_html += u"<table>";
    for (const Effect& effect : shown) {
        m_html += u"<tr>%1%2%3</tr>"_s.arg(cell(span(effect.verb(), toneOf(effect)), false),
                                           cell(u"<b>%1</b>"_s.arg(span(effect.subject, Tone::Text)), false),
                                           cell(span(effect.detail, Tone::Muted)));
    }
    m_html += u"</table>";
    if (shown.size() < effects.size())
        addParagraph(Tr::tr("And %n more.", nullptr, int(effects.size() - shown.size())), Tone::Muted);
}

void PreviewDialog::addDiff(const QString& diff)
{
    if (diff.isEmpty())
        return;
    QStringList lines;
    int more = 0;
    for (const QStringView line : qTokenize(diff, u'\n', Qt::SkipEmptyParts)) {
        const Tone tone = line.startsWith(u'+') ? Tone::Success : line.startsWith(u'-') ? Tone::Error : Tone::Muted;
        if (lines.size() < mostDiffLines)
            lines += span(line.left(longestDiffLine).toString().remove(u'\r'), tone);
        else
            ++more;
    }
    m_html += u"<pre style=\"font-family: '%1'\">%2</pre>"_s.arg(m_theme.codeFont().family(), lines.join(u'\n'));
    if (more > 0)
        addParagraph(Tr::tr("The diff goes on for %n more line(s).", nullptr, more), Tone::Muted);
}

void PreviewDialog::addTable(const std::vector<QStringList>& rows)
{
    m_html += u"<table>";
    for (const QStringList& row : rows) {
        m_html += u"<tr>";
        for (const QString& text : row)
            m_html += cell((&row == &rows.front() ? u"<b>%1</b>"_s : u"%1"_s).arg(span(text, Tone::Text)));
        m_html += u"</tr>";
    }
    m_html += u"</table>";
}

void PreviewDialog::addOffer(QWidget* offer)
{
    m_offers->addWidget(offer);
}

void PreviewDialog::addOffer(const QString& text, const QString& button, const std::function<void()>& clicked)
{
    auto* offer = new QWidget;
    auto* row = new QHBoxLayout(offer);
    row->setContentsMargins({});
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    auto* push = new QPushButton(button);
    push->setAccessibleName(button);
    push->setAutoDefault(false);
    connect(push, &QPushButton::clicked, this, clicked);
    row->addWidget(label, 1);
    row->addWidget(push);
    addOffer(offer);
}

void PreviewDialog::present(const QString& confirm, bool canConfirm)
{
    m_page->setHtml(m_html);
    m_confirm->setText(confirm);
    m_confirm->setVisible(!confirm.isEmpty());
    m_confirm->setEnabled(!confirm.isEmpty() && canConfirm);
    m_cancel->setText(confirm.isEmpty() ? Tr::tr("Close") : Tr::tr("Cancel"));
    QPushButton* first = confirm.isEmpty() ? m_cancel : m_confirm;
    first->setDefault(true);
    if (m_fields->rowCount() == 0 && !qobject_cast<QLineEdit*>(focusWidget())) // Typing goes on where it is.
        first->setFocus();

    m_page->ensurePolished();
    const std::unique_ptr<QTextDocument> measured(m_page->document()->clone());
    measured->setTextWidth(pageWidth);
    m_page->setMinimumSize(pageWidth, std::clamp(int(measured->size().height()) + 4, 60, 400));
    if (!isVisible()) {
        resize(pageWidth, 0);
        open();
    }
}

void PreviewDialog::setBusy()
{
    m_confirm->setEnabled(false);
}

} // namespace mortise::studio
