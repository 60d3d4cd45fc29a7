#include "editor/SourcePage.h"

#include "check/Analysis.h"
#include "editor/CodeView.h"
#include "widgets/Controls.h"

#include <KSyntaxHighlighting/Repository>

#include <QBoxLayout>
#include <QDesktopServices>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace mortise::studio {
namespace {

class SourcePage : public QWidget {
public:
    explicit SourcePage(Shell& shell);
    ~SourcePage() override { delete m_content; }

private:
    /// Without a range it keeps its place.
    void load(const QString& path, std::optional<Range> range);
    void showText(const QString& path, const QString& text, std::optional<Range> range);
    void showNothing();
    void markFindings();

    Studio& m_studio;
    KSyntaxHighlighting::Repository m_repository;
    CodeView* m_code = new CodeView(m_studio.theme, m_repository);
    EmptyState* m_content = new EmptyState(m_studio.theme, m_code);
    QLabel* m_name = plainLabel({}, "muted");
    QString m_path;
    QString m_text;
    Job m_reading{m_studio.jobs};
};

SourcePage::SourcePage(Shell& shell) : m_studio(shell.studio())
{
    QToolButton* external = iconButton(m_studio.theme.icon(u"link"_s), Tr::tr("Open in another editor"));
    connect(external, &QToolButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_path)); });
    m_code->setAccessibleName(Tr::tr("Source code"));
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    bar->addWidget(m_name, 1);
    bar->addWidget(external);
    column->addWidget(m_content);
    setFocusProxy(m_code);
    showNothing();

    connect(&m_studio.selection, &Selection::showRequested, this, [this, &shell](const Location& location) {
        shell.showPanel(u"source"_s, false);
        load(location.file, location.range);
    });
    connect(&m_studio.project, &Project::filesChanged, this, [this](const QStringList& paths) {
        if (!m_path.isEmpty() && std::ranges::any_of(paths, [&](const QString& path) { return isWithin(m_path, path); }))
            load(m_path, {});
    });
    connect(&m_studio.project, &Project::analysisChanged, this, &SourcePage::markFindings);
    connect(&m_studio.project, &Project::rootChanged, this, &SourcePage::showNothing);
}

void SourcePage::showNothing()
{
    m_reading.cancel();
    m_path.clear();
    m_name->parentWidget()->hide();
    m_content->showMessage(u"code"_s, Tr::tr("No file is open"),
                           Tr::tr("Follow a problem, a record or a link in the details, or press Ctrl+K."));
}

void SourcePage::load(const QString& path, std::optional<Range> range)
{
    m_reading.start(
        {},
        [path, files = m_studio.project.files()](Progress&) -> Result<QString> {
            const Result<SourceText> source = files->readText(path);
            if (!source)
                return source.failure();
            return toQString(source->text());
        },
        [this, path, range](const Result<QString>& text) {
            const WorkspacePtr workspace = m_studio.project.workspace();
            m_name->setText(workspace ? workspace->relativePath(path) : path);
            m_name->parentWidget()->show();
            if (text)
                showText(path, *text, range);
            else
                m_content->showMessage(u"warning"_s, Tr::tr("The file cannot be shown"), text.error());
            m_path = path;
            markFindings();
        });
}

void SourcePage::showText(const QString& path, const QString& text, std::optional<Range> range)
{
    m_content->showContent();
    const int scrolled = m_code->verticalScrollBar()->value();
    const Position caret{m_code->textCursor().blockNumber() + 1, 1};
    if (std::exchange(m_text, text) != text || path != m_path)
        m_code->setSource(path, text);
    m_code->goTo(range.value_or(Range{{}, caret, caret}));
    if (!range)
        m_code->verticalScrollBar()->setValue(scrolled);
}

void SourcePage::markFindings()
{
    std::vector<Diagnostic> findings;
    if (const check::AnalysisPtr& analysis = m_studio.project.analysis())
        std::ranges::copy_if(analysis->diagnostics, std::back_inserter(findings),
                             [this](const Diagnostic& finding) { return finding.location.file == m_path; });
    m_code->setFindings(std::move(findings));
}

} // namespace

void addSourcePage(Shell& shell)
{
    shell.addPanel({u"source"_s, Tr::tr("Source"), u"code"_s, Panel::Place::Centre, new SourcePage(shell),
                    Qt::CTRL | Qt::Key_2, Audience::Authors});
}

} // namespace mortise::studio
