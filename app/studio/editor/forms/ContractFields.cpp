#include "editor/forms/ContractFields.h"

#include "editor/forms/TypeField.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace mortise::studio {
namespace {

using Action = ContractEdit::Action;
using Kind = ContractPart::Kind;

QString typeText(const std::optional<Type>& type)
{
    return type ? type->text() : QString();
}

/// The controls keep copies of it, so it holds only what outlives them.
class Builder {
public:
    Builder(FormFields& fields, ContractHost& host, ContractPlace place)
        : m_fields(fields), m_host(host), m_place(place)
    {
    }

    void service() const
    {
        const Contract& contract = m_host.contract();
        QLineEdit* id = line(Tr::tr("Service id"), Action::Rename, [&] { return contract.id; });
        QLineEdit* version = line(Tr::tr("Version"), Action::SetVersion, [&] { return contract.version.text(); });
        m_fields.add({}, FormFields::row({{FormFields::labelled(id->accessibleName(), id), 4},
                                          {FormFields::labelled(version->accessibleName(), version), 1}}));
        m_fields.add(Tr::tr("The global table that holds its functions"),
                     line(Tr::tr("Implementation table"), Action::SetImpl, [&] { return contract.impl; }));
        addDocs([&] { return contract.doc; });
    }

    void function() const
    {
        const auto function = [*this]() -> const ContractFunction& {
            return m_host.contract().functions[size_t(m_place.index)];
        };
        addNameAndType(Tr::tr("Returns"), [=] { return typeText(function().returns); }, Tr::tr("nothing"));
        addDocs([=] { return function().doc; });
        m_fields.addHeading(Tr::tr("Arguments"), Tr::tr("Callers pass them in this order."));
        addMembers(Tr::tr("Add an Argument"), u"argument"_s);

        auto* deprecated = new QCheckBox(Tr::tr("Deprecated"));
        deprecated->setAccessibleName(deprecated->text());
        QLineEdit* reason = line(Tr::tr("Why it is deprecated"), Action::Deprecate,
                                 [=] { return function().deprecated.value_or(QString()); });
        reason->setPlaceholderText(Tr::tr("Why, and what to call instead"));
        deprecated->setEnabled(!reason->isReadOnly());
        QObject::connect(deprecated, &QCheckBox::clicked, &m_fields, [*this, deprecated](bool isOn) {
            act(deprecated, isOn ? Action::Deprecate : Action::Undeprecate);
        });
        m_fields.add({}, FormFields::row({{deprecated, 0}, {reason, 1}}));
        m_fields.follow([=] {
            deprecated->setChecked(function().deprecated.has_value());
            reason->setEnabled(deprecated->isChecked());
        });
        addTextButton(u"code"_s, Tr::tr("Go to Its Code, or Start It"),
                      [*this](QWidget*) { m_host.showImplementation(part().name); });
    }

    void record() const
    {
        const auto definition = [*this]() -> const TypedName& {
            return m_host.contract().types[size_t(m_place.index)];
        };
        if (isAlias(definition()))
            addNameAndType(Tr::tr("Stands for"), [=] { return definition().type.text(); });
        else
            m_fields.add({}, nameField());
        addDocs([=] { return definition().doc; });
        if (isAlias(definition()))
            return;
        m_fields.addHeading(Tr::tr("Fields"), Tr::tr("A value may have more than these."));
        addMembers(Tr::tr("Add a Field"), u"field"_s);
    }

    void event() const
    {
        const auto event = [*this]() -> const ContractEvent& {
            return m_host.contract().events[size_t(m_place.index)];
        };
        addNameAndType(Tr::tr("Payload"), [=] { return typeText(event().payload); }, Tr::tr("anything"));
        addDocs([=] { return event().doc; });
    }

private:
    Kind memberKind() const { return m_place.kind == Kind::Function ? Kind::Argument : Kind::Field; }
    const TypedName& member() const { return membersAt(m_host.contract(), m_place)[size_t(m_member)]; }

    ContractPart part() const
    {
        const QString name = siblingNames(m_host.contract(), {m_place.kind}).value(m_place.index);
        return m_member < 0 ? ContractPart{m_place.kind, name} : ContractPart{memberKind(), name, member().name};
    }

    FormFields::Write writer(Action action) const
    {
        return [*this, action](const QString& value) { return m_host.edited({action, part(), value}); };
    }

    bool act(QWidget* control, Action action) const { return m_fields.commit(control, writer(action)({})); }

    QLineEdit* line(const QString& name, Action action, FormFields::Read read) const
    {
        return m_fields.line(name, std::move(read), writer(action));
    }

    QWidget* typeField(const QString& name, FormFields::Read read, const QString& placeholder = {}) const
    {
        QLineEdit* field = line(name, Action::SetType, std::move(read));
        field->setPlaceholderText(placeholder);
        const bool isResult = m_place.kind == Kind::Function && m_member < 0;
        return withTypeHelp(m_fields, field, [&host = m_host] { return host.typeNames(); }, isResult);
    }

    void addNameAndType(const QString& name, FormFields::Read read, const QString& placeholder = {}) const
    {
        QWidget* first = nameField();
        QWidget* type = FormFields::labelled(name, typeField(name, std::move(read), placeholder));
        m_fields.add({}, FormFields::row({{first, 1}, {type, 1}}, Qt::AlignTop));
    }

    QWidget* nameField() const
    {
        return FormFields::labelled(nameFieldName(),
                                    line(nameFieldName(), Action::Rename, [*this] { return part().name; }));
    }

    void addDocs(FormFields::Read read) const
    {
        m_fields.add(Tr::tr("Description"),
                     m_fields.markdown(Tr::tr("Description"), std::move(read), writer(Action::SetDoc)));
    }

    void addTextButton(const QString& icon, const QString& text, std::function<void(QWidget*)> click) const
    {
        auto* button = static_cast<QToolButton*>(m_fields.button(icon, text, std::move(click)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setToolTip({});
        m_fields.add({}, FormFields::row({{button, 0}, {nullptr, 1}}));
    }

    QString memberFieldName(const QString& pattern) const { return pattern.arg(m_member + 1); }

    void addMember(int count) const
    {
        QLineEdit* name = line(memberFieldName(Tr::tr("Name %1")), Action::Rename, [*this] { return member().name; });
        QWidget* type = typeField(memberFieldName(Tr::tr("Type %1")), [*this] { return member().type.text(); });
        const auto button = [this](const QString& icon, const QString& pattern, Action action, bool isPossible) {
            QWidget* made = m_fields.button(icon, memberFieldName(pattern),
                                            [*this, action](QWidget* clicked) { act(clicked, action); });
            made->setEnabled(made->isEnabled() && isPossible);
            made->setFocusPolicy(Qt::TabFocus);
            return made;
        };
        auto* both = new QWidget;
        QBoxLayout* column = panelLayout(both);
        column->setSpacing(4);
        column->addWidget(FormFields::row({{name, 1}, {type, 1}}, Qt::AlignTop));
        QLineEdit* doc = line(memberFieldName(Tr::tr("Meaning %1")), Action::SetDoc, [*this] { return member().doc; });
        doc->setPlaceholderText(Tr::tr("What it means"));
        column->addWidget(doc);
        QWidget* all = FormFields::row(
            {{plainLabel(QString::number(m_member + 1), "muted"), 0},
             {both, 1},
             {button(u"chevron-up"_s, Tr::tr("Move %1 up"), Action::MoveUp, m_member > 0), 0},
             {button(u"chevron-down"_s, Tr::tr("Move %1 down"), Action::MoveDown, m_member + 1 < count), 0},
             {button(u"close"_s, Tr::tr("Remove %1"), Action::Remove, true), 0}});
        m_fields.add({}, all);
    }

    void addMembers(const QString& addText, const QString& stem) const
    {
        Builder one = *this;
        const int count = int(membersAt(m_host.contract(), m_place).size());
        for (one.m_member = 0; one.m_member < count; ++one.m_member)
            one.addMember(count);
        addTextButton(u"plus"_s, addText,
                      [*this, stem, focus = one.memberFieldName(Tr::tr("Name %1"))](QWidget* button) {
                          ContractPart added{memberKind(), part().name};
                          added.member = freeName(m_host.contract(), added, stem);
                          if (m_fields.commit(button, m_host.edited({Action::Add, added, u"string"_s})))
                              m_host.focusField(focus);
                      });
    }

    FormFields& m_fields;
    ContractHost& m_host;
    ContractPlace m_place;
    /// Which argument or field, or -1 for the place itself.
    int m_member = -1;
};

} // namespace

QString nameFieldName()
{
    return Tr::tr("Name");
}

std::span<const TypedName> membersAt(const Contract& contract, ContractPlace place)
{
    if (place.kind == Kind::Function)
        return contract.functions[size_t(place.index)].args;
    const TypedName* record = place.kind == Kind::Record ? &contract.types[size_t(place.index)] : nullptr;
    return record && !isAlias(*record) ? std::span(record->type.fields) : std::span<const TypedName>();
}

QString freeName(const Contract& contract, const ContractPart& like, const QString& stem)
{
    const QStringList taken = siblingNames(contract, like);
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + QString::number(number);
    return name;
}

void fillContractFields(FormFields& fields, ContractHost& host, ContractPlace place)
{
    const Builder builder(fields, host, place);
    if (place.kind == Kind::Function)
        builder.function();
    else if (place.kind == Kind::Record)
        builder.record();
    else if (place.kind == Kind::Event)
        builder.event();
    else
        builder.service();
}

} // namespace mortise::studio
