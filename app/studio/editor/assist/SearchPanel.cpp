#include "editor/assist/SearchPanel.h"

#include "widgets/Controls.h"
#include "widgets/RowModel.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace mortise::studio {

constexpr size_t mostMatches = 2000;

class SearchPanel::Model : public RowModel<ide::Place> {
public:
    Model(Studio& studio, QObject* parent) : RowModel({Tr::tr("Where"), Tr::tr("Line")}, parent), m_studio(studio) {}

protected:
    QString key(const ide::Place& place) const override
    {
        return place.location.file + u':' + QString::number(place.location.range.span.begin);
    }

    QVariant cell(const ide::Place& place, int column, int role) const override
    {
        if (role == Qt::DisplayRole && column == 0)
            return u"%1:%2"_s.arg(QDir(m_studio.session.root()).relativeFilePath(place.location.file),
                                  QString::number(place.location.range.start.line));
        if (role == Qt::DisplayRole)
            return place.line;
        if (role == Qt::FontRole && column == 1)
            return m_studio.theme.codeFont();
        return role == Qt::ForegroundRole && column == 0 ? m_studio.theme.colour(Tone::Muted) : QVariant();
    }

private:
    Studio& m_studio;
};

SearchPanel::SearchPanel(Shell& shell)
    : m_shell(shell),
      m_model(new Model(shell.studio(), this)),
      m_field(searchField(shell.studio().theme, Tr::tr("Search in all mods"))),
      m_title(plainLabel({}, "muted")),
      m_list(listView(Tr::tr("Places"))),
      m_content(new EmptyState(shell.studio().theme, m_list)),
      m_searching(shell.studio().jobs)
{
    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    m_field->setMaximumWidth(260);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(m_field, 1);
    bar->addWidget(m_title, 1);
    column->addWidget(m_content);
    setFocusProxy(m_field);
    m_list->setModel(m_model);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->resizeSection(0, 260);
    showNothing();

    connect(m_field, &QLineEdit::textEdited, this, &SearchPanel::search);
    connect(m_field, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(&shell.studio().session, &Session::rootChanged, this, &SearchPanel::showNothing);
    const auto follow = [this](const QModelIndex& index) {
        m_shell.studio().selection.show(m_model->rowAt(index)->location);
    };
    connect(m_list, &QTreeView::clicked, this, follow);
    connect(m_list, &QTreeView::activated, this, follow);
}

void SearchPanel::showNothing()
{
    m_searching.cancel();
    m_title->clear();
    m_model->setRows({});
    m_content->showMessage(u"search"_s, Tr::tr("Search the mods' files"),
                           Tr::tr("Or press Shift+F12 on a name in the code, to find its callers."));
}

void SearchPanel::showPlaces(const QString& title, std::vector<ide::Place> places)
{
    m_searching.cancel();
    m_title->setText(title);
    m_model->setRows(std::move(places));
    m_model->rows().empty() ? m_content->showMessage(u"search"_s, Tr::tr("Nothing found"), {})
                            : m_content->showContent();
    m_list->setCurrentIndex(m_model->index(0, 0));
    if (!m_field->hasFocus()) {
        m_field->clear();
        m_shell.showPanel(objectName(), false);
        m_list->setFocus();
    }
}

void SearchPanel::startSearch(const QString& text)
{
    m_shell.showPanel(objectName());
    if (!text.isEmpty())
        m_field->setText(text);
    m_field->selectAll();
    search();
}

void SearchPanel::search()
{
    const WorkspacePtr workspace = m_shell.studio().session.workspace();
    if (!workspace || m_field->text().isEmpty())
        return showNothing();
    m_searching.start(
        {},
        [workspace, text = m_field->text()](const Progress& progress) {
            return ide::findText(*workspace, text, mostMatches, progress.cancellation);
        },
        [this](std::vector<ide::Place> places) {
            const int count = int(places.size());
            showPlaces(places.size() < mostMatches ? Tr::tr("%n match(es)", nullptr, count)
                                                   : Tr::tr("The first %n match(es)", nullptr, count),
                       std::move(places));
        });
}

void addSearchPanel(Shell& shell)
{
    shell.addPanel({u"search"_s,
                    Tr::tr("Search"),
                    u"search"_s,
                    Panel::Place::Bottom,
                    &shell.service<SearchPanel>(),
                    {},
                    Audience::Authors});
}

} // namespace mortise::studio
