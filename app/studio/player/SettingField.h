#pragma once

#include "manage/settings/Settings.h"
#include "theme/Theme.h"

#include <QWidget>

#include <functional>

class QLabel;
class QToolButton;

namespace mortise::studio {

/// One setting: its title and description, an editor that suits its type, and what is wrong with the value.
class SettingField : public QWidget {
public:
    /// Nothing stands for the default.
    using Value = std::optional<QString>;

    SettingField(const Theme& theme, Setting setting, const Value& value, std::function<void(const Value&)> edited);

private:
    QWidget* makeEditor();
    void take(const Value& value);
    void describe(const Value& value);

    Setting m_setting;
    std::function<void(const Value&)> m_edited;
    std::function<void(const QString&)> m_showInEditor;
    QLabel* m_fault;
    QToolButton* m_reset;
};

} // namespace mortise::studio
