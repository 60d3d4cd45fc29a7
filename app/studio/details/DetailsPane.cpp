#include "details/DetailsPane.h"

#include "catalogue/Client.h"
#include "details/Describe.h"
#include "manage/Downloads.h"
#include "shell/Pictures.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBrowser>

namespace mortise::studio {
namespace {

constexpr QSize pictureSize(216, 144);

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
        if (known.hasCatalogue)
            page.paragraph(getLink(subject.id));
    }
    return page;
}

class DetailsPane : public QTextBrowser {
public:
    explicit DetailsPane(Shell& shell);

    /// A mod's docs cannot make the studio read a file.
    QVariant loadResource(int, const QUrl& name) override
    {
        return name == QUrl(u"picture"_s) && !m_picture.isNull() ? QVariant(m_picture) : QVariant(QByteArray(""));
    }

private:
    void refresh();
    void render();
    void follow(const QUrl& link);

    Shell& m_shell;
    Studio& m_studio = m_shell.studio();
    QPixmap m_picture;
    Page m_page;
    Subject m_shown;
    QStringList m_expanded;
    Job m_writing{m_studio.jobs};
};

DetailsPane::DetailsPane(Shell& shell) : m_shell(shell)
{
    const Studio& studio = m_studio;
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
    connect(&shell.service<Pictures>(), &Pictures::loaded, this, [this] {
        if (m_studio.selection.current() && m_picture.isNull())
            refresh();
    });
    connect(shell.command(u"view.player"_s), &QAction::toggled, this, &DetailsPane::refresh);
    connect(&studio.theme, &Theme::changed, this, &DetailsPane::render);
}

void DetailsPane::refresh()
{
    const Subject subject = m_studio.selection.current();
    const ResolutionPtr& resolution = m_studio.session.resolution();
    const ModIndex mod = resolution && subject.kind == Subject::Kind::Mod ? resolution->find(subject.id) : -1;
    m_picture = mod < 0 ? QPixmap() : m_shell.service<Pictures>().get(resolution->mod(mod).picture, pictureSize);
    const Knowledge known{resolution,
                          m_studio.session.analysis(),
                          m_studio.run.faults().value(subject.id),
                          m_shell.audience() == Audience::Players,
                          !m_picture.isNull(),
                          resolution && catalogue::Client::exists(*resolution->workspace)};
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
    } else if (link.scheme() == u"get") {
        getMods(m_shell.service<Manager>(), {rest});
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
    shell.addPanel(
        {u"details"_s, Tr::tr("Details"), u"info"_s, Panel::Place::Right, new DetailsPane(shell), Qt::ALT | Qt::Key_2});
}

} // namespace mortise::studio
