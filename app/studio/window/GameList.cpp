#include "window/GameList.h"

#include "games/Installations.h"
#include "shell/Pictures.h"
#include "state/KnownFolders.h"
#include "widgets/CardDelegate.h"
#include "widgets/Controls.h"
#include "widgets/RowModel.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace mortise::studio {
namespace {

/// A target; or, without a path, the heading of an installation.
struct GameRow {
    TargetSummary target;
    QString remark;
};

std::vector<GameRow> findRows(const std::vector<const ModFormat*>& formats)
{
    std::vector<GameRow> rows;
    for (const auto& [installation, targets] : findInstalledGames(formats)) {
        const QString name = installation.format->traits().name + u' ' + installation.version;
        rows.push_back({{.name = name.trimmed()},
                        targets.empty()
                            ? Tr::tr("Nothing to open yet. Play the game once.")
                            : sourceName(installation.source) + u" · "_s + friendlyPath(installation.userData)});
        for (const TargetSummary& target : targets)
            rows.push_back({target, {}});
    }
    return rows;
}

class GameRows : public RowModel<GameRow> {
public:
    GameRows(Pictures& pictures, QObject* parent) : RowModel({Tr::tr("Game")}, parent), m_pictures(pictures) {}

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && !rowAt(index)->target.path.isEmpty() ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }

protected:
    QString key(const GameRow& row) const override { return row.target.path + row.remark; }

    QVariant cell(const GameRow& row, int, int role) const override
    {
        const TargetSummary& target = row.target;
        switch (role) {
        case Qt::DisplayRole:
            return target.name;
        case Qt::DecorationRole:
            return m_pictures.get(target.picture, CardDelegate::pictureSize);
        case Qt::ToolTipRole:
            return plainToolTip(friendlyPath(target.path));
        case CardDelegate::HeadingRole:
            return target.path.isEmpty();
        case CardDelegate::RemarkRole:
            return row.remark;
        case Qt::AccessibleDescriptionRole:
        case TwoLineDelegate::SubtitleRole:
            return target.gameTitle == target.name ? friendlyPath(target.path)
                   : target.gameTitle.isEmpty()    ? target.gameId
                                                   : target.gameTitle;
        case TwoLineDelegate::TagRole:
            return target.lastPlayed.isValid()
                       ? Tr::tr("Played %1").arg(QLocale().toString(target.lastPlayed.date(), QLocale::ShortFormat))
                       : QString();
        default:
            return {};
        }
    }

private:
    Pictures& m_pictures;
};

class GameList : public QFrame {
public:
    explicit GameList(Shell& shell);

protected:
    void showEvent(QShowEvent*) override { search(); }

private:
    /// First adds `folder` as a game's, unless it is empty.
    void search(const QString& folder = {});
    void open(const QModelIndex& index);

    Shell& m_shell;
    Studio& m_studio = m_shell.studio();
    GameRows* m_rows = new GameRows(m_shell.service<Pictures>(), this);
    QTreeView* m_list = listView(Tr::tr("Your games"));
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    Job m_searching{m_studio.jobs};
};

GameList::GameList(Shell& shell) : m_shell(shell)
{
    setRole(this, "card");
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new CardDelegate(m_studio.theme, m_list));
    m_list->setUniformRowHeights(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->viewport()->setAutoFillBackground(false);
    connect(m_list, &QTreeView::clicked, this, &GameList::open);
    connect(m_list, &QTreeView::activated, this, &GameList::open);
    connect(&shell.service<Pictures>(), &Pictures::loaded, m_list->viewport(), qOverload<>(&QWidget::update));

    auto* add = new QPushButton(Tr::tr("Add a Game Folder…"));
    add->setObjectName(u"games.add"_s);
    connect(add, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Where Is the Game?"));
            !folder.isEmpty())
            search(folder);
    });
    auto* head = new QHBoxLayout;
    head->setContentsMargins(12, 8, 10, 0);
    head->addWidget(plainLabel(m_list->accessibleName(), "title"), 1);
    head->addWidget(add);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(head);
    column->addWidget(m_content, 1);
    m_content->showMessage(u"search"_s, Tr::tr("Looking for your games…"), {});
}

void GameList::search(const QString& folder)
{
    m_searching.start(
        {},
        [folder, formats = m_studio.extensions.all<ModFormat>()](Progress&) -> Result<std::vector<GameRow>> {
            if (const Result<> added = folder.isEmpty() ? Result<>() : addGameFolder(folder, formats); !added)
                return added.failure();
            return findRows(formats);
        },
        [this](const Result<std::vector<GameRow>>& rows) {
            if (!rows)
                return m_shell.notify({.severity = Severity::Error, .text = rows.error(), .id = u"games"_s});
            m_shell.dismiss(u"games"_s);
            m_rows->setRows(*rows);
            if (rows->empty())
                m_content->showMessage(u"play"_s, Tr::tr("No game was found"),
                                       Tr::tr("If yours is not in a usual place, add the folder that it lies in."));
            else
                m_content->showContent();
        });
}

void GameList::open(const QModelIndex& index)
{
    const QString path = index.isValid() ? m_rows->rowAt(index)->target.path : QString();
    if (path.isEmpty() || !isVisible())
        return;
    m_shell.setAudience(Audience::Players);
    m_shell.openFolder(path);
}

} // namespace

QWidget* makeGameList(Shell& shell)
{
    return new GameList(shell);
}

} // namespace mortise::studio
