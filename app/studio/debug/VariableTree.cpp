#include "debug/VariableTree.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace mortise::studio {
namespace {

constexpr int fieldsAtOnce = 200;
constexpr int longestValue = 1000;

enum VariableRole : uint16_t {
    ReferenceRole = Qt::UserRole,
    CountRole,
    /// On the row that stands for the fields that are not shown: the first of them.
    RestRole,
};

Tone toneOf(const debug::Variable& variable)
{
    static const QHash<QString, Tone> tones{{"number", Tone::Mod},     {"i64", Tone::Mod},       {"f64", Tone::Mod},
                                            {"string", Tone::Success}, {"boolean", Tone::Topic}, {"bool", Tone::Topic},
                                            {"nil", Tone::Topic},      {"error", Tone::Faint}};
    return tones.value(variable.type, Tone::Muted);
}

} // namespace

VariableTree::VariableTree(const Theme& theme, debug::DebugSession& debugger)
    : ValueTree(theme, Tr::tr("Values")), m_colours(theme), m_debugger(debugger)
{
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) { fetch(row, 0); });
    const auto showMore = [this](QTreeWidgetItem* row) {
        if (const QVariant start = row->data(0, RestRole); start.isValid())
            fetch(row->parent(), start.toInt());
    };
    connect(this, &QTreeWidget::itemClicked, this, showMore);
    connect(this, &QTreeWidget::itemActivated, this, showMore);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row) {
        if (row->data(0, ReferenceRole).toInt() == 0)
            startSetting(row);
    });
}

void VariableTree::showValue(QTreeWidgetItem* row, const debug::Variable& variable)
{
    const QString text = variable.value.left(longestValue).replace(u'\n', u' ');
    const bool hasChanged = m_marksChanges && !row->text(1).isEmpty() && row->text(1) != text;
    row->setText(1, text);
    row->setToolTip(1, plainToolTip(variable.value));
    row->setForeground(0, m_colours.colour(row->parent() ? Tone::Text : Tone::Muted));
    row->setForeground(1, m_colours.colour(hasChanged ? Tone::Warning : toneOf(variable)));
    row->setData(0, ReferenceRole, variable.reference);
    row->setData(0, CountRole, variable.childCount);
    row->setChildIndicatorPolicy(variable.reference ? QTreeWidgetItem::ShowIndicator
                                                    : QTreeWidgetItem::DontShowIndicatorWhenChildless);
    if (variable.reference != 0 && row->isExpanded())
        fetch(row, 0);
    else
        qDeleteAll(row->takeChildren());
}

void VariableTree::fetch(QTreeWidgetItem* row, int start)
{
    const int reference = row->data(0, ReferenceRole).toInt();
    if (reference == 0 || !m_debugger.stop())
        return;
    // One more than is shown, to learn whether there are more.
    m_debugger.children(reference, start, fieldsAtOnce + 1,
                        [this, reference, start, index = QPersistentModelIndex(indexFromItem(row))](
                            const Result<QList<debug::Variable>>& fields) {
                            if (fields && index.isValid() && index.data(ReferenceRole) == reference)
                                showFields(itemFromIndex(index), start, *fields);
                        });
}

void VariableTree::showFields(QTreeWidgetItem* row, int start, const QList<debug::Variable>& fields)
{
    int position = std::min(start, row->childCount());
    for (const debug::Variable& field : fields.mid(0, fieldsAtOnce)) {
        int old = position;
        while (old < row->childCount() &&
               (row->child(old)->text(0) != field.name || row->child(old)->data(0, RestRole).isValid()))
            ++old;
        if (old == row->childCount())
            row->insertChild(position, new QTreeWidgetItem({field.name}));
        else
            for (; old > position; --old)
                delete row->child(position);
        row->child(position)->setToolTip(0, plainToolTip(field.name));
        showValue(row->child(position++), field);
    }
    while (row->childCount() > position)
        delete row->child(position);
    if (fields.size() > fieldsAtOnce) {
        const int rest = row->data(0, CountRole).toInt() - position;
        addRow(row, u"…"_s, rest > 0 ? Tr::tr("and %n more", nullptr, rest) : Tr::tr("more"), Tone::Accent)
            ->setData(0, RestRole, position);
    }
    // A scope has a row only while it has variables.
    if (!row->parent())
        row->setHidden(position == 0);
}

bool VariableTree::canSet(const QTreeWidgetItem* row) const
{
    return row && m_debugger.stop() && row->parent() && row->parent()->data(0, ReferenceRole).toInt() != 0 &&
           !row->data(0, RestRole).isValid();
}

void VariableTree::startSetting(QTreeWidgetItem* row)
{
    if (!canSet(row))
        return;
    setCurrentItem(row, 1);
    row->setFlags(row->flags() | Qt::ItemIsEditable);
    editItem(row, 1);
}

void VariableTree::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState && canSet(currentItem()))
        startSetting(currentItem());
    else
        ValueTree::keyPressEvent(event);
}

void VariableTree::commitData(QWidget* editor)
{
    auto* field = qobject_cast<QLineEdit*>(editor);
    const QTreeWidgetItem* row = currentItem();
    if (!field || !field->isModified() || !canSet(row))
        return;
    field->setModified(false); // losing the focus commits once more
    m_debugger.assign(row->parent()->data(0, ReferenceRole).toInt(), row->text(0), field->text(),
                      [this](const Result<debug::Variable>& set) {
                          if (!set)
                              emit settingFailed(set.error());
                      });
}

} // namespace mortise::studio
