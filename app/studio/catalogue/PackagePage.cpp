#include "catalogue/PackagePage.h"

#include "docs/RichText.h"
#include "markup/Markdown.h"
#include "shell/Pictures.h"
#include "widgets/Controls.h"

#include <QDesktopServices>
#include <QScrollBar>

namespace mortise::studio {
namespace {

constexpr QSize largestScreenshot(640, 300);
/// Longer texts are cut, so that laying them out stalls nothing.
constexpr qsizetype longestPackageText = 20'000;
constexpr qsizetype longestPackageFact = 600;

Html factsOf(const catalogue::Details& details)
{
    Html rows;
    const auto add = [&](const QString& name, const Html& value) {
        if (!value.isEmpty())
            rows += html::row({html::span(u"muted", name), value});
    };
    add(Tr::tr("Downloads"), details.downloads > 0 ? QLocale().toString(details.downloads) : QString());
    add(Tr::tr("Licence"), details.license.left(longestPackageFact));
    add(Tr::tr("Tags"), details.tags.join(u", "_s).left(longestPackageFact));
    add(Tr::tr("Mods"), details.mods.size() > 1 ? listOfNames(details.mods, 12).left(longestPackageFact) : QString());
    QList<Html> links;
    for (const auto& [address, text] :
         {std::pair(details.page, Tr::tr("Its page")), std::pair(details.repository, Tr::tr("Source code"))}) {
        if (isOutsideLink(address))
            links += html::link(address.toString(QUrl::FullyEncoded), text);
    }
    add(Tr::tr("On the web"), html::join(links, u" · "_s));
    return rows.isEmpty() ? Html() : html::element(u"table", rows, u"facts");
}

} // namespace

PackagePage::PackagePage(Shell& shell) : m_shell(shell), m_fetching(shell.studio().jobs)
{
    setAccessibleName(Tr::tr("About the package"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would lay the page out again.
    document()->setDocumentMargin(margin);
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &PackagePage::fetchDetails);
    connect(&shell.studio().theme, &Theme::changed, this, &PackagePage::render);
    connect(this, &QTextBrowser::anchorClicked, this, &PackagePage::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl& link) {
        setToolTip(isOutsideLink(link) ? plainToolTip(link.toString(QUrl::FullyEncoded)) : QString());
    });
}

void PackagePage::forget()
{
    m_pause.stop();
    m_fetching.cancel();
    m_package = {};
    m_fetched.reset();
    m_picture = {};
    m_pictureIndex = 0;
    clear();
}

void PackagePage::showPackage(const catalogue::Client& client, const catalogue::Summary& package)
{
    if (package == m_package)
        return;
    forget();
    m_client = client;
    m_package = package;
    m_pause.start();
    render();
}

void PackagePage::fetchDetails()
{
    m_fetching.start(
        {},
        [client = *m_client, id = m_package.id](const Progress& progress) -> Result<Fetched> {
            const auto details = client.details(id, progress.cancellation);
            if (!details)
                return details.failure();
            Html description = markdownToHtml(details->description.left(longestPackageText));
            if (details->description.size() > longestPackageText)
                description += html::element(u"p", Tr::tr("The text goes on, on the package's page."), u"muted");
            return Fetched{*details, description};
        },
        [this](Result<Fetched> fetched) {
            m_fetched = std::move(fetched);
            render();
            if (!pictures().isEmpty())
                fetchPicture(0);
        });
}

QList<QUrl> PackagePage::pictures() const
{
    if (!m_fetched || !*m_fetched)
        return {};
    const catalogue::Details& details = (*m_fetched)->details;
    return !details.screenshots.isEmpty() || details.summary.picture.isEmpty() ? details.screenshots
                                                                               : QList{details.summary.picture};
}

void PackagePage::fetchPicture(qsizetype index)
{
    const QSize room = largestScreenshot.boundedTo(viewport()->size().shrunkBy({margin, 0, margin, 0}));
    m_pictureIndex = index;
    m_fetching.start(
        {},
        [client = *m_client, address = pictures().at(index), room,
         ratio = devicePixelRatioF()](const Progress& progress) {
            const auto bytes = client.picture(address, progress.cancellation);
            QImage image = bytes ? decodePicture(*bytes) : QImage();
            if (image.isNull())
                return image;
            image = image.scaled(image.size().boundedTo(room) * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            image.setDevicePixelRatio(ratio);
            return image;
        },
        [this](const QImage& image) {
            m_picture = image;
            render();
        });
}

Html PackagePage::gallery() const
{
    Html shown;
    if (!m_picture.isNull())
        shown = Html::trusted(u"<p><img src=\"screenshot\"></p>"_s);
    const qsizetype count = pictures().size();
    if (count < 2)
        return shown;
    const auto step = [&](qsizetype by, const QString& text) {
        return html::link(u"screenshot:%1"_s.arg((m_pictureIndex + by + count) % count), text);
    };
    const QList<Html> parts{step(-1, Tr::tr("Previous")), Tr::tr("Picture %1 of %2").arg(m_pictureIndex + 1).arg(count),
                            step(1, Tr::tr("Next"))};
    return shown + html::element(u"p", html::join(parts, u" · "_s), u"muted");
}

void PackagePage::render()
{
    if (m_package.id.isEmpty())
        return;
    Html page = html::element(u"p", m_package.summary.left(longestPackageFact), u"headline");
    if (m_fetched && *m_fetched)
        page += gallery() + factsOf((*m_fetched)->details) + (*m_fetched)->description;
    else if (m_fetched)
        page += html::element(u"p", m_fetched->error(), u"warning") +
                html::element(u"p", html::link(u"retry:"_s, Tr::tr("Try Again")));

    const int scrolled = verticalScrollBar()->value();
    document()->clear(); // Drops the last picture too.
    document()->setDefaultStyleSheet(docsStyleSheet(m_shell.studio().theme) +
                                     u".facts td { padding: 2px 14px 2px 0; border-bottom: none; }"
                                     ".facts { margin-top: 8px; margin-bottom: 10px; }"_s);
    setHtml(page.markup());
    verticalScrollBar()->setValue(scrolled);
}

QVariant PackagePage::loadResource(int, const QUrl&)
{
    // With a null answer Qt would go on to read the file that the name stands for.
    return m_picture;
}

void PackagePage::follow(const QUrl& link)
{
    if (isOutsideLink(link))
        QDesktopServices::openUrl(link);
    else if (link.scheme() == u"retry")
        fetchDetails();
    else if (link.scheme() == u"screenshot")
        fetchPicture(link.path().toInt());
}

} // namespace mortise::studio
