#pragma once

#include "log/EventStore.h"
#include "state/Studio.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidgetItem;

namespace mortise::studio {

class ValueTree;

/// One record in full: its values, the chain of causes behind it, and its place in the source.
class RecordPane : public QWidget {
    Q_OBJECT

public:
    explicit RecordPane(Studio& studio);

    void showRecord(const EventStore& store, EventStore::Ref ref);
    void showSource();

signals:
    void causeChosen(mortise::studio::EventStore::Ref cause);
    void closeRequested();

private:
    void addCauses(const EventStore& store, const Record& record);
    void addValues(const EventStore& store, const Record& record, QTreeWidgetItem* parent = nullptr);
    void addLines(const QString& title, std::string_view text);
    void follow(const QTreeWidgetItem* item);

    Studio& m_studio;
    QLabel* m_title;
    QToolButton* m_source;
    ValueTree* m_tree;
    QString m_file;
    int m_line = 0;
    std::vector<EventStore::Ref> m_causes;
};

} // namespace mortise::studio
