#include "widgets/ValueTree.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QHeaderView>
#include <QScrollBar>

namespace mortise::studio {
namespace {

constexpr int mostChildRows = 1000;
constexpr int openDepth = 2;
constexpr int longestCell = 300;

QString pathOf(const QTreeWidgetItem* item)
{
    return item ? pathOf(item->parent()) + u'\n' + item->text(0) : QString();
}

} // namespace

ValueTree::ValueTree(const Theme& theme, const QString& accessibleName) : m_theme(theme)
{
    setUpList(*this, accessibleName);
    setColumnCount(2);
    setRootIsDecorated(true);
    header()->resizeSection(0, 130);
}

QTreeWidgetItem* ValueTree::addHeading(const QString& title)
{
    QTreeWidgetItem* item = addRow(nullptr, title, {});
    item->setFirstColumnSpanned(true);
    item->setExpanded(true);
    return item;
}

QTreeWidgetItem* ValueTree::addRow(QTreeWidgetItem* parent, const QString& name, const QString& text, Tone tone)
{
    auto* item = new QTreeWidgetItem({name.left(longestCell), text.left(longestCell).replace(u'\n', u' ')});
    item->setForeground(0, m_theme.colour(Tone::Muted));
    item->setForeground(1, m_theme.colour(tone));
    item->setToolTip(0, plainToolTip(name));
    item->setToolTip(1, plainToolTip(text));
    (parent ? parent : invisibleRootItem())->addChild(item);
    return item;
}

void ValueTree::rebuild(const std::function<void()>& fill)
{
    QHash<QString, bool> open;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        open.insert(pathOf(*item), (*item)->isExpanded());
    const QString current = pathOf(currentItem());
    const int scrolled = verticalScrollBar()->value();
    clear();
    fill();
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const QString path = pathOf(*item);
        if (open.contains(path))
            (*item)->setExpanded(open[path]);
        if (path == current)
            setCurrentItem(*item);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ValueTree::addValue(QTreeWidgetItem* parent, const QString& name, ValueView value)
{
    int budget = mostChildRows;
    addBranch(parent, name, value, 0, budget);
}

void ValueTree::addBranch(QTreeWidgetItem* parent, const QString& name, ValueView value, int depth, int& budget)
{
    --budget;
    if (value.count() == 0) {
        const Tone tone = value.isNumber()                          ? Tone::Mod
                          : value.kind() == ValueView::Kind::String ? Tone::Success
                                                                    : Tone::Topic;
        addRow(parent, name, toQString(value.toJson()), tone);
        return;
    }
    const int count = int(value.count());
    const bool isList = value.kind() == ValueView::Kind::Array;
    QTreeWidgetItem* branch =
        addRow(parent, name, isList ? Tr::tr("%n item(s)", nullptr, count) : Tr::tr("%n field(s)", nullptr, count),
               Tone::Faint);
    std::vector<ValueView::Entry> entries;
    for (const ValueView::Entry entry : value)
        entries.push_back(entry);
    std::ranges::stable_sort(entries, {}, &ValueView::Entry::key);

    int shown = 0;
    for (; shown < count && budget > 0; ++shown) {
        const auto& [key, member] = entries[size_t(shown)];
        addBranch(branch, isList ? QString::number(shown + 1) : toQString(key), member, depth + 1, budget);
    }
    if (shown < count)
        addRow(branch, u"…"_s, Tr::tr("and %n more", nullptr, count - shown), Tone::Faint);
    branch->setExpanded(depth < openDepth);
}

} // namespace mortise::studio
