#include "manage/ManagePanel.h"

#include "manage/BisectBanner.h"
#include "manage/ModCommands.h"
#include "manage/ModTable.h"
#include "manage/ProfileMenu.h"
#include "manage/proposals/Providers.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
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

class ManagePanel : public QWidget {
public:
    ManagePanel(Manager& manager, BisectBanner* bisect);

private:
    void addTopBar(QBoxLayout* column);
    void addFooter(QBoxLayout* column);
    void setUpList();
    void refresh();
    void refreshBanners(const Setup& setup);
    void refreshFooter();
    void followSelection();
    std::vector<ManagedRow> selected() const;
    void setEnabled(const std::vector<ManagedRow>& rows, bool enabled);
    void removeSelected();

    Manager& m_manager;
    Shell& m_shell = m_manager.shell();
    Studio& m_studio = m_shell.studio();
    ModTable* m_table =
        new ModTable(m_studio.theme, [this](const ManagedRow& row, bool enabled) { setEnabled({row}, enabled); }, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Search mods"));
    QComboBox* m_filter = new QComboBox;
    Banner* m_problems = new Banner(m_studio.theme, Severity::Error);
    Banner* m_choices = new Banner(m_studio.theme, Severity::Warning, u"service"_s);
    QTreeView* m_list = listView(Tr::tr("Installed mods"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    QFrame* m_footer = new QFrame;
    QLabel* m_why = plainLabel();
    QLabel* m_who = plainLabel({}, "muted");
    QPushButton* m_enable = new QPushButton(Tr::tr("Enable"));
    QPushButton* m_disable = new QPushButton(Tr::tr("Disable"));
    QString m_openService;
    bool m_following = false;
};

ManagePanel::ManagePanel(Manager& manager, BisectBanner* bisect) : m_manager(manager)
{
    QBoxLayout* column = panelLayout(this);
    addTopBar(column);
    m_problems->addButton(u"problems.fix"_s, Tr::tr("Fix My Setup…"), [this] { m_manager.fix(); });
    m_choices->addButton(u"choices.choose"_s, Tr::tr("Choose…"), [this] { m_manager.chooseProvider(m_openService); });
    for (QWidget* banner : std::initializer_list<QWidget*>{bisect, m_problems, m_choices})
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
    connect(&m_studio.selection, &Selection::changed, this, &ManagePanel::followSelection);
}

void ManagePanel::addTopBar(QBoxLayout* column)
{
    QBoxLayout* bar = addBar(column);
    m_filter->setAccessibleName(Tr::tr("Which mods to show"));
    m_filter->addItems({Tr::tr("All"), Tr::tr("Enabled"), Tr::tr("Disabled"), Tr::tr("Cannot load"),
                        Tr::tr("Dependencies"), Tr::tr("Providers")});
    connect(m_search, &QLineEdit::textChanged, this, &ManagePanel::refresh);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &ManagePanel::refresh);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_filter);
    bar->addWidget(actionButton(m_shell.command(u"mods.bisect"_s)));
    bar->addWidget(actionButton(m_shell.command(u"mods.install"_s), true));
    bar->addWidget(actionButton(m_shell.command(u"mods.apply"_s), true));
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
    auto* remove = new QPushButton(Tr::tr("Remove…"));
    for (QPushButton* button : {m_enable, m_disable, remove}) {
        button->setAccessibleName(button->text());
        row->addWidget(button);
    }
    connect(m_enable, &QPushButton::clicked, this, [this] { setEnabled(selected(), true); });
    connect(m_disable, &QPushButton::clicked, this, [this] { setEnabled(selected(), false); });
    connect(remove, &QPushButton::clicked, this, &ManagePanel::removeSelected);
    column->addWidget(m_footer);
    m_footer->hide();
}

void ManagePanel::setUpList()
{
    m_list->setModel(m_table);
    m_list->setHeaderHidden(false);
    m_list->setRootIsDecorated(true); // For its margin.
    m_list->setIndentation(8);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSortIndicator(ModTable::Name, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    for (const auto& [column, width] : {std::pair(ModTable::Name, 210),
                                        {ModTable::Id, 120},
                                        {ModTable::Version, 70},
                                        {ModTable::Author, 120},
                                        {ModTable::State, 100}})
        m_list->setColumnWidth(column, width);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        refreshFooter();
        if (const std::vector<ManagedRow> rows = selected(); rows.size() == 1 && !m_following) {
            const QScopedValueRollback following(m_following, true);
            m_studio.selection.select(Subject::mod(rows.front().mod->id));
        }
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QTreeView::customContextMenuRequested, this, [this](const QPoint& position) {
        if (const ManagedRow* row = m_table->rowAt(m_list->currentIndex()))
            m_shell.showSubjectMenu(Subject::mod(row->mod->id), m_list->viewport()->mapToGlobal(position));
    });
    const auto toggleSelected = [this] {
        const std::vector<ManagedRow> rows = selected();
        setEnabled(rows, !std::ranges::all_of(rows, [this](const ManagedRow& row) { return m_table->isEnabled(row); }));
    };
    new QShortcut(Qt::Key_Space, m_list, this, toggleSelected, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, m_list, this, [this] { removeSelected(); }, Qt::WidgetShortcut);
}

std::vector<ManagedRow> ManagePanel::selected() const
{
    std::vector<ManagedRow> rows;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
        if (range.isValid() && range.left() == 0)
            rows.insert(rows.end(), m_table->rows().begin() + range.top(),
                        m_table->rows().begin() + range.bottom() + 1);
    }
    return rows;
}

void ManagePanel::setEnabled(const std::vector<ManagedRow>& rows, bool enabled)
{
    if (rows.size() == 1 && enabled &&
        m_table->setup().resolution->state(rows.front().index) == ModStatus::State::Shadowed)
        return m_manager.useCopy(rows.front().mod->folder);
    QStringList ids;
    for (const ManagedRow& row : rows)
        ids.append(row.mod->id);
    ids.removeDuplicates();
    if (!ids.isEmpty())
        m_manager.setEnabled(ids, enabled);
}

void ManagePanel::removeSelected()
{
    QStringList folders;
    for (const ManagedRow& row : selected())
        folders.append(row.mod->folder);
    if (!folders.isEmpty())
        m_manager.remove(folders);
}

void ManagePanel::refresh()
{
    const Setup setup = m_manager.setup();
    {
        const QScopedValueRollback following(m_following, true);
        m_table->show(setup, ModTable::Filter(m_filter->currentIndex()), m_search->text());
    }
    refreshBanners(setup);
    if (setup.resolution) {
        // A column that would say nothing gives its room to the others.
        const std::vector<ModPtr>& mods = setup.workspace().mods;
        const auto none = [&](const auto& says) {
            return std::ranges::none_of(
                mods, [&](const ModPtr& mod) { return mod->origin != Mod::Origin::Bundled && says(*mod); });
        };
        m_list->setColumnHidden(ModTable::Id,
                                none([](const Mod& mod) { return !mod.name.isEmpty() && mod.name != mod.id; }));
        m_list->setColumnHidden(ModTable::Author, none([](const Mod& mod) { return !mod.author.isEmpty(); }));
    }
    refreshFooter();
    if (!m_table->rows().empty())
        m_content->showContent();
    else if (!setup.resolution)
        m_content->showMessage(u"folder"_s, Tr::tr("Reading the folder…"), {});
    else if (m_filter->currentIndex() != 0 || !m_search->text().isEmpty())
        m_content->showMessage(u"search"_s, Tr::tr("No mod matches"), Tr::tr("Change the filter to see more."));
    else
        m_content->showMessage(u"package"_s, Tr::tr("No mods yet"),
                               Tr::tr("Drop a zip, 7z or tar file here, or a mod's folder."),
                               m_shell.command(u"mods.install"_s));
}

void ManagePanel::refreshBanners(const Setup& setup)
{
    QStringList refused;
    QStringList open;
    if (setup.resolution && !m_manager.session().profile().bisect) {
        for (const ModIndex index : setup.resolution->refused())
            refused.append(setup.resolution->mod(index).id);
        for (const auto& [service, binding] : setup.resolution->bindings.asKeyValueRange()) {
            if (binding.candidates.size() > 1 && !binding.chosenByPlayer)
                open.append(service);
        }
    }
    m_shell.setBadge(u"manage"_s, refused.isEmpty() ? QString() : QLocale().toString(refused.size()), Tone::Error);
    m_problems->say(
        refused.isEmpty()
            ? QString()
            : Tr::tr("%n mod(s) cannot load: %1.", nullptr, int(refused.size())).arg(listOfNames(refused, 4)));
    m_openService = open.value(0);
    m_choices->say(open.isEmpty()
                       ? QString()
                       : Tr::tr("Several mods provide “%1”. Until you choose, %2 is used.")
                             .arg(m_openService, setup.resolution->mod(setup.resolution->provider(m_openService)).id));
}

void ManagePanel::refreshFooter()
{
    const Setup& setup = m_table->setup();
    std::vector<ManagedRow> rows = setup.resolution ? selected() : std::vector<ManagedRow>();
    std::erase_if(rows, [&](const ManagedRow& row) { return size_t(row.index) >= setup.resolution->status.size(); });
    m_footer->setVisible(!rows.empty());
    if (rows.empty())
        return;
    const auto isOn = [this](const ManagedRow& row) { return m_table->isEnabled(row); };
    m_enable->setEnabled(std::ranges::any_of(rows, [&](const ManagedRow& row) {
        return !setup.resolution->loads(row.index) || !setup.isChosen(row.index);
    }));
    m_disable->setEnabled(std::ranges::any_of(rows, isOn));
    m_who->setVisible(rows.size() == 1);
    if (rows.size() > 1)
        return m_why->setText(Tr::tr("%n mod(s) selected", nullptr, int(rows.size())));
    m_why->setText(Tr::tr("Why is this here? %1").arg(whyIsItHere(setup, rows.front().index)));
    m_who->setText(Tr::tr("Who needs this? %1").arg(whoNeedsItInBrief(*setup.resolution, rows.front().index, 3)));
}

void ManagePanel::followSelection()
{
    const Subject& subject = m_studio.selection.current();
    if (m_following || subject.kind != Subject::Kind::Mod)
        return;
    const QScopedValueRollback following(m_following, true);
    const auto row = std::ranges::find(m_table->rows(), subject.id, [](const ManagedRow& one) { return one.mod->id; });
    m_list->setCurrentIndex(m_table->index(int(row - m_table->rows().begin()), 0));
}

} // namespace

void addManager(Shell& shell)
{
    auto* manager = &shell.service<Manager>();
    auto* bisect = new BisectBanner(*manager);
    addProfileMenu(*manager);
    addModCommands(*manager, [bisect] { bisect->begin(); });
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
