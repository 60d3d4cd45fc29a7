#include "player/SettingField.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace mortise::studio {

SettingField::SettingField(const Theme& theme, Setting setting, const Value& value,
                           std::function<void(const Value&)> edited)
    : m_setting(std::move(setting)),
      m_edited(std::move(edited)),
      m_fault(plainLabel({}, "error")),
      m_reset(iconButton(theme.icon(u"undo"_s), Tr::tr("Back to the default: %1").arg(m_setting.defaultValue)))
{
    QLabel* title = plainLabel(m_setting.title.isEmpty() ? m_setting.name : m_setting.title.left(200), "heading");
    title->setToolTip(plainToolTip(m_setting.name));
    QLabel* description = plainLabel(m_setting.description.left(1000).simplified(), "muted");
    for (QLabel* label : {title, description, m_fault}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QWidget* editor = makeEditor();
    editor->setObjectName(m_setting.name);
    editor->setAccessibleName(title->text());
    editor->setToolTip(plainToolTip(allowedValues(m_setting)));
    editor->setFixedWidth(200);
    m_reset->setObjectName(u"reset "_s + m_setting.name);
    QSizePolicy keepsRoom = m_reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsRoom);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        m_showInEditor(m_setting.defaultValue);
        take(std::nullopt);
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0);
    grid->addWidget(editor, 0, 1);
    grid->addWidget(m_reset, 0, 2);
    grid->addWidget(description, 1, 0);
    grid->addWidget(m_fault, 2, 0, 1, 3);
    description->setVisible(!description->text().isEmpty());
    m_showInEditor(value.value_or(m_setting.defaultValue));
    describe(value);
}

QWidget* SettingField::makeEditor()
{
    if (m_setting.type == Setting::Type::Bool) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this](bool on) { take(on ? u"true"_s : u"false"_s); });
        m_showInEditor = [this, box](const QString& text) {
            const Result<QString> stored = checkValue(m_setting, text);
            box->setChecked(stored && *stored == u"true");
        };
        return box;
    }
    if (!m_setting.choices.isEmpty() && m_setting.type != Setting::Type::Flags) {
        auto* list = new QComboBox;
        list->addItems(m_setting.choices);
        connect(list, &QComboBox::textActivated, this, [this](const QString& text) { take(text); });
        m_showInEditor = [list](const QString& text) { list->setCurrentIndex(list->findText(text)); };
        return list;
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::textEdited, this, [this](const QString& text) { take(text); });
    m_showInEditor = [line](const QString& text) {
        line->setText(text);
        line->setCursorPosition(0);
    };
    return line;
}

void SettingField::take(const Value& value)
{
    describe(value);
    m_edited(value);
}

void SettingField::describe(const Value& value)
{
    const Result<QString> checked = value ? checkValue(m_setting, *value) : Result<QString>(QString());
    m_fault->setText(checked ? QString() : checked.error());
    m_fault->setVisible(!checked);
    m_reset->setVisible(value.has_value());
}

} // namespace mortise::studio
