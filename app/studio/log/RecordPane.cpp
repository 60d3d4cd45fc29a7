#include "log/RecordPane.h"

#include "log/LogModel.h"
#include "run/RunControls.h"
#include "widgets/Controls.h"
#include "widgets/ValueTree.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mortise::studio {
namespace {

constexpr size_t mostCauses = 50;
constexpr int mostLines = 200;
constexpr int causeRole = Qt::UserRole;

} // namespace

RecordPane::RecordPane(Studio& studio)
    : m_studio(studio),
      m_title(plainLabel({}, "heading")),
      m_source(new QToolButton),
      m_tree(new ValueTree(studio.theme, Tr::tr("Record details")))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_source->setAccessibleName(Tr::tr("Show the source"));
    m_source->setIcon(studio.theme.icon(u"code"_s, Tone::Accent));
    m_source->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_source->setMaximumWidth(180);
    QToolButton* close = iconButton(studio.theme.icon(u"close"_s), Tr::tr("Close the record"));
    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    bar->setContentsMargins(10, 0, 4, 0);
    bar->addWidget(m_title, 1);
    bar->addWidget(m_source);
    bar->addWidget(close);
    column->addWidget(m_tree);
    setMinimumWidth(260);

    connect(m_source, &QToolButton::clicked, this, &RecordPane::showSource);
    connect(close, &QToolButton::clicked, this, &RecordPane::closeRequested);
    connect(m_tree, &QTreeWidget::itemClicked, this, &RecordPane::follow);
    connect(m_tree, &QTreeWidget::itemActivated, this, &RecordPane::follow);
}

void RecordPane::follow(const QTreeWidgetItem* item)
{
    // Later, as showing the cause deletes this item.
    if (const QVariant cause = item->data(0, causeRole); cause.isValid())
        QMetaObject::invokeMethod(
            this, [this, ref = m_causes[cause.toUInt()]] { emit causeChosen(ref); }, Qt::QueuedConnection);
}

void RecordPane::showSource()
{
    showRunSource(m_studio, m_file, m_line);
}

void RecordPane::showRecord(const EventStore& store, EventStore::Ref ref)
{
    const Record record = store.at(ref);
    const QString subject = toQString(record.name.empty() ? record.mod : record.name).left(200);
    m_title->setText(u"%1  %2"_s.arg(kindName(record.kind), subject));
    m_file = toQString(record.source.file);
    m_line = record.source.line;
    m_source->setText(plainMenuText(u"%1:%2"_s.arg(fileName(m_file), QString::number(m_line))));
    m_source->setToolTip(plainToolTip(m_file));
    m_source->setVisible(!m_file.isEmpty());

    m_tree->clear();
    addValues(store, record);
    addLines(record.kind == Record::Kind::Print ? Tr::tr("Text") : Tr::tr("Message"), record.text);
    addLines(Tr::tr("Traceback"), record.traceback);
    addCauses(store, record);
}

void RecordPane::addCauses(const EventStore& store, const Record& record)
{
    m_causes.clear();
    if (record.cause == 0)
        return;
    QTreeWidgetItem* heading = m_tree->addHeading(Tr::tr("Caused by, nearest first"));
    for (uint64_t id = record.cause; id != 0;) {
        const std::optional<EventStore::Ref> ref = m_causes.size() < mostCauses ? store.find(id) : std::nullopt;
        if (!ref) {
            m_tree->addRow(heading, u"…"_s,
                           m_causes.size() < mostCauses ? Tr::tr("no longer in the log") : Tr::tr("and further back"),
                           Tone::Faint);
            return;
        }
        const Record cause = store.at(*ref);
        QTreeWidgetItem* item =
            m_tree->addRow(heading, cause.mod.empty() ? Tr::tr("console") : toQString(cause.mod),
                           u"%1 %2"_s.arg(kindName(cause.kind), toQString(cause.name)), Tone::Accent);
        item->setData(0, causeRole, uint(m_causes.size()));
        // A delivery has the value of its publish, which is the next link.
        if (cause.kind != Record::Kind::Deliver)
            addValues(store, cause, item);
        item->setExpanded(true);
        m_causes.push_back(*ref);
        id = cause.cause;
    }
}

void RecordPane::addValues(const EventStore& store, const Record& record, QTreeWidgetItem* parent)
{
    if (record.kind == Record::Kind::Call) {
        m_tree->addValue(parent, Tr::tr("Arguments"), record.value);
        if (record.ok)
            m_tree->addValue(parent, Tr::tr("Result"), record.result);
        if (!record.provider.empty())
            m_tree->addRow(parent, Tr::tr("Answered by"), toQString(record.provider));
    } else if (record.kind == Record::Kind::Publish) {
        m_tree->addValue(parent, record.retained ? Tr::tr("Retained value") : Tr::tr("Value"), record.value);
    } else if (record.kind == Record::Kind::Deliver) {
        if (const std::optional<EventStore::Ref> event = store.find(record.cause))
            m_tree->addValue(parent, Tr::tr("Value"), store.at(*event).value);
    } else if (record.kind == Record::Kind::Print) {
        int position = 0;
        for (const ValueView::Entry argument : record.value)
            m_tree->addValue(parent, record.value.count() == 1 ? Tr::tr("Value") : Tr::tr("Value %1").arg(++position),
                             argument.value);
    }
}

void RecordPane::addLines(const QString& title, std::string_view text)
{
    if (text.empty())
        return;
    QTreeWidgetItem* heading = m_tree->addHeading(title);
    // A tree's rows do not wrap, so long lines are broken at spaces here.
    const qsizetype width = std::max(30, (m_tree->width() - 50) / fontMetrics().averageCharWidth());
    for (const QString& line : toQString(text).replace(u'\t', u' ').split(u'\n')) {
        for (qsizetype at = 0; at < line.size() && heading->childCount() < mostLines;) {
            const qsizetype space = at + width < line.size() ? line.lastIndexOf(u' ', at + width) : line.size();
            const qsizetype end = space > at ? space + 1 : at + width;
            QTreeWidgetItem* item = m_tree->addRow(heading, line.mid(at, end - at), {});
            item->setForeground(0, m_studio.theme.colour(Tone::Text));
            item->setFirstColumnSpanned(true);
            at = end;
        }
    }
}

} // namespace mortise::studio
