#include "console/Fields.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "types/Example.h"
#include "widgets/Controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mortise::studio {
namespace {

constexpr int fieldsInRow = 3;

QString jsonString(const QString& text)
{
    std::string json;
    appendJsonString(json, text.toStdString());
    return toQString(json);
}

QString jsonMember(const QString& name, const QString& value)
{
    return jsonString(name) + u": "_s + value;
}

} // namespace

Fields::Field::Field(const TypedName& typed, const TypeScope& scope)
    : name(typed.name),
      type(typed.type.explainedText(scope)),
      doc(typed.doc),
      example(exampleOf(typed.type, scope, {u"null"_s, u"null"_s, u"[]"_s, jsonString, jsonMember})),
      isOptional(typed.type.acceptsNil(scope))
{
    using Kind = Type::Kind;
    bool isChoice = true;
    const auto all = typed.type.alternatives(scope);
    for (const Type* one : all) {
        takesString |= one->kind == Kind::String || one->kind == Kind::Any;
        takesOnlyString &= one->kind == Kind::String || one->kind == Kind::Nil;
        isChoice &= one->isLiteral || one->kind == Kind::Bool || one->kind == Kind::Nil;
    }
    for (const Type* one : isChoice ? all : decltype(all)()) {
        if (one->isLiteral)
            choices += one->kind == Kind::String && !takesOnlyString ? jsonString(one->name) : one->name;
        else if (one->kind == Kind::Bool)
            choices += {u"false"_s, u"true"_s};
    }
}

Result<Value> Fields::Field::read(const QString& text) const
{
    const QString trimmed = text.trimmed();
    if (!takesOnlyString) {
        Result<Value> value = Value::fromJson(trimmed.toStdString());
        if (value || !takesString || u"{[\""_s.contains(trimmed.left(1)))
            return value;
    }
    ValueBuilder string;
    string.addText(text);
    return string.value();
}

Fields::Fields(const Theme& theme) : m_theme(theme)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
}

void Fields::setNames(const std::vector<TypedName>& names, const TypeScope& scope)
{
    std::vector<Field> fields;
    fields.reserve(names.size());
    for (const TypedName& name : names)
        fields.emplace_back(name, scope);
    if (fields == m_fields)
        return;
    m_fields = std::move(fields);
    m_editors.clear();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const Field& field : m_fields) {
        const int place = int(m_editors.size());
        QWidget* editor = m_editors.emplace_back(makeEditor(field));
        editor->setAccessibleName(field.name);
        editor->setToolTip(plainToolTip(field.doc.isEmpty() ? field.type : u"%1: %2"_s.arg(field.type, field.doc)));
        grid->addWidget(plainLabel(field.name, "muted"), place / fieldsInRow, place % fieldsInRow * 2, Qt::AlignRight);
        grid->addWidget(editor, place / fieldsInRow, place % fieldsInRow * 2 + 1);
        editor->show();
    }
    // New widgets join the end of the window's tab order, far from their neighbours.
    QWidget* previous = this;
    setFocusPolicy(Qt::TabFocus);
    for (QWidget* editor : m_editors)
        setTabOrder(std::exchange(previous, editor), editor);
    setFocusPolicy(Qt::NoFocus);
}

QWidget* Fields::makeEditor(const Field& field)
{
    if (!field.choices.isEmpty()) {
        auto* box = new QComboBox;
        if (field.isOptional)
            box->addItem({});
        box->addItems(field.choices);
        return box;
    }
    auto* line = new QLineEdit;
    line->setFont(m_theme.codeFont());
    line->setPlaceholderText(field.type);
    if (field.example.startsWith(u'{') || field.example.startsWith(u'['))
        line->setText(field.example);
    connect(line, &QLineEdit::returnPressed, this, &Fields::submitted);
    return line;
}

Result<Value> Fields::read() const
{
    ValueBuilder object;
    const size_t opened = object.open(ValueView::Kind::Object);
    for (size_t index = 0; index < m_fields.size(); ++index) {
        const Field& field = m_fields[index];
        const auto* box = qobject_cast<QComboBox*>(m_editors[index]);
        const QString text = box ? box->currentText() : static_cast<QLineEdit*>(m_editors[index])->text();
        if (text.isEmpty() && field.isOptional)
            continue;
        if (text.isEmpty() && !field.takesOnlyString)
            return Failure{Tr::tr("'%1' needs a value of type %2.").arg(field.name, field.type)};
        const Result<Value> value = field.read(text);
        if (!value)
            return Failure{Tr::tr("'%1' takes %2, written as JSON. %3").arg(field.name, field.type, value.error())};
        object.key(field.name.toStdString()).add(*value);
    }
    object.close(opened);
    return object.value();
}

} // namespace mortise::studio
