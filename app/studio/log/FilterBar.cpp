#include "log/FilterBar.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "log/LogModel.h"
#include "widgets/Controls.h"
#include "widgets/Picker.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace mortise::studio {

FilterBar::FilterBar(const Theme& theme, LogModel& model)
    : m_model(model),
      m_search(searchField(theme, Tr::tr("Filter records"))),
      m_mod(new Picker(Tr::tr("Filter by mod"), Tr::tr("All mods"), [&model] { return model.store()->mods(); })),
      m_name(new Picker(Tr::tr("Filter by topic or call"), Tr::tr("All topics"),
                        [&model] { return model.store()->names(); })),
      m_kinds(iconButton(theme.icon(u"filter"_s), Tr::tr("Filter by kind")))
{
    using Kind = Record::Kind;
    m_kinds->setPopupMode(QToolButton::InstantPopup);
    m_kinds->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addKinds(Tr::tr("Errors"), {Kind::Refused, Kind::Stop, Kind::Error});
    addKinds(Tr::tr("Prints"), {Kind::Print});
    addKinds(Tr::tr("Published Events"), {Kind::Publish});
    addKinds(Tr::tr("Deliveries"), {Kind::Deliver});
    addKinds(Tr::tr("Calls"), {Kind::Call});
    addKinds(Tr::tr("Starts and Reloads"), {Kind::Start, Kind::Reload});

    m_search->setMaximumWidth(260);
    m_search->setMinimumWidth(150);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_search, 1);
    row->addWidget(m_mod);
    row->addWidget(m_name);
    row->addWidget(m_kinds);
    row->addStretch();

    connect(m_search, &QLineEdit::textChanged, this, &FilterBar::apply);
    connect(m_mod, &QComboBox::currentIndexChanged, this, &FilterBar::apply);
    connect(m_name, &QComboBox::currentIndexChanged, this, &FilterBar::apply);
    apply();
}

void FilterBar::addKinds(const QString& text, std::initializer_list<Record::Kind> kinds)
{
    uint bits = 0;
    for (const Record::Kind kind : kinds)
        bits |= 1U << uint(kind);
    auto* action = new QAction(text, this);
    action->setObjectName(u"log.kind."_s + toQString(recordKindId(*kinds.begin())));
    action->setCheckable(true);
    action->setChecked(true);
    action->setData(bits);
    connect(action, &QAction::toggled, this, &FilterBar::apply);
    m_kinds->addAction(action);
}

void FilterBar::showOnly(const Subject& subject)
{
    const bool isMod = subject.kind == Subject::Kind::Mod;
    m_resetting = true;
    m_search->clear();
    m_mod->choose(isMod ? subject.id : QString());
    m_name->choose(isMod ? QString() : subject.id);
    for (QAction* action : m_kinds->actions())
        action->setChecked(true);
    m_resetting = false;
    apply();
}

void FilterBar::apply()
{
    if (m_resetting)
        return;
    LogFilter filter;
    filter.setText(m_search->text().trimmed());
    filter.mod = m_mod->chosen().toStdString();
    filter.name = m_name->chosen().toStdString();
    int shown = 0;
    for (const QAction* action : m_kinds->actions()) {
        if (action->isChecked())
            ++shown;
        else
            filter.hiddenKinds |= action->data().toUInt();
    }
    m_kinds->setText(filter.hiddenKinds.none() ? Tr::tr("All kinds") : Tr::tr("%n kind(s)", nullptr, shown));
    m_model.setFilter(std::move(filter));
}

} // namespace mortise::studio
