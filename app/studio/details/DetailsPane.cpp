#include "details/DetailsPane.h"

#include "details/Describe.h"
#include "widgets/Controls.h"

#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBrowser>

namespace mortise::studio {
namespace {

Page describe(const Subject& subject, const Knowledge& known, const QStringList& expanded)
{
    Page page(expanded);
    if (subject.kind == Subject::Kind::Service) {
        describeService(page, known, subject.id);
    } else if (subject.kind == Subject::Kind::Topic) {
        describeTopic(page, known, subject.id);
    } else if (!subject) {
        describeFolder(page, known);
    } else if (const ModIndex index = known.resolution->find(subject.id); index >= 0) {
        describeMod(page, known, index);
    } else {
        page.title(subject.id, Tr::tr("Mod"));
        page.paragraph(Tr::tr("It is in neither this folder nor its libraries."));
    }
    return page;
}

class DetailsPane : public QTextBrowser {
public:
    explicit DetailsPane(Studio& studio);

    /// A mod's docs cannot make the studio read a file.
    QVariant loadResource(int, const QUrl&) override { return QByteArray(""); }

private:
    void refresh();
    void render();
    void follow(const QUrl& link);

    Studio& m_studio;
    Page m_page;
    Subject m_shown;
    QStringList m_expanded;
    Job m_writing{m_studio.jobs};
};

DetailsPane::DetailsPane(Studio& studio) : m_studio(studio)
{
    setOpenLinks(false);
    document()->setDocumentMargin(14);
    connect(this, &QTextBrowser::anchorClicked, this, &DetailsPane::follow);
    connect(&studio.selection, &Selection::changed, this, [this] {
        m_expanded.clear();
        refresh();
    });
    connect(&studio.session, &Session::resolutionChanged, this, &DetailsPane::refresh);
    connect(&studio.session, &Session::analysisChanged, this, &DetailsPane::refresh);
    connect(&studio.run, &RunController::faultsChanged, this, &DetailsPane::refresh);
    connect(&studio.theme, &Theme::changed, this, &DetailsPane::render);
}

void DetailsPane::refresh()
{
    const Subject subject = m_studio.selection.current();
    const Knowledge known{m_studio.session.resolution(), m_studio.session.analysis(),
                          m_studio.run.faults().value(subject.id)};
    m_writing.start(
        {},
        [subject, known, expanded = m_expanded](Progress&) {
            return known.resolution ? describe(subject, known, expanded) : Page();
        },
        [this, subject](Page page) {
            const bool differs = page.markup() != m_page.markup();
            m_page = std::move(page);
            if (differs)
                render();
            if (std::exchange(m_shown, subject) != subject)
                verticalScrollBar()->setValue(0);
        });
}

void DetailsPane::render()
{
    const int scrolled = verticalScrollBar()->value();
    document()->setDefaultStyleSheet(Page::styleSheet(m_studio.theme));
    setHtml(m_page.markup());
    verticalScrollBar()->setValue(scrolled);
}

void DetailsPane::follow(const QUrl& link)
{
    const QString target = QUrl::fromPercentEncoding(link.toEncoded());
    const QString rest = target.section(u':', 1);
    if (isOutsideLink(link)) {
        QDesktopServices::openUrl(link);
    } else if (link.scheme() == u"place" && rest.toUInt() < m_page.places().size()) {
        m_studio.selection.show(m_page.places()[rest.toUInt()]);
    } else if (link.scheme() == u"more") {
        m_expanded += rest;
        refresh();
    } else if (const Subject subject = Subject::fromKey(target)) {
        m_studio.selection.select(subject);
    }
}

} // namespace

void addDetailsPane(Shell& shell)
{
    shell.addPanel({u"details"_s, Tr::tr("Details"), u"info"_s, Panel::Place::Right, new DetailsPane(shell.studio()),
                    Qt::ALT | Qt::Key_2});
}

} // namespace mortise::studio
