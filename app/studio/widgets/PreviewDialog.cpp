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
/// Qt lays a table out all at once, and plain lines only as they are needed.
constexpr size_t mostTableRows = 30;
constexpr size_t rowsInSight = 8;
constexpr qsizetype mostDiffLines = 400;
constexpr qsizetype longestDiffLine = 1000;
constexpr int pageWidth = 620;
constexpr int mostPageHeight = 400;

Tone toneOf(const Effect& effect)
{
    constexpr std::array tones{Tone::Accent, Tone::Success, Tone::Warning, Tone::Error};
    return tones.at(size_t(effect.mood()));
}

QString verbOf(const Effect& effect)
{
    using Kind = Effect::Kind;
    const QMap<Kind, QString> verbs{{Kind::Install, Tr::tr("Installs")},
                                    {Kind::Update, Tr::tr("Updates")},
                                    {Kind::Remove, Tr::tr("Removes")},
                                    {Kind::Enable, Tr::tr("Turns on")},
                                    {Kind::Disable, Tr::tr("Turns off")},
                                    {Kind::Bind, Tr::tr("Picks a mod for")},
                                    {Kind::UseCopy, Tr::tr("Uses another copy of")}};
    return verbs.value(effect.kind, effect.verb());
}

/// Many mods of which the same is said, such as a pack's, share one row.
std::vector<Effect> withRunsJoined(const std::vector<Effect>& effects)
{
    constexpr int shortestRun = 6;
    constexpr int mostNames = 60;
    std::vector<Effect> joined;
    for (auto first = effects.begin(); first != effects.end();) {
        const auto end = std::find_if(first, effects.end(), [&](const Effect& effect) {
            return effect.kind != first->kind || !effect.detail.isEmpty();
        });
        if (end - first < shortestRun) {
            joined.push_back(*first++);
            continue;
        }
        QStringList names;
        std::transform(first, end, std::back_inserter(names), std::mem_fn(&Effect::subject));
        joined.push_back({first->kind, Tr::tr("%n mod(s)", nullptr, int(names.size())), listOfNames(names, mostNames)});
        first = end;
    }
    return joined;
}

Html paragraph(const Html& content)
{
    return html::element(u"p", {{u"style", u"margin: 4px 0"}}, content);
}

Html tableRow(const QList<Html>& cells)
{
    const QString style = u"padding: 3px 14px 3px 0; white-space: %1"_s;
    Html all;
    for (const Html& cell : cells)
        all += html::element(u"td", {{u"style", style.arg(&cell == &cells.last() ? u"normal" : u"nowrap")}}, cell);
    return html::element(u"tr", all);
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

Html PreviewDialog::span(const QString& text, Tone tone) const
{
    return html::element(u"span", {{u"style", u"color: "_s + m_theme.colour(tone).name()}}, text);
}

void PreviewDialog::addField(const QString& label, QWidget* field)
{
    QLabel* name = plainLabel(label);
    name->setBuddy(field);
    m_fields->addRow(name, field);
}

void PreviewDialog::clear()
{
    m_html = {};
    while (const std::unique_ptr<QLayoutItem> item{m_offers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void PreviewDialog::addParagraph(const QString& text, Tone tone)
{
    m_html += paragraph(span(text, tone));
}

void PreviewDialog::addEffects(const std::vector<Effect>& effects)
{
    // A warning must be neither cut off nor out of sight.
    std::vector<Effect> shown = withRunsJoined(effects);
    if (shown.size() > rowsInSight)
        std::ranges::stable_partition(shown, [](const Effect& effect) { return effect.mood() >= Effect::Mood::Wary; });
    if (shown.size() > mostRows)
        std::ranges::stable_sort(shown, std::greater(), &Effect::mood);
    addRows(shown.size(), [&](size_t row) {
        const Effect& effect = shown[row];
        return QList<Html>{span(verbOf(effect), toneOf(effect)), html::element(u"b", span(effect.subject, Tone::Text)),
                           span(effect.detail, Tone::Muted)};
    });
}

void PreviewDialog::addRows(size_t count, const std::function<QList<Html>(size_t)>& cellsOf)
{
    Html rows;
    for (size_t row = 0; row < std::min(count, mostTableRows); ++row)
        rows += tableRow(cellsOf(row));
    m_html += html::element(u"table", rows);
    for (size_t row = mostTableRows; row < std::min(count, mostRows); ++row)
        m_html += paragraph(html::join(cellsOf(row), u" \u00a0 "_s));
    if (count > mostRows)
        addParagraph(Tr::tr("And %n more.", nullptr, int(count - mostRows)), Tone::Muted);
}

void PreviewDialog::addDiff(const QString& diff)
{
    if (diff.isEmpty())
        return;
    QList<Html> lines;
    int more = 0;
    for (const QStringView line : qTokenize(diff, u'\n', Qt::SkipEmptyParts)) {
        const Tone tone = line.startsWith(u'+') ? Tone::Success : line.startsWith(u'-') ? Tone::Error : Tone::Muted;
        if (lines.size() < mostDiffLines)
            lines += span(line.left(longestDiffLine).toString().remove(u'\r'), tone);
        else
            ++more;
    }
    m_html += html::element(u"pre", {{u"style", u"font-family: '%1'"_s.arg(m_theme.codeFont().family())}},
                            html::join(lines, u"\n"_s));
    if (more > 0)
        addParagraph(Tr::tr("The diff goes on for %n more line(s).", nullptr, more), Tone::Muted);
}

void PreviewDialog::addTable(const std::vector<QStringList>& rows)
{
    addRows(rows.size(), [&](size_t row) {
        QList<Html> cells;
        for (const QString& text : rows[row])
            cells += row == 0 ? html::element(u"b", span(text, Tone::Text)) : span(text, Tone::Text);
        return cells;
    });
}

void PreviewDialog::addFacts(const std::vector<QStringList>& facts)
{
    addRows(facts.size(), [&](size_t row) {
        return QList<Html>{span(facts[row].value(0), Tone::Muted), span(facts[row].value(1), Tone::Text)};
    });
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
    m_confirm->setText(confirm);
    m_confirm->setVisible(!confirm.isEmpty());
    m_confirm->setEnabled(!confirm.isEmpty() && canConfirm);
    m_cancel->setText(confirm.isEmpty() ? Tr::tr("Close") : Tr::tr("Cancel"));
    QPushButton* first = confirm.isEmpty() ? m_cancel : m_confirm;
    first->setDefault(true);
    if (m_fields->rowCount() == 0 && !qobject_cast<QLineEdit*>(focusWidget())) // Typing goes on where it is.
        first->setFocus();

    m_page->ensurePolished();
    m_page->setMinimumSize(pageWidth, pageHeight());
    if (!isVisible()) {
        resize(pageWidth, 0);
        open();
    }
    m_page->setHtml(m_html.markup());
}

int PreviewDialog::pageHeight() const
{
    constexpr qsizetype surelyFull = 8000;
    if (m_html.markup().size() > surelyFull)
        return mostPageHeight;
    QTextDocument measured;
    measured.setDefaultFont(m_page->font());
    measured.setDocumentMargin(m_page->document()->documentMargin());
    measured.setTextWidth(pageWidth);
    measured.setHtml(m_html.markup());
    return std::clamp(int(measured.size().height()) + 4, 60, mostPageHeight);
}

void PreviewDialog::setBusy()
{
    m_confirm->setEnabled(false);
}

} // namespace mortise::studio
