#include "player/SettingsDialog.h"

#include "player/SettingField.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

#include <set>

namespace mortise::studio {
namespace {

/// More fields than this would stall the window. The search reaches the rest.
constexpr int mostFields = 150;

class SettingsDialog : public QDialog {
public:
    SettingsDialog(Manager& manager, Settings settings, const Resolution& resolution);

private:
    void listOwners(const Resolution& resolution);
    bool isShown(const Setting& setting) const;
    void fillPage();
    void edit(const Setting& setting, const SettingField::Value& value);

    Manager& m_manager;
    const Theme& m_theme = m_manager.shell().studio().theme;
    Settings m_settings;
    QMap<QString, SettingField::Value> m_edits;
    /// The edited settings whose value does not suit their type.
    QStringList m_wrong;
    QLineEdit* m_search = searchField(m_theme, Tr::tr("Search all settings"));
    QListWidget* m_owners = new QListWidget;
    QScrollArea* m_page = new QScrollArea;
    QLabel* m_note = plainLabel({}, "muted");
    QPushButton* m_save = primaryButton(Tr::tr("Save"));
};

SettingsDialog::SettingsDialog(Manager& manager, Settings settings, const Resolution& resolution)
    : QDialog(manager.shell().widget()), m_manager(manager), m_settings(std::move(settings))
{
    setObjectName(u"settings"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Mod Settings"));
    resize(920, 580);
    m_owners->setAccessibleName(Tr::tr("Mods with settings"));
    m_owners->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setWidgetResizable(true);
    m_page->setBackgroundRole(QPalette::Base);
    m_note->setWordWrap(true);
    m_note->setText(Tr::tr("They are kept in %1, and count from the next start.").arg(friendlyPath(m_settings.file)));
    m_save->setObjectName(u"confirm"_s);
    m_save->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_save, QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);

    auto* foot = new QFrame;
    setRole(foot, "foot");
    auto* row = new QHBoxLayout(foot);
    row->addWidget(m_note, 1);
    row->addWidget(buttons);
    QBoxLayout* column = panelLayout(this);
    addBar(column)->addWidget(m_search);
    column->addWidget(sideBySide(m_owners, m_page, 24), 1);
    column->addWidget(foot);

    listOwners(resolution);
    fillPage();
    connect(m_owners, &QListWidget::currentRowChanged, this, &SettingsDialog::fillPage);
    connect(m_search, &QLineEdit::textChanged, this, &SettingsDialog::fillPage);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&manager.session(), &Session::rootChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &manager, [this] {
        m_manager.commit([edits = m_edits](const Setup& setup) { return changeSettings(*setup.resolution, edits); });
    });
}

void SettingsDialog::listOwners(const Resolution& resolution)
{
    std::set<QString> ids;
    for (const Setting& setting : m_settings.all)
        ids.insert(setting.mod);
    for (const QString& id : ids) {
        const ModIndex index = resolution.find(id);
        const QString name = id.isEmpty() ? Tr::tr("The game") : index < 0 ? id : resolution.mod(index).name;
        auto* item = new QListWidgetItem(name.isEmpty() ? id : name, m_owners);
        item->setData(Qt::UserRole, id);
        item->setSizeHint({0, 30});
        if (m_owners->count() == 1 || m_manager.shell().studio().selection.current() == Subject::mod(id))
            m_owners->setCurrentItem(item);
    }
}

bool SettingsDialog::isShown(const Setting& setting) const
{
    const QString sought = m_search->text().trimmed();
    if (sought.isEmpty())
        return m_owners->currentItem() && setting.mod == m_owners->currentItem()->data(Qt::UserRole).toString();
    return std::ranges::any_of(std::array{&setting.name, &setting.title, &setting.description},
                               [&](const QString* text) { return text->contains(sought, Qt::CaseInsensitive); });
}

void SettingsDialog::fillPage()
{
    const bool isSearch = !m_search->text().trimmed().isEmpty();
    m_owners->setEnabled(!isSearch);
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(18, 14, 10, 14);
    column->setSpacing(12);
    QString heading;
    int count = 0;
    for (const Setting& setting : m_settings.all) {
        if (!isShown(setting) || ++count > mostFields)
            continue;
        if (const QString group = isSearch && !setting.mod.isEmpty() ? setting.mod : setting.group;
            std::exchange(heading, group) != group)
            column->addWidget(plainLabel(group.left(60), "title"));
        column->addWidget(
            new SettingField(m_theme, setting, m_edits.value(setting.name, setting.stored),
                             [this, &setting](const SettingField::Value& value) { edit(setting, value); }));
    }
    if (count == 0)
        column->addWidget(plainLabel(Tr::tr("No setting matches."), "muted"));
    else if (count > mostFields)
        column->addWidget(plainLabel(Tr::tr("Search to reach the other %n.", nullptr, count - mostFields), "muted"));
    column->addStretch();
    m_page->setWidget(form);
}

void SettingsDialog::edit(const Setting& setting, const SettingField::Value& value)
{
    if (value == setting.stored)
        m_edits.remove(setting.name);
    else
        m_edits.insert(setting.name, value);
    m_wrong.removeAll(setting.name);
    if (value && value != setting.stored && !checkValue(setting, *value))
        m_wrong.append(setting.name);
    m_save->setEnabled(!m_edits.isEmpty() && m_wrong.isEmpty());
    setRole(m_note, m_wrong.isEmpty() ? "muted" : "error");
    m_note->setText(m_wrong.isEmpty() ? Tr::tr("Saving changes %n setting(s) in %1.", nullptr, int(m_edits.size()))
                                            .arg(friendlyPath(m_settings.file))
                                      : Tr::tr("Correct %1 before you save.").arg(listOfNames(m_wrong, 3)));
}

} // namespace

void showSettings(Manager& manager)
{
    manager.run(Tr::tr("Reading the settings"), [&manager](const Setup& setup, Progress&) -> Result<Manager::Then> {
        const Result<Settings> settings = readSettings(*setup.resolution);
        if (!settings)
            return settings.failure();
        return Manager::Then([&manager, settings = *settings, setup] {
            if (settings.all.empty())
                return manager.shell().notify({Severity::Note, Tr::tr("None of the mods that are on has settings.")});
            (new SettingsDialog(manager, settings, *setup.resolution))->open();
        });
    });
}

} // namespace mortise::studio
