#pragma once

#include "shell/Shell.h"

#include <QTreeView>

namespace mortise::studio {

struct LiveCell {
    QString text;
    Tone tone = Tone::Text;
    /// A column of numbers is sorted by them, and set to the right.
    std::optional<double> number;
    /// Drawn as bars in place of text: several as a history, and one, from 0 to 1, as a share.
    std::vector<double> bars;

    static LiveCell count(ValueView value);
    static LiveCell milliseconds(double time);
};

struct LiveRow {
    QString key;
    Subject subject;
    std::vector<LiveCell> cells;
    /// Gives the first cell a tick box.
    std::optional<bool> ticked;
    /// The entry that it was made from. It lives as long as the row is shown.
    ValueView entry;
};

/// A sortable table of one list in the run's inspection. Its rows are made off the UI thread.
class LiveTable : public QTreeView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        /// 0 to take the rest.
        int width = 0;
        bool numeric = false;
    };
    using MakeRows = std::vector<LiveRow> (*)(ValueView inspection);

    LiveTable(Shell& shell, const QString& accessibleName, const std::vector<Column>& columns, MakeRows makeRows);

    void setFilter(const QString& text);
    /// Null for none.
    const LiveRow* selected() const;
    /// What it says while it has no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }

signals:
    /// Another row is selected, or the rows are new.
    void selectedChanged();
    void tickToggled(const mortise::studio::LiveRow& row);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    void refresh();

    Studio& m_studio;
    Model* m_model;
    MakeRows m_makeRows;
    QString m_filter;
    QString m_emptyText;
    std::shared_ptr<const Value> m_shown;
    Job m_making;
};

} // namespace mortise::studio
