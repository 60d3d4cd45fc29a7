#include "window/GoToAnything.h"

#include "base/Match.h"
#include "ide/Outline.h"
#include "model/ModFiles.h"
#include "widgets/Controls.h"
#include "widgets/TwoLineDelegate.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace mortise::studio {
namespace {

constexpr size_t mostHits = 60;

struct Hit {
    /// Lower is better.
    int rank = 0;
    QString text;
    QString kind;
    QIcon icon;
    QString keys;
    std::function<void()> choose;
};

/// Nothing unless `text` has every word.
std::optional<int> rankOf(QStringView text, const QStringList& words)
{
    int rank = int(text.size());
    for (const QString& word : words) {
        const Match match = matchName(text, word);
        if (match == Match::None)
            return {};
        rank += 1000 * int(match);
    }
    return words.isEmpty() ? 0 : rank;
}

class GoToBox : public QFrame {
public:
    /// It opens over `anchor`, if that shows.
    GoToBox(Shell& shell, const QWidget& anchor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void findCommands(const QStringList& words);
    void findInWorkspace(const Resolution& resolution, const QStringList& words);
    void findDeclarations(const semantics::Index& index, const QStringList& words);
    void chooseCurrent();
    void dismiss();

    Shell& m_shell;
    Studio& m_studio;
    QLineEdit* m_field = searchField(m_studio.theme, Tr::tr("Type a mod, service, file or command"));
    QListWidget* m_list = new QListWidget;
    EmptyState* m_content = new EmptyState(m_studio.theme, m_list);
    std::vector<Hit> m_hits;
    QPointer<QWidget> m_focusBefore = QApplication::focusWidget();
};

GoToBox::GoToBox(Shell& shell, const QWidget& anchor) : QFrame(shell.widget()), m_shell(shell), m_studio(shell.studio())
{
    setRole(this, "popup");
    m_list->setAccessibleName(Tr::tr("Matches"));
    m_list->setItemDelegate(new TwoLineDelegate(m_studio.theme, this));
    m_list->setFocusProxy(m_field);
    setFocusProxy(m_field);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_field);
    column->addWidget(m_content, 1);
    resize(560, 420);
    const int middle =
        anchor.isVisible() ? anchor.mapTo(parentWidget(), anchor.rect().center()).x() : parentWidget()->width() / 2;
    move(std::max(0, middle - width() / 2), 26);

    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &GoToBox::search);
    connect(m_field, &QLineEdit::returnPressed, this, &GoToBox::chooseCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &GoToBox::chooseCurrent);
    search();
    show();
    m_field->setFocus();
}

bool GoToBox::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves)
        QApplication::sendEvent(m_list, event);
    const bool leaves =
        event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    if (key == Qt::Key_Escape || leaves)
        dismiss();
    return moves || key == Qt::Key_Escape;
}

void GoToBox::findCommands(const QStringList& words)
{
    for (QAction* action : m_shell.widget()->findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        const QString text = action->text().remove(u'&').remove(u'…');
        const auto rank = rankOf(text, words);
        if (rank && action->isEnabled() && action->isVisible())
            m_hits.push_back({*rank, text, Tr::tr("Command"), action->icon(),
                              action->shortcut().toString(QKeySequence::NativeText), [action] { action->trigger(); }});
    }
}

void GoToBox::findInWorkspace(const Resolution& resolution, const QStringList& words)
{
    Selection* selection = &m_studio.selection;
    const auto addSubject = [&](const Subject& subject, const QString& kind, const QIcon& icon) {
        if (const auto rank = rankOf(subject.id, words))
            m_hits.push_back({*rank, subject.id, kind, icon, {}, [selection, subject] { selection->reveal(subject); }});
    };
    const QString serviceKind = Tr::tr("Service");
    const QString modKind = Tr::tr("Mod");
    const QString fileKind = Tr::tr("File");
    const QIcon fileIcon = m_studio.theme.icon(u"file"_s);
    for (const QString& service : resolution.bindings.keys())
        addSubject(Subject::service(service), serviceKind, m_studio.theme.icon(u"service"_s, Tone::Service));
    for (const ModIndex index : resolution.copyInUse) {
        if (resolution.state(index) == ModStatus::State::Unused)
            continue;
        const Mod& mod = resolution.mod(index);
        addSubject(Subject::mod(mod.id), modKind, m_studio.theme.icon(u"mod"_s, Tone::Mod));
        if (m_shell.audience() != Audience::Authors)
            continue;
        for (const QString& file : filesOf(mod)) {
            const QStringView name = QStringView(file).mid(mod.folder.lastIndexOf(u'/') + 1);
            if (const auto rank = rankOf(name, words))
                m_hits.push_back(
                    {*rank, name.toString(), fileKind, fileIcon, {}, [selection, file] { selection->show(file, 1); }});
        }
    }
}

void GoToBox::findDeclarations(const semantics::Index& index, const QStringList& words)
{
    using Kind = ide::Declaration::Kind;
    const QMap<Kind, std::pair<QString, QIcon>> looks{
        {Kind::Function, {Tr::tr("Function in %1"), m_studio.theme.icon(u"code"_s, Tone::Service)}},
        {Kind::Topic, {Tr::tr("Topic in %1"), m_studio.theme.icon(u"topic"_s, Tone::Topic)}},
        {Kind::Type, {Tr::tr("Type in %1"), m_studio.theme.icon(u"braces"_s, Tone::Service)}}};
    for (const ide::Declaration& found : ide::findDeclarations(index, words.join(u' '), mostHits)) {
        // Mods and services are found in the resolution, which is there before the code is read.
        if (const auto look = looks.find(found.kind); look != looks.end())
            m_hits.push_back({rankOf(found.name, words).value_or(0),
                              found.name,
                              look->first.arg(found.mod),
                              look->second,
                              {},
                              [selection = &m_studio.selection, place = found.location] { selection->show(place); }});
    }
}

void GoToBox::search()
{
    const QStringList words = m_field->text().split(u' ', Qt::SkipEmptyParts);
    m_hits.clear();
    findCommands(words);
    if (m_studio.session.resolution() && !words.isEmpty())
        findInWorkspace(*m_studio.session.resolution(), words);
    if (m_studio.session.index() && m_shell.audience() == Audience::Authors && !words.isEmpty())
        findDeclarations(*m_studio.session.index(), words);
    if (!words.isEmpty())
        std::ranges::partial_sort(m_hits, m_hits.begin() + std::ptrdiff_t(std::min(m_hits.size(), mostHits)), {},
                                  [](const Hit& hit) { return std::tie(hit.rank, hit.text); });
    m_hits.resize(std::min(m_hits.size(), mostHits));

    m_list->clear();
    for (const Hit& hit : m_hits) {
        auto* item = new QListWidgetItem(hit.icon, hit.text, m_list);
        item->setData(TwoLineDelegate::SubtitleRole, hit.kind);
        item->setData(TwoLineDelegate::TagRole, hit.keys);
    }
    m_list->setCurrentRow(0);
    m_hits.empty() ? m_content->showMessage(u"search"_s, Tr::tr("Nothing matches"), {}) : m_content->showContent();
}

void GoToBox::chooseCurrent()
{
    if (m_list->currentRow() < 0)
        return;
    QMetaObject::invokeMethod(parent(), m_hits[size_t(m_list->currentRow())].choose, Qt::QueuedConnection);
    dismiss();
}

void GoToBox::dismiss()
{
    m_field->removeEventFilter(this);
    if (m_field->hasFocus() && m_focusBefore)
        m_focusBefore->setFocus();
    hide();
    deleteLater();
}

} // namespace

void addGoToAnything(Shell& shell)
{
    auto* button = new QPushButton;
    QAction* action = shell.addCommand(Shell::Menu::Edit,
                                       {u"edit.goTo"_s, Tr::tr("&Go to Anything…"), u"search"_s, Qt::CTRL | Qt::Key_K},
                                       [&shell, button] { new GoToBox(shell, *button); });
    action->setShortcuts({action->shortcut(), Qt::CTRL | Qt::Key_P});
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    button->setIcon(action->icon());
    button->setText(Tr::tr("Go to anything (%1)").arg(keys));
    setRole(button, "search");
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(button, 0, Qt::AlignHCenter);
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    shell.addToTopBar(holder);
}

} // namespace mortise::studio
