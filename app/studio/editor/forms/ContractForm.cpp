#include "editor/forms/ContractForm.h"

#include "check/Analysis.h"
#include "editor/assist/CodeActions.h"
#include "editor/forms/ContractFields.h"
#include "ide/Symbol.h"
#include "refactor/skeleton/Skeleton.h"
#include "ulmod/ContractReader.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

using Action = ContractEdit::Action;
using Kind = ContractPart::Kind;

class ContractForm : public TextForm, private ContractHost {
public:
    ContractForm(Shell& shell, Documents& documents, Document& document);

private:
    const Contract& contract() const override { return m_contract; }
    Result<QByteArray> edited(const ContractEdit& edit) const override
    {
        return editContract(document().source(), edit);
    }
    QStringList typeNames() const override;
    void focusField(const QString& name) override { focusOn(name); }
    void showImplementation(const QString& function) override;
    void follow() override;

    QWidget* makeOutline();
    void listParts();
    void sayWhose();
    void showPlace();
    /// Edits the outline, and leaves the choice at `next`.
    bool change(Action action, const ContractPart& part, ContractPlace next, const QString& value = {});
    ContractPart chosenPart() const
    {
        return {m_place.kind, siblingNames(m_contract, {m_place.kind}).value(m_place.index)};
    }

    Documents& m_documents;
    const Theme& m_theme = shell().studio().theme;
    Contract m_contract;
    ContractPlace m_place;
    std::vector<ContractPlace> m_rows;
    QLabel* m_whose = plainLabel({}, "muted");
    QListWidget* m_outline = new QListWidget;
    QToolButton* m_up = iconButton(m_theme.icon(u"chevron-up"_s), Tr::tr("Move it up"));
    QToolButton* m_down = iconButton(m_theme.icon(u"chevron-down"_s), Tr::tr("Move it down"));
    QToolButton* m_remove = iconButton(m_theme.icon(u"trash"_s), Tr::tr("Remove it"));
    EmptyState* m_content = nullptr;
};

ContractForm::ContractForm(Shell& shell, Documents& documents, Document& document)
    : TextForm(shell, document), m_documents(documents)
{
    auto* parts = new QSplitter;
    parts->setHandleWidth(1);
    parts->setChildrenCollapsible(false);
    parts->addWidget(makeOutline());
    parts->addWidget(fieldArea());
    parts->setStretchFactor(1, 1);
    parts->setSizes({160, 500});
    m_content = new EmptyState(m_theme, parts);
    m_whose->setObjectName(u"contract.whose"_s);
    m_whose->setWordWrap(true);
    QBoxLayout* column = panelLayout(this);
    addBar(column)->addWidget(m_whose);
    column->addWidget(m_content, 1);
    setFocusProxy(m_outline);
}

QWidget* ContractForm::makeOutline()
{
    QToolButton* add = iconButton(m_theme.icon(u"plus"_s, Tone::Accent), Tr::tr("Add to the contract"));
    add->setText(Tr::tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setEnabled(!document().isReadOnly());
    auto* menu = new QMenu(add);
    const auto offer = [this, menu](Kind kind, const QString& text, const QString& stem, const QString& type = {}) {
        menu->addAction(text, this, [=, this] {
            const int count = int(siblingNames(m_contract, {kind}).size());
            if (change(Action::Add, {kind, freeName(m_contract, {kind}, stem)}, {kind, count}, type))
                focusOn(nameFieldName());
        });
    };
    offer(Kind::Function, Tr::tr("&Function"), u"newFunction"_s);
    offer(Kind::Event, Tr::tr("&Event"), u"newEvent"_s);
    offer(Kind::Record, Tr::tr("&Type"), u"NewType"_s);
    offer(Kind::Record, Tr::tr("&Alias"), u"NewAlias"_s, u"string"_s);
    connect(add, &QToolButton::clicked, menu, [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    connect(m_up, &QToolButton::clicked, this,
            [this] { change(Action::MoveUp, chosenPart(), {m_place.kind, m_place.index - 1}); });
    connect(m_down, &QToolButton::clicked, this,
            [this] { change(Action::MoveDown, chosenPart(), {m_place.kind, m_place.index + 1}); });
    connect(m_remove, &QToolButton::clicked, this, [this] { change(Action::Remove, chosenPart(), m_place); });
    m_outline->setAccessibleName(Tr::tr("Parts of the contract"));
    m_outline->setIconSize({15, 15});
    m_outline->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_outline, &QListWidget::currentRowChanged, this, [this](int row) {
        m_place = row < 0 ? m_place : m_rows[size_t(row)];
        showPlace();
    });

    auto* side = new QWidget;
    QBoxLayout* column = panelLayout(side);
    QBoxLayout* bar = addBar(column);
    bar->setSpacing(0);
    bar->setContentsMargins(4, 3, 4, 3);
    bar->addWidget(add);
    bar->addStretch();
    for (QToolButton* button : {m_up, m_down, m_remove})
        bar->addWidget(button);
    column->addWidget(m_outline);
    return side;
}

bool ContractForm::change(Action action, const ContractPart& part, ContractPlace next, const QString& value)
{
    const Result<QByteArray> text = edited({action, part, value});
    if (!text) {
        emit document().noticePosted({Severity::Note, text.error()});
        return false;
    }
    m_place = next;
    document().setSource({document().path(), *text});
    return true;
}

void ContractForm::follow()
{
    std::vector<Diagnostic> faults;
    Contract read = ulmod::readContract(document().source(), faults);
    if (!read.usable)
        return m_content->showMessage(
            u"warning"_s, Tr::tr("Line %1 of the source cannot be read").arg(faults.back().location.range.start.line),
            faults.back().message);
    m_contract = std::move(read);
    m_content->showContent();
    const int count = int(siblingNames(m_contract, {m_place.kind}).size());
    m_place = count == 0 ? ContractPlace() : ContractPlace{m_place.kind, std::min(m_place.index, count - 1)};
    sayWhose();
    listParts();
    showPlace();
}

QStringList ContractForm::typeNames() const
{
    QStringList names = siblingNames(m_contract, {Kind::Record});
    const check::AnalysisPtr& analysis = shell().studio().session.analysis();
    const int mod = analysis ? analysis->index.workspace().modAt(document().path()) : -1;
    if (mod < 0)
        return names;
    const Mod& holder = analysis->index.mod(mod);
    QStringList services;
    for (const ProvidedService& provided : holder.provides)
        services += provided.name;
    for (const Dependency& dependency : holder.dependencies) {
        if (dependency.target == Dependency::Target::Service)
            services += dependency.name;
    }
    for (const QString& service : std::as_const(services)) {
        const Contract* other = service == m_contract.id ? &m_contract : analysis->index.contract(service).contract;
        for (const TypedName& type : other ? std::span(other->types) : std::span<const TypedName>())
            names += service + u'.' + type.name;
    }
    return names;
}

void ContractForm::sayWhose()
{
    const check::AnalysisPtr& analysis = shell().studio().session.analysis();
    const Mod* mod = analysis ? ide::modOf(analysis->index, document().path()) : nullptr;
    if (!mod)
        return m_whose->setText(Tr::tr("This contract belongs to no mod."));
    QStringList rivals;
    for (const semantics::HeldContract& held : analysis->index.contracts(m_contract.id)) {
        if (const Mod& other = analysis->index.mod(held.mod); &other != mod)
            rivals += other.id;
    }
    QString text = Tr::tr("This is the contract for '%1' in the mod %2.").arg(m_contract.id, mod->id);
    if (!rivals.isEmpty())
        text +=
            u' ' + Tr::tr("Edits here leave the other providers' files as they are: %1.").arg(listOfNames(rivals, 4));
    m_whose->setText(text);
}

void ContractForm::listParts()
{
    const QSignalBlocker quiet(m_outline);
    m_rows.clear();
    const auto list = [this](Kind kind, const QStringList& names, const QIcon& icon) {
        for (int index = 0; index < names.size(); ++index) {
            const int row = int(m_rows.size());
            QListWidgetItem* item = row < m_outline->count() ? m_outline->item(row) : new QListWidgetItem(m_outline);
            item->setText(names[index]);
            item->setIcon(icon);
            item->setSizeHint({0, 24});
            m_rows.push_back({kind, index});
            if (kind == m_place.kind && index == m_place.index)
                m_outline->setCurrentRow(row);
        }
    };
    list(Kind::Service, {m_contract.id}, m_theme.icon(u"service"_s, Tone::Service));
    list(Kind::Function, siblingNames(m_contract, {Kind::Function}), m_theme.icon(u"function"_s, Tone::Accent));
    list(Kind::Event, siblingNames(m_contract, {Kind::Event}), m_theme.icon(u"topic"_s, Tone::Topic));
    list(Kind::Record, siblingNames(m_contract, {Kind::Record}), m_theme.icon(u"braces"_s));
    while (m_outline->count() > int(m_rows.size()))
        delete m_outline->item(m_outline->count() - 1);
}

void ContractForm::showPlace()
{
    const bool isEditable = m_place.kind != Kind::Service && !document().isReadOnly();
    m_up->setEnabled(isEditable && m_place.index > 0);
    m_down->setEnabled(isEditable && m_place.index + 1 < siblingNames(m_contract, {m_place.kind}).size());
    m_remove->setEnabled(isEditable);
    const bool showsAlias = m_place.kind == Kind::Record && isAlias(m_contract.types[size_t(m_place.index)]);
    const int members = showsAlias ? -1 : int(membersAt(m_contract, m_place).size());
    showFields(u"%1 %2 %3"_s.arg(int(m_place.kind)).arg(m_place.index).arg(members),
               [this](FormFields& fields) { fillContractFields(fields, *this, m_place); });
}

void ContractForm::showImplementation(const QString& name)
{
    m_documents.whenChecked([this, isOpen = QPointer(this), name] {
        const ContractFunction* function = isOpen ? m_contract.function(name) : nullptr;
        if (!function)
            return;
        Studio& studio = shell().studio();
        const semantics::Index& index = studio.session.analysis()->index;
        const ModIndex mod = index.workspace().modAt(document().path());
        if (const auto code = mod < 0 ? std::nullopt : index.implementation(mod, m_contract, name))
            return studio.selection.show(*code);
        const Result<TextEdit> stub = refactor::newImplementation(index, m_contract, *function);
        const Result<Document*> target = stub ? m_documents.open(stub->file) : stub.failure();
        if (!target) {
            emit document().noticePosted({Severity::Warning, target.error()});
            return;
        }
        applyFix(shell(), **target, {{}, {*stub}});
        studio.selection.show(
            stub->file,
            (*target)->source().lineAt(stub->span.begin + uint32_t(stub->replacement.lastIndexOf("end"))) - 1);
    });
}

} // namespace

TextForm* makeContractForm(Shell& shell, Documents& documents, Document& document)
{
    return new ContractForm(shell, documents, document);
}

} // namespace mortise::studio
