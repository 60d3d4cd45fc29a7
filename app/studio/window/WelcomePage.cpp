#include "window/WelcomePage.h"

#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"
#include "window/GameList.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mortise::studio {
namespace {

QWidget* makeCard(Shell& shell, const QString& command, const QString& icon, const QString& title, const QString& text,
                  QPushButton* button)
{
    auto* card = new QFrame;
    setRole(card, "card");
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QLabel* explanation = plainLabel(text, "muted");
    explanation->setWordWrap(true);
    button->setObjectName(command);
    QObject::connect(button, &QPushButton::clicked, card, [&shell, command] { shell.command(command)->trigger(); });

    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(6);
    auto* head = new QHBoxLayout;
    head->addWidget(picture(shell.studio().theme.icon(icon, Tone::Accent), 18));
    head->addWidget(plainLabel(title, "heading"), 1);
    column->addLayout(head);
    column->addWidget(explanation);
    column->addSpacing(4);
    column->addWidget(button, 0, Qt::AlignLeft);
    return card;
}

class WelcomePage : public QWidget {
public:
    explicit WelcomePage(Shell& shell);

protected:
    void showEvent(QShowEvent*) override;

private:
    Studio& m_studio;
    QLabel* m_recentTitle = plainLabel(Tr::tr("Recent folders"), "heading");
    QListWidget* m_recent = new QListWidget;
};

WelcomePage::WelcomePage(Shell& shell) : m_studio(shell.studio())
{
    setObjectName(u"welcome"_s);
    auto* name = new QHBoxLayout;
    name->addWidget(picture(m_studio.theme.icon(u"logo"_s, Tone::Accent), 48));
    name->addWidget(plainLabel(Tr::tr("Mortise"), "hero"), 1);

    auto* cards = new QVBoxLayout;
    cards->setSpacing(14);
    auto* open = new QPushButton(Tr::tr("Open Folder…"));
    cards->addWidget(makeCard(shell, u"file.open"_s, u"folder"_s, Tr::tr("A folder of mods"),
                              Tr::tr("Choose a folder of mods, or drop one on this window. Opening it runs no code."),
                              open));
    cards->addWidget(makeCard(shell, u"file.sample"_s, u"play"_s, Tr::tr("The sample"),
                              Tr::tr("A few small mods that share services and events. It is your own copy to change."),
                              new QPushButton(Tr::tr("Run the Sample"))));
    setFocusProxy(open);

    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setItemDelegate(new TwoLineDelegate(m_studio.theme, m_recent));
    m_recent->setMouseTracking(true);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->viewport()->setAutoFillBackground(false);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, signal, this, [&shell](const QListWidgetItem* item) {
            shell.openFolder(item->data(Qt::AccessibleDescriptionRole).toString());
        });

    cards->addWidget(m_recentTitle);
    cards->addWidget(m_recent, 1);
    cards->addStretch();
    m_recent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(makeGameList(shell), 5);
    columns->addLayout(cards, 3);

    auto* page = new QWidget;
    page->setFixedWidth(960);
    page->setMaximumHeight(720);
    auto* column = new QVBoxLayout(page);
    column->addLayout(name);
    column->addWidget(
        plainLabel(Tr::tr("See how your mods fit together, find what breaks, and watch them run."), "muted"));
    column->addSpacing(14);
    column->addLayout(columns, 1);
    (new QHBoxLayout(this))->addWidget(page);
}

void WelcomePage::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& folder : KnownFolders(m_studio.settings).recent()) {
        auto* item = new QListWidgetItem(m_studio.theme.icon(u"folder"_s), fileName(folder), m_recent);
        item->setData(TwoLineDelegate::SubtitleRole, friendlyPath(folder));
        item->setData(Qt::AccessibleDescriptionRole, folder);
    }
    m_recentTitle->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace

QWidget* makeWelcomePage(Shell& shell)
{
    return new WelcomePage(shell);
}

} // namespace mortise::studio
