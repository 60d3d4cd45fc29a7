#include "manage/ManagePanel.h"

#include "manage/BisectBanner.h"
#include "manage/Downloads.h"
#include "manage/ModCards.h"
#include "manage/ModCommands.h"
#include "manage/PackCommand.h"
#include "manage/ProfileMenu.h"
#include "manage/StartBanner.h"
#include "manage/proposals/Providers.h"
#include "widgets/CardDelegate.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

/// The folders of those that are the player's to remove.
QStringList removable(const std::vector<ModCard>& cards)
{
    QStringList folders;
    for (const ModCard& card : cards) {
        for (const ModIndex index : card.owner == ModOwner::Player ? card.mods : std::vector<ModIndex>())
            folders.append(card.resolution->mod(index).folder);
    }
    folders.removeDuplicates();
    return folders;
}

class ManagePanel : public QWidget {
public:
    ManagePanel(Manager& manager, BisectBanner* bisect);

private:
    void addTopBar(QBoxLayout* column);
    void addFooter(QBoxLayout* column);
    void setUpList();
    void refresh();
    void refreshChoices(const Setup& setup);
    void refreshFooter();
    void followSelection();
    std::vector<ModCard> selected() const;
    void setEnabled(const std::vector<ModCard>& cards, bool enabled);
    void removeSelected();
    void get(const ModCard& card);
    /// The selected mod that the profile names and the folder lacks, or an empty string.
    QString selectedLostMod() const;
    void forget(const QString& id);

    Manager& m_manager;
    Shell& m_shell = m_manager.shell();
    Studio& m_studio = m_shell.studio();
    CatalogueState& m_catalogue = m_shell.service<CatalogueState>();
    ModCards* m_cards = new ModCards(
        m_shell, [this](const ModCard& card, bool enabled) { setEnabled({card}, enabled); },
        [this](const ModCard& card) { get(card); }, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Search mods"));
    QComboBox* m_filter = new QComboBox;
    StartBanner* m_problems = new StartBanner(m_manager);
    Banner* m_choices = new Banner(m_studio.theme, Severity::Warning, u"service"_s);
    Banner* m_updates = new Banner(m_studio.theme, Severity::Note, u"refresh"_s);
    QTreeView* m_list = listView(Tr::tr("Installed mods"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    QFrame* m_footer = new QFrame;
    QLabel* m_why = plainLabel();
    QLabel* m_who = plainLabel({}, "muted");
    QPushButton* m_enable = new QPushButton(Tr::tr("Turn On"));
    QPushButton* m_disable = new QPushButton(Tr::tr("Turn Off"));
    QPushButton* m_remove = new QPushButton(Tr::tr("Remove…"));
    QString m_openService;
    bool m_following = false;
};

ManagePanel::ManagePanel(Manager& manager, BisectBanner* bisect) : m_manager(manager)
{
    QBoxLayout* column = panelLayout(this);
    addTopBar(column);
    m_choices->addButton(u"choices.choose"_s, Tr::tr("Choose…"), [this] { m_manager.chooseProvider(m_openService); });
    m_updates->addButton(u"updates.all"_s, Tr::tr("Update All…"), [this] { updateAll(m_manager); });
    for (QWidget* banner : std::initializer_list<QWidget*>{bisect, m_problems, m_choices, m_updates})
        column->addWidget(banner);
    column->addWidget(m_content, 1);
    addFooter(column);
    setUpList();
    setFocusProxy(m_content);

    connect(&m_studio.session, &Session::rootChanged, m_search, &QLineEdit::clear);
    connect(&m_studio.session, &Session::resolutionChanged, this, &ManagePanel::refresh);
    connect(&manager.session(), &Session::profileChanged, this, [this] {
        // Otherwise a new resolution is on its way, and showing the old one first would only cost time.
        if (!m_studio.session.resolution() ||
            m_studio.session.resolution()->profile == m_manager.session().profile().stored.choices ||
            m_manager.session().profile().stored.file.state == StateFile::State::Missing)
            refresh();
    });
    connect(&m_catalogue, &CatalogueState::changed, this, &ManagePanel::refresh);
    connect(&m_studio.selection, &Selection::changed, this, &ManagePanel::followSelection);
}

void ManagePanel::addTopBar(QBoxLayout* column)
{
    QBoxLayout* bar = addBar(column);
    m_filter->setAccessibleName(Tr::tr("Which mods to show"));
    m_filter->addItems({Tr::tr("All"), Tr::tr("On"), Tr::tr("Off"), Tr::tr("Cannot load"), Tr::tr("Needed by others")});
    connect(m_search, &QLineEdit::textChanged, this, &ManagePanel::refresh);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &ManagePanel::refresh);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_filter);
    bar->addWidget(actionButton(m_shell.command(u"mods.bisect"_s)));
    for (const QString& id : {u"game.settings"_s, u"mods.install"_s, u"mods.apply"_s}) {
        QToolButton* button = actionButton(m_shell.command(id), true);
        bar->addWidget(button);
        connect(m_shell.command(id), &QAction::visibleChanged, button,
                [button] { button->setVisible(button->defaultAction()->isVisible()); });
    }
}

void ManagePanel::addFooter(QBoxLayout* column)
{
    setRole(m_footer, "foot");
    auto* row = new QHBoxLayout(m_footer);
    row->setContentsMargins(12, 8, 8, 8);
    auto* answers = new QVBoxLayout;
    answers->setSpacing(2);
    for (QLabel* label : {m_why, m_who}) {
        label->setWordWrap(true);
        answers->addWidget(label);
    }
    row->addLayout(answers, 1);
    for (QPushButton* button : {m_enable, m_disable, m_remove}) {
        row->addWidget(button);
    }
    connect(m_enable, &QPushButton::clicked, this, [this] { setEnabled(selected(), true); });
    connect(m_disable, &QPushButton::clicked, this, [this] { setEnabled(selected(), false); });
    connect(m_remove, &QPushButton::clicked, this, &ManagePanel::removeSelected);
    column->addWidget(m_footer);
    m_footer->hide();
}

void ManagePanel::setUpList()
{
    m_list->setModel(m_cards);
    m_list->setItemDelegate(new CardDelegate(m_studio.theme, m_list));
    m_list->setUniformRowHeights(false);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connect(&m_shell.service<Pictures>(), &Pictures::loaded, m_list->viewport(), qOverload<>(&QWidget::update));

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        refreshFooter();
        if (const std::vector<ModCard> cards = selected(); cards.size() == 1 && !m_following) {
            const QScopedValueRollback following(m_following, true);
            const ModCard& card = cards.front();
            m_studio.selection.select(card.kind == ModCard::Kind::Mod ? Subject::mod(card.mod().id) : Subject());
        }
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QTreeView::customContextMenuRequested, this, [this](const QPoint& position) {
        if (const ModCard* card = m_cards->rowAt(m_list->currentIndex()); card && card->kind == ModCard::Kind::Mod)
            m_shell.showSubjectMenu(Subject::mod(card->mod().id), m_list->viewport()->mapToGlobal(position));
    });
    const auto onKey = [this](const QKeySequence& keys, const std::function<void()>& pressed) {
        new QShortcut(keys, m_list, this, pressed, Qt::WidgetShortcut);
    };
    onKey(Qt::Key_Space, [this] {
        const std::vector<ModCard> cards = selected();
        setEnabled(cards, std::ranges::any_of(cards, [](const ModCard& card) { return card.countOn() == 0; }));
    });
    onKey(Qt::Key_Return, [this] { m_cards->setData(m_list->currentIndex(), true, CardDelegate::ButtonRole); });
    onKey(QKeySequence::Delete, [this] { removeSelected(); });
    onKey(Qt::Key_Right, [this] { m_cards->setData(m_list->currentIndex(), true, CardDelegate::UnfoldedRole); });
    onKey(Qt::Key_Left, [this] { m_cards->setData(m_list->currentIndex(), false, CardDelegate::UnfoldedRole); });
}

std::vector<ModCard> ManagePanel::selected() const
{
    std::vector<ModCard> cards;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
        if (range.isValid())
            cards.insert(cards.end(), m_cards->rows().begin() + range.top(),
                         m_cards->rows().begin() + range.bottom() + 1);
    }
    std::erase_if(cards, [](const ModCard& card) { return card.kind == ModCard::Kind::Heading || card.mods.empty(); });
    return cards;
}

void ManagePanel::setEnabled(const std::vector<ModCard>& cards, bool enabled)
{
    if (cards.size() == 1 && enabled) {
        const ModCard& card = cards.front();
        if (card.kind == ModCard::Kind::Group && card.owner != ModOwner::Game)
            return m_manager.enablePack(card.key, card.title);
        if (card.kind == ModCard::Kind::Mod && card.resolution->state(card.mods.front()) == ModStatus::State::Shadowed)
            return m_manager.useCopy(card.mod().folder);
    }
    QStringList ids;
    for (const ModCard& card : cards)
        ids += card.switchable();
    ids.removeDuplicates();
    if (!ids.isEmpty())
        m_manager.setEnabled(ids, enabled);
}

QString ManagePanel::selectedLostMod() const
{
    const ModCard* card = m_cards->rowAt(m_list->currentIndex());
    const StoredProfile& profile = m_cards->setup().profile;
    const bool isLost = card && card->kind == ModCard::Kind::Missing && m_list->selectionModel()->hasSelection() &&
                        (profile.chosen.contains(card->key) || profile.dependencies.contains(card->key));
    return isLost ? card->key : QString();
}

void ManagePanel::forget(const QString& id)
{
    m_manager.plan(
        {},
        [id](const Setup& setup, Progress&) {
            Intent intent(Tr::tr("Take %1 out of the profile").arg(id), setup);
            intent.start.profile.chosen.remove(id);
            intent.start.profile.dependencies.remove(id);
            intent.needsPlan = false;
            intent.alwaysSaves = true;
            return intent;
        },
        Manager::Preview::UnlessJustAsAsked);
}

void ManagePanel::removeSelected()
{
    if (selected().empty() && !selectedLostMod().isEmpty())
        return forget(selectedLostMod());
    if (const QStringList folders = removable(selected()); !folders.isEmpty())
        m_manager.remove(folders);
}

void ManagePanel::get(const ModCard& card)
{
    if (card.kind == ModCard::Kind::Missing)
        getMods(m_manager, {card.key});
    else
        updatePackage(m_manager, m_catalogue.outdated(card.mod())->installed);
}

void ManagePanel::refresh()
{
    const Setup setup = m_manager.setup();
    {
        const QScopedValueRollback following(m_following, true);
        m_cards->show(setup, ModCards::Filter(m_filter->currentIndex()), m_search->text());
    }
    m_problems->follow(setup);
    refreshChoices(setup);
    QStringList outdated;
    for (const catalogue::Outdated& one : m_catalogue.outdated())
        outdated += one.installed.name;
    m_updates->say(outdated.isEmpty() ? QString()
                                      : Tr::tr("Newer releases are out for %1.").arg(listOfNames(outdated, 4)));
    refreshFooter();
    if (!m_cards->rows().empty())
        m_content->showContent();
    else if (!setup.resolution)
        m_content->showMessage(u"folder"_s, Tr::tr("Reading the folder…"), {});
    else if (m_filter->currentIndex() != 0 || !m_search->text().isEmpty())
        m_content->showMessage(u"search"_s, Tr::tr("No mod matches"), Tr::tr("Change the filter to see more."));
    else
        m_content->showMessage(u"package"_s, Tr::tr("No mods yet"),
                               Tr::tr("Drop a zip, 7z or tar file here, or a mod's folder."),
                               m_shell.command(m_catalogue.exists() ? u"mods.get"_s : u"mods.install"_s));
}

void ManagePanel::refreshChoices(const Setup& setup)
{
    QStringList open;
    if (setup.resolution && !m_manager.session().profile().bisect) {
        for (const auto& [service, binding] : setup.resolution->bindings.asKeyValueRange()) {
            if (binding.candidates.size() > 1 && !binding.chosenByPlayer)
                open.append(service);
        }
    }
    m_openService = open.value(0);
    m_choices->say(open.isEmpty()
                       ? QString()
                       : Tr::tr("Several mods provide “%1”. Until you choose, %2 is used.")
                             .arg(m_openService, setup.resolution->mod(setup.resolution->provider(m_openService)).id));

    const bool hasServices = setup.resolution && std::ranges::any_of(setup.workspace().mods, [](const ModPtr& mod) {
                                 return mod->origin != Mod::Origin::Bundled && !mod->provides.empty();
                             });
    const int providers = int(ModCards::Filter::Providers);
    if (hasServices && m_filter->count() == providers)
        m_filter->addItem(Tr::tr("Providers"));
    else if (!hasServices)
        m_filter->removeItem(providers);
}

void ManagePanel::refreshFooter()
{
    const std::vector<ModCard> cards = selected();
    m_footer->setVisible(!cards.empty() || !selectedLostMod().isEmpty());
    m_remove->setText(cards.empty() ? Tr::tr("Forget It") : Tr::tr("Remove…"));
    if (cards.empty()) {
        m_why->setText(Tr::tr("The profile names it, but it is not installed."));
        for (QWidget* widget : std::initializer_list<QWidget*>{m_who, m_enable, m_disable})
            widget->hide();
        return m_remove->show();
    }
    const Setup setup{m_cards->setup().profile, cards.front().resolution};
    QSet<ModIndex> mods;
    bool canTurnOn = false;
    bool canTurnOff = false;
    bool canKeep = false;
    for (const ModCard& card : cards) {
        for (const ModIndex index : card.mods) {
            mods.insert(index);
            if (!whyNotSwitchable(*card.resolution->workspace, card.resolution->mod(index)).isEmpty())
                continue;
            const ModStatus::State state = card.resolution->state(index);
            canTurnOn |= state == ModStatus::State::Disabled || state == ModStatus::State::Shadowed;
            canTurnOff |= card.countOn() > 0;
            canKeep |= setup.profile.dependencies.contains(card.resolution->mod(index).id);
        }
    }
    m_enable->setVisible(canTurnOn || canKeep);
    m_enable->setText(canTurnOn ? Tr::tr("Turn On") : Tr::tr("Keep It On"));
    m_disable->setVisible(canTurnOff);
    m_remove->setVisible(!removable(cards).isEmpty());
    m_who->setVisible(mods.size() == 1);
    if (mods.size() > 1)
        return m_why->setText(Tr::tr("%n mod(s) selected", nullptr, int(mods.size())));
    const ModIndex index = cards.front().mods.front();
    m_why->setText(Tr::tr("Why is this here? %1").arg(whyIsItHere(setup, index)));
    m_who->setText(Tr::tr("Who needs this? %1").arg(whoNeedsItInBrief(*setup.resolution, index, 3)));
}

void ManagePanel::followSelection()
{
    const Subject& subject = m_studio.selection.current();
    if (m_following || subject.kind != Subject::Kind::Mod)
        return;
    const QScopedValueRollback following(m_following, true);
    m_list->setCurrentIndex(m_cards->reveal(subject.id));
}

} // namespace

void addManager(Shell& shell)
{
    auto* manager = &shell.service<Manager>();
    auto* bisect = new BisectBanner(*manager);
    addProfileMenu(*manager);
    addModCommands(*manager, [bisect] { bisect->begin(); });
    addPackCommand(*manager);
    auto* panel = new ManagePanel(*manager, bisect);
    shell.addPanel({u"manage"_s, Tr::tr("Manage"), u"package"_s, Panel::Place::Centre, panel, Qt::CTRL | Qt::Key_4});

    // A folder that is dropped elsewhere is opened, not installed.
    shell.addDropHandler([manager, panel, &shell](const QStringList& paths) {
        const bool takes =
            !shell.studio().session.root().isEmpty() && !paths.isEmpty() &&
            std::ranges::all_of(paths, [&](const QString& path) {
                return QFileInfo(path).isDir() ? panel->isVisible() : QDir::match(archivePatterns(), fileName(path));
            });
        if (takes)
            manager->install(paths);
        return takes;
    });
}

} // namespace mortise::studio
