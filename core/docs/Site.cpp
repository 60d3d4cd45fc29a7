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

Medium siteMedium(const Catalogue& catalogue)
{
    return {.sourceLink = [](const Location&, const QString& text) { return span(u"place", text); },
            .snippet =
                [](const QString& title, const QString& lua) {
                    return element(u"figure", element(u"figcaption", title) + element(u"pre", lua), u"snippet") +
                           u"\n"_s;
                },
            .graph =
                [&catalogue](const ServiceDoc& service) {
                    const QByteArray svg = serviceGraphSvg(catalogue.index(), service);
                    return svg.isEmpty() ? Html() : element(u"figure", Html::trusted(QString::fromUtf8(svg)), u"graph");
                }};
}

/// What every page has around its body.
class Frame {
public:
    explicit Frame(const Catalogue& catalogue) : m_template(QString::fromUtf8(asset(u"page.html"_s)))
    {
        m_name = fileName(catalogue.index().workspace().root);
        m_links = link(Address::overview().text(), Tr::tr("Services")) +
                  link(Address::api().text(), Tr::tr("Lua API")) +
                  link(Address::undocumented().text(), Tr::tr("Undocumented"));
    }

    QByteArray around(const DocPage& page) const
    {
        const auto text = [](const QString& plain) { return Html(plain).markup(); };
        return m_template
            .arg(text(page.title), m_name.markup(), m_links.markup(), text(Tr::tr("Search the docs")),
                 text(Tr::tr("Nothing matches.")), text(Tr::tr("Copy")), text(Tr::tr("Copied")), page.body.markup())
            .toUtf8();
    }

private:
    QString m_template;
    Html m_name;
    Html m_links;
};

/// A script, as a page that is opened from a folder may not fetch data.
QByteArray searchScript(const Catalogue& catalogue)
{
    const SearchIndex index(catalogue);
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

SiteFiles renderSite(const Catalogue& catalogue)
{
    const Frame frame(catalogue);
    const Medium medium = siteMedium(catalogue);
    std::vector<std::pair<QString, std::function<QByteArray()>>> files{
        {u"search-index.js"_s, [&] { return searchScript(catalogue); }},
        {u"site.css"_s, [] { return asset(u"site.css"_s); }},
        {u"site.js"_s, [] { return asset(u"site.js"_s); }},
    };
    for (const Address& fixed : {Address::overview(), Address::undocumented(), Address::api()})
        files.emplace_back(fixed.page, [&, fixed] { return frame.around(pageNamed(catalogue, fixed.page, medium)); });
    for (const ServiceDoc& service : catalogue.services())
        files.emplace_back(Address::service(service.id).page,
                           [&] { return frame.around(servicePage(catalogue, service, medium)); });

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
