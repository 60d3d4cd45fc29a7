#include "docs/PageView.h"

#include "docs/Pages.h"
#include "docs/RichText.h"
#include "docs/ServiceGraph.h"
#include "theme/GraphPalette.h"
#include "widgets/Controls.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QToolTip>

namespace mortise::studio {
namespace {

using namespace html;

constexpr int margin = 20;
/// Qt lays a table out all at once. The site lists everything, and the editor finds all callers.
constexpr size_t mostRows = 40;

QImage draw(const QByteArray& svg, int mostWidth, double scale)
{
    // Qt takes a list of font families for one name.
    static const QRegularExpression fallbacks(u"(<svg [^>]*font-family=\"[^,\"]*)[^\"]*"_s);
    QSvgRenderer renderer(QString::fromUtf8(svg).replace(fallbacks, u"\\1"_s).toUtf8());
    const QSizeF size =
        QSizeF(renderer.defaultSize()) * std::min(1.0, mostWidth / double(renderer.defaultSize().width()));
    QImage image((size * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    image.setDevicePixelRatio(scale);
    return image;
}

} // namespace

PageView::PageView(Shell& shell) : m_shell(shell), m_rendering(shell.studio().jobs)
{
    setObjectName(u"docs.page"_s);
    setAccessibleName(Tr::tr("Documentation"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would lay the page out again.
    document()->setDocumentMargin(margin);
    // A table of the page's width may be rounded up by a pixel, which only reaches into the margin.
    connect(
        horizontalScrollBar(), &QScrollBar::rangeChanged, this,
        [this](int, int most) {
            setHorizontalScrollBarPolicy(most > margin ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        },
        Qt::QueuedConnection);
    connect(this, &QTextBrowser::anchorClicked, this, &PageView::follow);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl& link) {
        setToolTip(isOutsideLink(link) ? plainToolTip(link.toString(QUrl::FullyEncoded)) : QString());
    });
}

PageView::Page PageView::render(const docs::DocIndex& docIndex, const QString& name, const graph::Palette& palette,
                                int width, double scale)
{
    Page page;
    const docs::Medium medium{
        .sourceLink =
            [&](const Location& location, const QString& text) {
                page.places.push_back(location);
                return link(u"source:%1"_s.arg(page.places.size() - 1), text);
            },
        .snippet =
            [&](const QString& title, const QString& lua) {
                page.snippets += lua;
                const Html caption = span(u"muted", title) + u" \u00a0"_s +
                                     link(u"copy:%1"_s.arg(page.snippets.size() - 1), Tr::tr("Copy"));
                const Html cell = element(u"td", element(u"small", caption) + element(u"pre", lua), u"snippet");
                return element(u"table", {{u"width", u"100%"}, {u"cellspacing", u"0"}}, element(u"tr", cell));
            },
        .graph =
            [&](const docs::ServiceDoc& service) {
                const QByteArray svg = docs::serviceGraphSvg(docIndex.index(), service, palette);
                if (svg.isEmpty())
                    return Html();
                page.graph = draw(svg, width, scale);
                return Html::trusted(u"<p><img src=\"graph:%1\"></p>"_s.arg(page.graph.cacheKey()));
            },
        .fold = [](const Html& summary, const Html& inner, bool) { return element(u"p", summary, u"label") + inner; },
        .mostRows = mostRows};
    page.html = pageNamed(docIndex, name, medium).body.markup();
    return page;
}

void PageView::showPage(const docs::DocIndexPtr& docIndex, const docs::Address& address, std::optional<int> scrolled)
{
    const Theme& theme = m_shell.studio().theme;
    graph::Palette palette = paletteOf(theme);
    palette.background = theme.colour(Tone::Surface).rgba();
    m_rendering.start(
        {},
        [docIndex, address, palette, room = std::max(200, width() - 2 * margin - 16),
         scale = devicePixelRatio()](const Progress&) { return render(*docIndex, address.page, palette, room, scale); },
        [this, &theme, address, scrolled](Page page) {
            m_page = std::move(page);
            document()->clear(); // Drops the last page's picture too.
            document()->setDefaultStyleSheet(docsStyleSheet(theme));
            setHtml(m_page.html);
            if (scrolled) {
                document()->size(); // Finishes the layout, which the scroll bar's range depends on.
                verticalScrollBar()->setValue(*scrolled);
            } else if (!address.anchor.isEmpty()) {
                scrollToAnchor(address.anchor);
            }
        });
}

QVariant PageView::loadResource(int, const QUrl&)
{
    // With a null answer Qt would go on to read the file that the name stands for.
    return m_page.graph;
}

void PageView::follow(const QUrl& link)
{
    if (isOutsideLink(link)) {
        QDesktopServices::openUrl(link);
    } else if (link.scheme() == u"source") {
        m_shell.studio().selection.show(m_page.places.at(link.path().toUInt()));
    } else if (link.scheme() == u"copy") {
        QApplication::clipboard()->setText(m_page.snippets.value(link.path().toInt()));
        QToolTip::showText(QCursor::pos(), plainToolTip(Tr::tr("Copied")), this);
    } else {
        emit linkFollowed({link.path(), link.fragment()});
    }
}

} // namespace mortise::studio
