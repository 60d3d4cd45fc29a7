#include "console/Fields.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "widgets/Controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mortise::studio {
namespace {

using Base = Type::Base;

constexpr int fieldsInRow = 3;
constexpr int exampleDepth = 3;

bool isList(const Type& type)
{
    return std::ranges::count(type.wrappers, Type::Wrapper::List) > 0;
}

bool isPlain(const Type& type, Base base)
{
    return type.base == base && !isList(type);
}

/// JSON of the right shape, to edit.
QString exampleOf(const Type& type, const Contract* contract, int depth = 0)
{
    if (isList(type))
        return u"[]"_s;
    switch (type.base) {
    case Base::Int:
    case Base::Number:
        return u"0"_s;
    case Base::Bool:
        return u"false"_s;
    case Base::String:
        return u"\"\""_s;
    case Base::Person:
        return u"{\"id\": 1}"_s;
    case Base::Table:
    case Base::Record:
        break;
    default:
        return u"null"_s;
    }
    QStringList members;
    if (const RecordType* record = contract && depth < exampleDepth ? contract->type(type.name) : nullptr) {
        for (const TypedName& field : record->fields)
            members += u"\"%1\": %2"_s.arg(field.name, exampleOf(field.type, contract, depth + 1));
    }
    return u'{' + members.join(u", "_s) + u'}';
}

bool same(const TypedName& a, const TypedName& b)
{
    return a.name == b.name && a.type.text() == b.type.text() && a.doc == b.doc;
}

} // namespace

Result<Value> readTyped(const QString& text, const Type& type)
{
    const QString trimmed = text.trimmed();
    if (!isPlain(type, Base::String)) {
        Result<Value> value = Value::fromJson(trimmed.toStdString());
        const bool takesAnything = isPlain(type, Base::Any) || isPlain(type, Base::Unknown);
        if (value || !takesAnything || u"{[\""_s.contains(trimmed.left(1)))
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

void Fields::setNames(std::vector<TypedName> names, const Contract* contract)
{
    if (std::ranges::equal(names, m_names, same))
        return;
    m_names = std::move(names);
    m_editors.clear();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const TypedName& name : m_names) {
        const int place = int(m_editors.size());
        QWidget* editor = m_editors.emplace_back(makeEditor(name, contract));
        editor->setAccessibleName(name.name);
        editor->setToolTip(
            plainToolTip(name.doc.isEmpty() ? name.type.text() : u"%1: %2"_s.arg(name.type.text(), name.doc)));
        grid->addWidget(plainLabel(name.name, "muted"), place / fieldsInRow, place % fieldsInRow * 2, Qt::AlignRight);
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

QWidget* Fields::makeEditor(const TypedName& name, const Contract* contract)
{
    if (isPlain(name.type, Base::Bool)) {
        auto* box = new QComboBox;
        if (name.type.acceptsNil())
            box->addItem({});
        box->addItems({u"false"_s, u"true"_s});
        return box;
    }
    auto* field = new QLineEdit;
    field->setFont(m_theme.codeFont());
    field->setPlaceholderText(name.type.text());
    const QString example = exampleOf(name.type, contract);
    if (!name.type.acceptsNil() && (example.startsWith(u'{') || example.startsWith(u'[')))
        field->setText(example);
    connect(field, &QLineEdit::returnPressed, this, &Fields::submitted);
    return field;
}

Result<Value> Fields::read() const
{
    ValueBuilder object;
    const size_t opened = object.open(ValueView::Kind::Object);
    for (size_t index = 0; index < m_names.size(); ++index) {
        const TypedName& name = m_names[index];
        const auto* box = qobject_cast<QComboBox*>(m_editors[index]);
        const QString text = box ? box->currentText() : static_cast<QLineEdit*>(m_editors[index])->text();
        if (text.isEmpty() && name.type.acceptsNil())
            continue;
        if (text.isEmpty() && !isPlain(name.type, Base::String))
            return Failure{Tr::tr("'%1' needs a value of type %2.").arg(name.name, name.type.text())};
        const Result<Value> value = readTyped(text, name.type);
        if (!value)
            return Failure{
                Tr::tr("'%1' takes %2, written as JSON. %3").arg(name.name, name.type.text(), value.error())};
        object.key(name.name.toStdString()).add(*value);
    }
    object.close(opened);
    return object.value();
}

} // namespace mortise::studio
