#include "docs/DocsPanel.h"

#include "docs/PageView.h"
#include "docs/Search.h"
#include "docs/SiteExport.h"
#include "widgets/Controls.h"
#include "widgets/RowModel.h"
#include "widgets/TwoLineDelegate.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

using docs::Address;
using docs::SearchEntry;

constexpr size_t mostResults = 200;

struct Library {
    explicit Library(check::AnalysisPtr analysis)
        : docIndex(std::move(analysis), docs::DocIndex::StandIns::All), search(docIndex)
    {
    }

    docs::DocIndex docIndex;
    docs::SearchIndex search;
};

class EntryModel : public RowModel<SearchEntry> {
public:
    EntryModel(const Theme& theme, QObject* parent) : RowModel({QString()}, parent), m_theme(theme) {}

protected:
    QString key(const SearchEntry& entry) const override { return entry.address.text(); }

    QVariant cell(const SearchEntry& entry, int, int role) const override
    {
        static const std::array<std::pair<QString, Tone>, 6> looks{{{u"service"_s, Tone::Service},
                                                                    {u"function"_s, Tone::Accent},
                                                                    {u"topic"_s, Tone::Topic},
                                                                    {u"braces"_s, Tone::Muted},
                                                                    {u"code"_s, Tone::Muted},
                                                                    {u"mod"_s, Tone::Mod}}};
        if (role == Qt::DecorationRole)
            return m_theme.icon(looks[size_t(entry.kind)].first, looks[size_t(entry.kind)].second);
        return role == Qt::DisplayRole                 ? entry.title
               : role == TwoLineDelegate::SubtitleRole ? entry.summary
                                                       : QVariant();
    }

private:
    const Theme& m_theme;
};

class DocsPanel : public QWidget {
public:
    explicit DocsPanel(Shell& shell);

    void lookUp(const QString& name);
    void open(const Address& address);

protected:
    void showEvent(QShowEvent*) override { catchUp(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Visit {
        Address address;
        /// Nothing until it has been shown.
        std::optional<int> scrolled;
    };

    QAction* addTool(QBoxLayout* bar, const QString& icon, const QString& name, const QKeySequence& keys,
                     std::function<void()> run);
    QWidget* makeList();
    QWidget* makeReader();
    void catchUp();
    void search();
    void retrace(int step);
    void showVisit();

    Shell& m_shell;
    Studio& m_studio;
    std::shared_ptr<const Library> m_library;
    QList<Visit> m_visits{{Address::overview()}};
    qsizetype m_visit = 0;
    /// What was asked for before the library was ready.
    std::optional<QString> m_wanted;
    QLineEdit* m_search = searchField(m_studio.theme, Tr::tr("Search the docs"));
    QTreeView* m_list = listView(Tr::tr("Docs entries"));
    EntryModel* m_model = new EntryModel(m_studio.theme, this);
    EmptyState* m_results = new EmptyState(m_studio.theme, m_list);
    PageView* m_page = new PageView(m_shell);
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_luaApi = nullptr;
    QAction* m_undocumented = nullptr;
    Job m_indexing{m_studio.jobs};
};

DocsPanel::DocsPanel(Shell& shell) : m_shell(shell), m_studio(shell.studio())
{
    auto* parts = new QSplitter;
    parts->setHandleWidth(1);
    parts->addWidget(makeList());
    parts->addWidget(makeReader());
    parts->setStretchFactor(1, 1);
    parts->setSizes({210, 560});
    panelLayout(this)->addWidget(parts);
    setFocusProxy(m_search);

    connect(m_page, &PageView::linkFollowed, this, &DocsPanel::open);
    connect(&m_studio.session, &Session::analysisChanged, this, &DocsPanel::catchUp);
    connect(&m_studio.theme, &Theme::changed, this, [this] { retrace(0); });
    connect(&m_studio.session, &Session::rootChanged, this, [this] {
        m_indexing.cancel();
        m_studio.jobs.discard(std::exchange(m_library, nullptr));
        m_visits = {{Address::overview()}};
        m_visit = 0;
        m_search->clear();
        m_model->setRows({});
        m_page->clear();
        m_wanted.reset();
        showVisit();
    });
    connect(&m_studio.selection, &Selection::changed, this, [this](const Subject& subject) {
        if (subject.kind == Subject::Kind::Service &&
            m_visits[m_visit].address.page != Address::service(subject.id).page)
            open(Address::service(subject.id));
    });
}

QWidget* DocsPanel::makeList()
{
    auto* side = new QWidget;
    QBoxLayout* column = panelLayout(side);
    addBar(column)->addWidget(m_search);
    column->addWidget(m_results);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new TwoLineDelegate(m_studio.theme, this));
    m_search->installEventFilter(this);
    const auto openRow = [this](const QModelIndex& index) {
        if (const SearchEntry* entry = m_model->rowAt(index))
            open(Address(entry->address));
    };
    connect(m_list, &QTreeView::clicked, this, openRow);
    connect(m_list, &QTreeView::activated, this, openRow);
    connect(m_search, &QLineEdit::returnPressed, this, [this, openRow] { openRow(m_list->currentIndex()); });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        search();
        m_list->setCurrentIndex(m_model->index(0, 0));
    });
    return side;
}

QAction* DocsPanel::addTool(QBoxLayout* bar, const QString& icon, const QString& name, const QKeySequence& keys,
                            std::function<void()> run)
{
    QAction* action = addAction(icon.isEmpty() ? QIcon() : m_studio.theme.icon(icon), name, keys, this, std::move(run));
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QToolButton* button = actionButton(action);
    button->setAccessibleName(name);
    bar->addWidget(button);
    connect(action, &QAction::visibleChanged, button, [action, button] { button->setVisible(action->isVisible()); });
    return action;
}

QWidget* DocsPanel::makeReader()
{
    auto* reader = new QWidget;
    QBoxLayout* column = panelLayout(reader);
    QBoxLayout* bar = addBar(column);
    bar->setSpacing(2);
    bar->addStrut(m_search->sizeHint().height());
    m_back = addTool(bar, u"chevron-left"_s, Tr::tr("Back"), Qt::ALT | Qt::Key_Left, [this] { retrace(-1); });
    m_forward = addTool(bar, u"chevron-right"_s, Tr::tr("Forward"), Qt::ALT | Qt::Key_Right, [this] { retrace(1); });
    addTool(bar, {}, Tr::tr("Overview"), {}, [this] { open(Address::overview()); });
    m_luaApi = addTool(bar, {}, Tr::tr("Lua API"), {}, [this] { open(Address::api()); });
    m_undocumented = addTool(bar, {}, Tr::tr("Undocumented"), {}, [this] { open(Address::undocumented()); });
    bar->addStretch();
    bar->addWidget(actionButton(m_shell.command(u"docs.export"_s)));
    addAction(Tr::tr("Search the docs"), QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    column->addWidget(m_page);
    return reader;
}

bool DocsPanel::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Down || key == Qt::Key_Up) && QCoreApplication::sendEvent(m_list, event);
}

/// The docs are built only while they are looked at.
void DocsPanel::catchUp()
{
    const check::AnalysisPtr analysis = m_studio.session.analysis();
    if (!isVisible() || !analysis)
        return;
    if (m_library && &m_library->docIndex.analysis() == analysis.get())
        return m_visits[m_visit].scrolled ? void() : showVisit();
    m_indexing.start(
        {}, [analysis](const Progress&) { return std::make_shared<const Library>(analysis); },
        [this](std::shared_ptr<const Library> library) {
            m_studio.jobs.discard(std::exchange(m_library, std::move(library)));
            const int missing = int(m_library->docIndex.undocumented().size());
            m_luaApi->setVisible(m_library->docIndex.hasLuaApi());
            m_undocumented->setVisible(m_library->docIndex.hasContracts());
            m_undocumented->setText(missing == 0 ? Tr::tr("Undocumented") : Tr::tr("Undocumented (%1)").arg(missing));
            search();
            retrace(0);
            if (m_wanted)
                lookUp(*std::exchange(m_wanted, {}));
        });
}

void DocsPanel::search()
{
    if (!m_library)
        return;
    std::vector<SearchEntry> rows;
    for (const SearchEntry* entry : m_library->search.find(m_search->text(), mostResults))
        rows.push_back(*entry);
    if (m_search->text().trimmed().isEmpty())
        std::ranges::copy_if(m_library->search.entries(), std::back_inserter(rows),
                             [](const SearchEntry& entry) { return entry.address.anchor.isEmpty(); });
    m_model->setRows(std::move(rows));
    m_model->rows().empty() ? m_results->showMessage(u"search"_s, Tr::tr("Nothing matches"), {})
                            : m_results->showContent();
}

void DocsPanel::lookUp(const QString& name)
{
    if (!m_library || m_indexing.isRunning())
        m_wanted = name;
    else if (const std::optional<Address> address = m_library->docIndex.addressOf(name))
        open(*address);
    else
        m_search->setText(name);
}

void DocsPanel::open(const Address& address)
{
    if (m_visits[m_visit].address != address) {
        if (m_visits[m_visit].scrolled)
            m_visits[m_visit].scrolled = m_page->verticalScrollBar()->value();
        m_visits.resize(++m_visit);
        m_visits.append({address});
    }
    m_visits[m_visit].scrolled.reset();
    showVisit();
}

void DocsPanel::retrace(int step)
{
    if (m_visits[m_visit].scrolled)
        m_visits[m_visit].scrolled = m_page->verticalScrollBar()->value();
    m_visit += step;
    showVisit();
}

void DocsPanel::showVisit()
{
    m_back->setEnabled(m_visit > 0);
    m_forward->setEnabled(m_visit + 1 < m_visits.size());
    if (!m_library || (!isVisible() && !m_visits[m_visit].scrolled))
        return;
    Visit& visit = m_visits[m_visit];
    m_page->showPage({m_library, &m_library->docIndex}, visit.address,
                     std::exchange(visit.scrolled, visit.scrolled.value_or(0)));
    if (m_search->text().isEmpty()) {
        const auto row = std::ranges::find(m_model->rows(), Address{visit.address.page}, &SearchEntry::address);
        m_list->setCurrentIndex(m_model->index(int(row - m_model->rows().begin()), 0));
    }
}

} // namespace

void addDocs(Shell& shell)
{
    addSiteExport(shell);
    shell.addPanel({u"docs"_s, Tr::tr("Docs"), u"book"_s, Panel::Place::Centre, &shell.service<DocsPanel>(),
                    Qt::CTRL | Qt::Key_3, Audience::Authors, Panel::roomyWidth});
    shell.addSubjectActions([&shell](QMenu& menu, const Subject& subject) {
        if (shell.audience() != Audience::Authors)
            return;
        menu.addAction(shell.studio().theme.icon(u"book"_s), Tr::tr("Show the Docs"), [&shell, subject] {
            if (subject.kind != Subject::Kind::Mod)
                return showDocs(shell, subject.id);
            shell.showPanel(u"docs"_s);
            shell.service<DocsPanel>().open(Address::mod(subject.id));
        });
    });
}

void showDocs(Shell& shell, const QString& name)
{
    shell.showPanel(u"docs"_s);
    shell.service<DocsPanel>().lookUp(name);
}

} // namespace mortise::studio
