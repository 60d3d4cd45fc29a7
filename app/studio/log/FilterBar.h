#pragma once

#include "log/LogFilter.h"
#include "state/Selection.h"
#include "theme/Theme.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace mortise::studio {

class LogModel;
class Picker;

/// The controls that set the log's filter.
class FilterBar : public QWidget {
public:
    FilterBar(const Theme& theme, LogModel& model);

    /// Only what concerns `subject`; everything for none.
    void showOnly(const Subject& subject);

private:
    void addKinds(const QString& text, std::initializer_list<Record::Kind> kinds);
    void apply();

    LogModel& m_model;
    QLineEdit* m_search;
    Picker* m_mod;
    Picker* m_name;
    QToolButton* m_kinds;
    bool m_resetting = false;
};

} // namespace mortise::studio
