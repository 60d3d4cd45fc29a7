#include "console/Fields.h"
#include "console/Form.h"
#include "ulmod/GameTypes.h"
#include "widgets/Controls.h"
#include "widgets/Picker.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace mortise::studio {
namespace {

constexpr qsizetype longestHistory = 200;

Value textValue(const QString& text)
{
    ValueBuilder builder;
    builder.addText(text);
    return builder.value();
}

/// Built as a Value, in which 2.0 stays a float and a large integer stays whole.
QByteArray commandJson(std::string_view verb, std::initializer_list<std::pair<std::string_view, ValueView>> members)
{
    ValueBuilder command;
    const size_t opened = command.open(ValueView::Kind::Object);
    command.key("do").addString(verb);
    for (const auto& [key, value] : members)
        command.key(key).add(value);
    command.close(opened);
    return QByteArray::fromStdString(command.view().toJson());
}

QString shownCall(const QString& verb, const QString& name, ValueView value)
{
    return u"%1 %2 %3"_s.arg(verb, name, toQString(value.toJson()));
}

/// A choice among the entries of one of the inspection's lists, and fields that depend on it.
class ChoiceForm : public Form {
public:
    ChoiceForm(Studio& studio, const QString& choiceName, std::string_view list, std::string_view key)
        : m_studio(studio),
          m_list(list),
          m_key(key),
          m_choice(new Picker(choiceName, {}, [this] { return choices(); })),
          m_fields(new Fields(studio.theme)),
          m_row(new QHBoxLayout(this))
    {
        m_choice->setFixedWidth(190);
        m_choice->setPlaceholderText(Tr::tr("None in this run"));
        m_row->setContentsMargins({});
        m_row->addWidget(m_choice, 0, Qt::AlignTop);
        m_row->addWidget(m_fields, 1);
        setFocusProxy(m_choice);
        connect(m_choice, &QComboBox::currentIndexChanged, this, &ChoiceForm::followChoice);
        connect(m_fields, &Fields::submitted, this, &Form::submitted);
    }

    void refresh() override
    {
        if (m_studio.inspector.current() && chosenEntry().isNull())
            m_choice->choose({});
        followChoice();
    }

protected:
    virtual void followChoice() {}

    ValueView entries() const
    {
        return m_studio.inspector.current() ? m_studio.inspector.current()->view()[m_list] : ValueView();
    }

    ValueView chosenEntry() const
    {
        const std::string chosen = m_choice->chosen().toStdString();
        for (const auto [position, entry] : entries()) {
            if (entry[m_key].toString() == chosen)
                return entry;
        }
        return {};
    }

    /// The contract that a name such as "tides.level" belongs to, or null.
    const Contract* contractOf(const QString& name) const
    {
        const ResolutionPtr& resolution = m_studio.session.resolution();
        const QString service = name.section(u'.', 0, 0);
        const ModIndex provider = resolution ? resolution->provider(service) : -1;
        return provider < 0 ? nullptr : resolution->mod(provider).contract(service);
    }

    TypeScope scope() const
    {
        return typeScope([this](const QString& service) { return contractOf(service); });
    }

    Result<Value> readFields() const
    {
        return m_choice->chosen().isEmpty() ? Failure{Tr::tr("There is nothing to choose in this run.")}
                                            : m_fields->read();
    }

    Studio& m_studio;
    std::string_view m_list;
    std::string_view m_key;
    Picker* m_choice;
    Fields* m_fields;
    QBoxLayout* m_row;

private:
    QStringList choices() const
    {
        QStringList names;
        for (const auto [position, entry] : entries())
            names += toQString(entry[m_key].toString());
        names.sort(Qt::CaseInsensitive);
        return names;
    }
};

class LuaForm : public ChoiceForm {
public:
    explicit LuaForm(Studio& studio) : ChoiceForm(studio, Tr::tr("Mod to evaluate in"), "mods", "id")
    {
        m_fields->hide();
        m_code->setAccessibleName(Tr::tr("Lua code"));
        m_code->setFont(studio.theme.codeFont());
        m_row->addWidget(m_code, 1);
        connect(&studio.run.debugger(), &debug::DebugSession::stateChanged, this, &LuaForm::followDebugger);
        connect(&studio.run, &RunController::shownFrameChanged, this, &LuaForm::followDebugger);
        followDebugger();
        setFocusProxy(m_code);
        connect(m_code, &QLineEdit::returnPressed, this, &Form::submitted);
        connect(&studio.selection, &Selection::changed, this, [this](const Subject& subject) {
            if (subject.kind == Subject::Kind::Mod)
                m_choice->choose(subject.id);
        });
    }

    Result<Request> take() override
    {
        const QString code = m_code->text().trimmed();
        if (code.isEmpty())
            return Failure{Tr::tr("Type some Lua first.")};
        m_history.removeAll(code);
        m_history = (QStringList{code} + m_history).mid(0, longestHistory);
        m_recalled = -1;
        m_code->clear();
        if (const debug::StackFrame* frame = shownFrame())
            return Request{.shown = u"%1> %2"_s.arg(frame->name, code), .codeForFrame = code};
        return Request{u"%1> %2"_s.arg(m_choice->chosen(), code),
                       commandJson("eval", {{"mod", textValue(m_choice->chosen())}, {"code", textValue(code)}})};
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            return ChoiceForm::keyPressEvent(event);
        m_recalled =
            std::clamp<qsizetype>(m_recalled + (event->key() == Qt::Key_Up ? 1 : -1), -1, m_history.size() - 1);
        m_code->setText(m_history.value(m_recalled));
    }

private:
    const debug::StackFrame* shownFrame() const
    {
        const debug::Stop* stop = m_studio.run.debugger().stop();
        const int index = m_studio.run.shownFrame();
        return stop && index < stop->frames.size() ? &stop->frames[index] : nullptr;
    }

    void followDebugger()
    {
        const debug::StackFrame* frame = shownFrame();
        m_choice->setVisible(!frame);
        m_code->setPlaceholderText(
            frame ? Tr::tr("An expression or a statement, inside %1 of %2").arg(frame->name, frame->mod)
                  : Tr::tr("An expression or a statement, among this mod's globals"));
    }

    QLineEdit* m_code = new QLineEdit;
    /// Newest first.
    QStringList m_history;
    qsizetype m_recalled = -1;
};

class CallForm : public ChoiceForm {
public:
    explicit CallForm(Studio& studio) : ChoiceForm(studio, Tr::tr("Function to call"), "services", "name") {}

    Result<Request> take() override
    {
        const Result<Value> fields = readFields();
        if (!fields)
            return fields.failure();
        const ValueView arguments = m_hasContract ? fields->view() : fields->view()["value"];
        return Request{shownCall(Tr::tr("call"), m_choice->chosen(), arguments),
                       commandJson("call", {{"name", textValue(m_choice->chosen())}, {"args", arguments}})};
    }

private:
    void followChoice() override
    {
        const Contract* contract = contractOf(m_choice->chosen());
        const ContractFunction* function = contract ? contract->function(m_choice->chosen().section(u'.', 1)) : nullptr;
        m_hasContract = function != nullptr;
        m_choice->setToolTip(plainToolTip(function ? function->doc : QString()));
        m_fields->setNames(function ? function->args : std::vector<TypedName>{{u"value"_s, Type()}}, scope());
    }

    bool m_hasContract = false;
};

class PublishForm : public ChoiceForm {
public:
    explicit PublishForm(Studio& studio) : ChoiceForm(studio, Tr::tr("Topic to publish"), "topics", "name")
    {
        m_row->addWidget(m_retained);
    }

    Result<Request> take() override
    {
        const Result<Value> fields = readFields();
        if (!fields)
            return fields.failure();
        ValueBuilder retained;
        retained.addBool(m_retained->isChecked());
        const ValueView value = fields->view()["value"];
        return Request{
            shownCall(Tr::tr("publish"), m_choice->chosen(), value),
            commandJson("publish",
                        {{"topic", textValue(m_choice->chosen())}, {"value", value}, {"retained", retained.view()}})};
    }

private:
    void followChoice() override
    {
        const Contract* contract = contractOf(m_choice->chosen());
        const ContractEvent* event = contract ? contract->event(m_choice->chosen().section(u'.', 1)) : nullptr;
        m_fields->setNames({{u"value"_s, event && event->payload ? *event->payload : Type()}}, scope());
    }

    QCheckBox* m_retained = new QCheckBox(Tr::tr("Retained"));
};

class SceneForm : public ChoiceForm {
public:
    explicit SceneForm(Studio& studio) : ChoiceForm(studio, Tr::tr("Scene to play"), "scenes", "id") {}

    Result<Request> take() override
    {
        const Result<Value> cast = readFields();
        if (!cast)
            return cast.failure();
        return Request{shownCall(Tr::tr("play"), m_choice->chosen(), *cast),
                       commandJson("play", {{"scene", textValue(m_choice->chosen())}, {"cast", *cast}})};
    }

private:
    void followChoice() override
    {
        std::vector<TypedName> roles;
        for (const auto [position, role] : chosenEntry()["cast"])
            roles.push_back({toQString(role.toString()), ulmod::roleType()});
        m_fields->setNames(roles);
    }
};

} // namespace

Form* makeLuaForm(Studio& studio)
{
    return new LuaForm(studio);
}

Form* makeCallForm(Studio& studio)
{
    return new CallForm(studio);
}

Form* makePublishForm(Studio& studio)
{
    return new PublishForm(studio);
}

Form* makeSceneForm(Studio& studio)
{
    return new SceneForm(studio);
}

} // namespace mortise::studio
