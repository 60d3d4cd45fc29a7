#include "docs/Site.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "docs/Pages.h"
#include "docs/Search.h"
#include "docs/ServiceGraph.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mortise::docs {
namespace {

using namespace html;

QByteArray asset(const QString& name)
{
    QFile file(u":/site/"_s + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Medium siteMedium(const DocIndex& docs)
{
    return {
        .sourceLink = [](const Location&, const QString& text) { return span(u"place", text); },
        .snippet =
            [](const QString& title, const QString& lua) {
                return element(u"figure", element(u"figcaption", title) + element(u"pre", lua), u"snippet") + u"\n"_s;
            },
        .graph =
            [&docs](const ServiceDoc& service) {
                const QByteArray svg = serviceGraphSvg(docs.index(), service);
                return svg.isEmpty() ? Html() : element(u"figure", Html::trusted(QString::fromUtf8(svg)), u"graph");
            },
        .fold =
            [](const Html& summary, const Html& inner, bool isOpen) {
                return element(u"details", {{u"open", isOpen ? u"open" : u""}}, element(u"summary", summary) + inner);
            }};
}

/// What every page has around its body.
class Frame {
public:
    explicit Frame(const DocIndex& docs) : m_template(QString::fromUtf8(asset(u"page.html"_s)))
    {
        m_name = fileName(docs.index().workspace().root);
        for (const auto& [address, title] : mainPages(docs))
            m_links += link(address.text(), title);
        const std::pair<QString, QString> labels[]{
            {u"nothing"_s, Tr::tr("Nothing matches.")},
            {u"loading"_s, Tr::tr("Loading the index…")},
            {u"failed"_s, Tr::tr("The index, search-index.js, could not be loaded. Type to try again.")},
            {u"more"_s, Tr::tr("These are the best %1 of %2. Add a word to see others.")},
            {u"copy"_s, Tr::tr("Copy")},
            {u"copied"_s, Tr::tr("Copied")}};
        for (const auto& [name, label] : labels)
            m_labels += u" data-%1=\"%2\""_s.arg(name, Html(label).markup());
    }

    QByteArray around(const DocPage& page) const
    {
        return m_template
            .arg(Html(page.title).markup(), m_name.markup(), m_links.markup(), m_searchLabel.markup(), m_labels,
                 page.body.markup())
            .toUtf8();
    }

private:
    QString m_template;
    Html m_name;
    Html m_links;
    Html m_searchLabel = Tr::tr("Search the docs");
    /// The words that site.js shows, as attributes.
    QString m_labels;
};

/// A script, as a page that is opened from a folder may not fetch data.
QByteArray searchScript(const DocIndex& docs)
{
    const SearchIndex index(docs);
    QJsonArray entries;
    for (const SearchEntry& entry : index.entries())
        entries.append(QJsonArray{entry.title, entry.summary, entry.words, entry.address.text()});
    return "window.searchEntries = " + QJsonDocument(entries).toJson(QJsonDocument::Compact) + ";\n";
}

/// Each value of an attribute. Text cannot pass for one, as its quotes are escaped; in a drawing they may not be.
std::vector<std::string_view> attributeValues(std::string_view page, std::string_view opening)
{
    std::vector<std::string_view> values;
    for (size_t at = page.find(opening); at != std::string_view::npos; at = page.find(opening, at)) {
        const bool isInTag = page[page.find_last_of("<>", at)] == '<';
        at += opening.size();
        if (isInTag)
            values.push_back(page.substr(at, page.find('"', at) - at));
    }
    return values;
}

} // namespace

SiteFiles renderSite(const DocIndex& docs)
{
    const Frame frame(docs);
    const Medium medium = siteMedium(docs);
    std::vector<std::pair<QString, std::function<QByteArray()>>> files{
        {u"search-index.js"_s, [&] { return searchScript(docs); }},
        {u"site.css"_s, [] { return asset(u"site.css"_s); }},
        {u"site.js"_s, [] { return asset(u"site.js"_s); }},
    };
    const std::vector<PageSource> pages = pagesOf(docs);
    for (const PageSource& page : pages)
        files.emplace_back(page.name, [&] { return frame.around(page.write(medium)); });

    std::vector<QByteArray> contents(files.size());
    parallelFor(files.size(), [&](size_t file) { contents[file] = files[file].second(); });
    SiteFiles site;
    for (size_t file = 0; file < files.size(); ++file)
        site.emplace(files[file].first, contents[file]);
    return site;
}

QStringList brokenLinks(const SiteFiles& site)
{
    std::unordered_set<std::string> targets;
    for (const auto& [name, bytes] : site) {
        const std::string page = name.toStdString();
        targets.insert(page);
        for (const std::string_view anchor : attributeValues(name.endsWith(u".html") ? toView(bytes) : "", "id=\""))
            targets.insert(page + '#' + std::string(anchor));
    }
    QStringList broken;
    for (const auto& [name, bytes] : site) {
        for (const std::string_view address :
             attributeValues(name.endsWith(u".html") ? toView(bytes) : "", "href=\"")) {
            if (address.find(':') == std::string_view::npos && !targets.contains(std::string(address)))
                broken += Tr::tr("%1 links to %2, which the site lacks.").arg(name, toQString(address));
        }
    }
    return broken;
}

} // namespace mortise::docs
