#include "catalogue/CataloguePanel.h"

#include "catalogue/PackagePage.h"
#include "catalogue/PackageRows.h"
#include "manage/Downloads.h"
#include "widgets/Banner.h"
#include "widgets/CardDelegate.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

/// Showing it is what asks for the network. Hidden, it requests nothing more.
class CataloguePanel : public QWidget {
public:
    explicit CataloguePanel(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent*) override { m_pictures.dropWishes(); }

private:
    void fillBar(QBoxLayout* bar);
    void setUpList();
    QWidget* makePackageSide();
    void fetchListing();
    void followState();
    /// Selects the package with this id if it is still found, and else the best match.
    void search(const QString& id = {});
    void showEmptyState();
    void showCurrent();
    void showTicks();
    const catalogue::Summary* current() const { return m_rows->packageAt(m_list->currentIndex()); }
    void get(const catalogue::Summary* package);
    void installTicked();

    Shell& m_shell;
    Studio& m_studio = m_shell.studio();
    CatalogueState& m_state = m_shell.service<CatalogueState>();
    PackagePictures m_pictures{m_shell};
    PackageRows* m_rows = new PackageRows(m_state, m_pictures, this);
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Search the catalogue"));
    QComboBox* m_filter = new QComboBox;
    QLabel* m_count = plainLabel({}, "muted");
    QAction* m_retry = new QAction(Tr::tr("Try Again"), this);
    Banner* m_stale = new Banner(m_studio.theme, Severity::Warning);
    QListView* m_list = new QListView;
    EmptyState* m_content = nullptr;
    QLabel* m_title = plainLabel({}, "title");
    QLabel* m_byline = plainLabel({}, "muted");
    QPushButton* m_get = primaryButton(Tr::tr("Install"));
    PackagePage* m_page = new PackagePage(m_shell);
    Banner* m_ticks = new Banner(m_studio.theme, Severity::Note, u"check"_s);
    /// The name of the catalogue.
    QString m_catalogue;
    QString m_failure;
    Job m_fetching{m_studio.jobs};
};

CataloguePanel::CataloguePanel(Shell& shell) : m_shell(shell)
{
    QBoxLayout* column = panelLayout(this);
    fillBar(addBar(column));
    setUpList();
    column->addWidget(m_stale);
    column->addWidget(m_content = new EmptyState(m_studio.theme, sideBySide(m_list, makePackageSide(), 57)), 1);
    column->addWidget(m_ticks);
    setFocusProxy(m_search);

    m_stale->addButton(u"catalogue.retry"_s, m_retry->text(), [this] { fetchListing(); });
    m_ticks->addButton(u"ticked.clear"_s, Tr::tr("Untick All"), [this] { m_rows->clearTicks(); });
    setRole(m_ticks->addButton(u"ticked.install"_s, Tr::tr("Install Them…"), [this] { installTicked(); }), "primary");
    connect(m_retry, &QAction::triggered, this, &CataloguePanel::fetchListing);
    connect(&m_state, &CatalogueState::changed, this, &CataloguePanel::followState);
    connect(&m_studio.session, &Session::rootChanged, this, [this] {
        m_fetching.cancel();
        m_pictures.clear();
        m_page->forget();
        m_search->clear();
        m_filter->setCurrentIndex(0);
    });
}

void CataloguePanel::fillBar(QBoxLayout* bar)
{
    m_filter->setAccessibleName(Tr::tr("Which packages to show"));
    m_filter->addItems(
        {Tr::tr("All"), Tr::tr("Not installed"), Tr::tr("Installed"), Tr::tr("Out of date"), Tr::tr("Games")});
    connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
    connect(m_filter, &QComboBox::currentIndexChanged, this, [this] { search(); });
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
        new QShortcut(key, m_search, m_list, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_filter);
    bar->addSpacing(6);
    bar->addWidget(m_count);
    bar->addSpacing(6);
    bar->addWidget(actionButton(m_shell.command(u"mods.updateAll"_s), true));
}

void CataloguePanel::setUpList()
{
    m_list->setObjectName(u"packages"_s);
    m_list->setAccessibleName(Tr::tr("Packages"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new CardDelegate(m_studio.theme, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connect(&m_pictures, &PackagePictures::loaded, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        m_pictures.dropWishes();
        m_list->viewport()->update(); // The rows that stay in view ask again.
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CataloguePanel::showCurrent);
    connect(m_rows, &PackageRows::ticksChanged, this, &CataloguePanel::showTicks);
    connect(m_rows, &PackageRows::wanted, this, [this](const catalogue::Summary& package) { get(&package); });
    new QShortcut(Qt::Key_Return, m_list, this, [this] { get(current()); }, Qt::WidgetShortcut);
}

QWidget* CataloguePanel::makePackageSide()
{
    auto* side = new QWidget;
    QBoxLayout* column = panelLayout(side);
    QBoxLayout* head = addBar(column);
    head->setContentsMargins(PackagePage::margin, 10, 14, 10);
    auto* names = new QVBoxLayout;
    names->setSpacing(2);
    for (QLabel* label : {m_title, m_byline}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        names->addWidget(label);
    }
    head->addLayout(names, 1);
    head->addWidget(m_get);
    column->addWidget(m_page, 1);
    m_get->setObjectName(u"package.get"_s);
    connect(m_get, &QPushButton::clicked, this, [this] { get(current()); });
    return side;
}

void CataloguePanel::showEvent(QShowEvent* event)
{
    // A window that comes back from being minimised has asked for nothing.
    if (event->spontaneous())
        return;
    fetchListing();
    followState();
}

void CataloguePanel::fetchListing()
{
    const WorkspacePtr workspace = m_studio.session.workspace();
    if (!workspace || m_fetching.isRunning())
        return;
    const Result<catalogue::Client> client = catalogue::Client::open(workspace);
    if (!std::exchange(m_failure, client ? QString() : client.error()).isEmpty()) {
        m_pictures.clear();
        m_page->forget();
    }
    if (client) {
        m_catalogue = client->title();
        m_count->setToolTip(plainToolTip(client->address().toDisplayString()));
        m_fetching.start(
            {}, [client = *client](const Progress& progress) { return client.listing(progress.cancellation); },
            [this](const Result<catalogue::ListingPtr>& listing) {
                if (listing)
                    return m_state.setListing(*listing);
                m_failure = listing.error();
                followState();
            });
    }
    followState();
}

void CataloguePanel::followState()
{
    if (!isVisible() && m_state.exists())
        return;
    const catalogue::ListingPtr& listing = m_state.listing();
    m_stale->say(listing && !m_failure.isEmpty()
                     ? Tr::tr("%1 This is the list of %2.")
                           .arg(m_failure, QLocale().toString(listing->fetched().toLocalTime(), QLocale::ShortFormat))
                     : QString());
    search(current() ? current()->id : QString());
    m_list->viewport()->update();
}

void CataloguePanel::search(const QString& id)
{
    m_rows->search(m_search->text(), PackageRows::Filter(m_filter->currentIndex()));
    const QModelIndex kept = id.isEmpty() ? QModelIndex() : m_rows->find(id);
    m_count->setText(m_state.listing() ? Tr::tr("%Ln on %1", nullptr, m_rows->rowCount()).arg(m_catalogue) : QString());
    showEmptyState();
    m_list->setCurrentIndex(kept.isValid() ? kept : m_rows->index(0));
    showCurrent();
}

void CataloguePanel::showEmptyState()
{
    if (m_rows->rowCount() > 0)
        m_content->showContent();
    else if (m_state.listing())
        m_content->showMessage(u"search"_s, Tr::tr("No package matches"),
                               Tr::tr("Only those that suit this game are listed."));
    else if (m_failure.isEmpty())
        m_content->showMessage(u"download"_s, Tr::tr("Asking %1…").arg(m_catalogue), {});
    else
        m_content->showMessage(u"warning"_s, Tr::tr("The catalogue cannot be read"), m_failure, m_retry);
}

void CataloguePanel::showCurrent()
{
    const catalogue::Summary* package = current();
    if (!package || !m_state.client())
        return m_page->forget();
    m_title->setText(package->title.left(200).simplified());
    m_byline->setText(u"%1 · %2"_s.arg(package->name, Tr::tr("by %1").arg(package->author)).left(200).simplified());
    const QString action = actionFor(m_state, *package);
    m_get->setText(action.isEmpty() ? Tr::tr("Installed") : action);
    m_get->setEnabled(!action.isEmpty());
    m_page->showPackage(*m_state.client(), *package);
}

void CataloguePanel::showTicks()
{
    QStringList titles;
    for (const catalogue::Summary& package : m_rows->ticked())
        titles += package.title.left(100);
    m_ticks->say(titles.isEmpty() ? QString() : Tr::tr("Ticked: %1.").arg(listOfNames(titles, 6)));
    m_list->viewport()->update();
}

void CataloguePanel::get(const catalogue::Summary* package)
{
    if (const catalogue::Outdated* outdated = package ? m_state.outdated(*package) : nullptr)
        updatePackage(m_shell.service<Manager>(), outdated->installed);
    else if (package && !m_state.isInstalled(*package))
        installPackages(m_shell.service<Manager>(), {package->id}, {package->name});
}

void CataloguePanel::installTicked()
{
    QStringList ids;
    QStringList names;
    for (const catalogue::Summary& package : m_rows->ticked()) {
        ids += package.id;
        names += package.name;
    }
    installPackages(m_shell.service<Manager>(), ids, names);
}

} // namespace

void addCatalogue(Shell& shell)
{
    const QString id = u"catalogue"_s;
    auto& manager = shell.service<Manager>();
    auto& state = shell.service<CatalogueState>();
    shell.menu(Shell::Menu::Mods)->addSeparator();
    const QList<QAction*> commands{
        shell.addCommand(Shell::Menu::Mods, {u"mods.get"_s, Tr::tr("&Get Mods"), u"globe"_s},
                         [&shell, id] { shell.showPanel(id); }),
        shell.addCommand(Shell::Menu::Mods, {u"mods.check"_s, Tr::tr("Chec&k for Updates"), u"search"_s},
                         [&manager] { checkForUpdates(manager); }),
        shell.addCommand(Shell::Menu::Mods, {u"mods.updateAll"_s, Tr::tr("&Update All…"), u"refresh"_s},
                         [&manager] { updateAll(manager); })};
    shell.addPanel({.id = id,
                    .title = Tr::tr("Get Mods"),
                    .icon = u"globe"_s,
                    .widget = new CataloguePanel(shell),
                    .shortcut = Qt::CTRL | Qt::Key_5,
                    .wantedWidth = Panel::wholeWidth});

    // The tab goes while a folder is being read, so a remembered layout never opens it.
    const auto follow = [&shell, &state, id, commands] {
        shell.setPanelAvailable(id, state.exists());
        shell.setBadge(id, state.outdated().empty() ? QString() : QLocale().toString(state.outdated().size()),
                       Tone::Warning);
        for (QAction* command : commands)
            command->setVisible(state.exists());
    };
    QObject::connect(&state, &CatalogueState::changed, shell.widget(), follow);
    follow();
}

} // namespace mortise::studio
