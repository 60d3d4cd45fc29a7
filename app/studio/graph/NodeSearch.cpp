#include "graph/NodeSearch.h"

#include "widgets/Controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace mortise::studio {

QLineEdit* nodeSearch(const Theme& theme, const Navigator& navigator, const QString& placeholder,
                      const std::function<void(const QString&)>& chosen)
{
    constexpr int mostMatches = 12;
    QLineEdit* field = searchField(theme, placeholder);
    auto* matches = new QStandardItemModel(field);
    auto* completer = new QCompleter(matches, field);
    completer->setWidget(field);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setMaxVisibleItems(mostMatches);
    completer->popup()->setAccessibleName(Tr::tr("Matching nodes"));
    completer->popup()->setIconSize({16, 16});
    setRole(completer->popup(), "card");

    QObject::connect(field, &QLineEdit::textEdited, field, [=, &theme, &navigator](const QString& text) {
        matches->clear();
        const graph::GraphPtr& whole = navigator.whole();
        if (!whole || text.trimmed().isEmpty())
            return completer->popup()->hide();
        for (const int index : graph::search(*whole, text.trimmed(), mostMatches)) {
            const graph::Node& node = whole->nodes[index];
            const Tone tone = node.kind == graph::Node::Kind::Mod       ? Tone::Mod
                              : node.kind == graph::Node::Kind::Service ? Tone::Service
                                                                        : Tone::Topic;
            auto* item = new QStandardItem(theme.icon(graph::idOf(node.kind), tone), node.name);
            item->setData(node.id(), Qt::UserRole);
            item->setSizeHint({0, 26});
            matches->appendRow(item);
        }
        if (matches->rowCount() == 0) {
            matches->appendRow(new QStandardItem(Tr::tr("Nothing matches")));
            matches->item(0)->setEnabled(false);
        }
        completer->complete(QRect(0, 0, std::max(260, field->width()), field->height() + 2));
        completer->popup()->setCurrentIndex(completer->completionModel()->index(0, 0));
    });
    QObject::connect(completer, qOverload<const QModelIndex&>(&QCompleter::activated), field,
                     [=](const QModelIndex& index) {
                         if (const QString id = index.data(Qt::UserRole).toString(); !id.isEmpty()) {
                             field->clear();
                             chosen(id);
                         }
                     });
    return field;
}

} // namespace mortise::studio
