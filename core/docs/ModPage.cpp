#include "base/Text.h"
#include "base/Tr.h"
#include "docs/PageParts.h"

#include <QRegularExpression>

namespace mortise::docs {
namespace {

using namespace html;
using semantics::Link;

class ModPage {
public:
    ModPage(const DocIndex& docs, const ModDoc& doc, const Medium& medium)
        : m_docs(docs), m_index(docs.index()), m_doc(doc), m_mod(m_index.mod(doc.mod)), m_medium(medium)
    {
        // A link might lead out of the mod, to a file that must not be published.
        static const QRegularExpression ownDocs(uR"(\A(readme|api)(\.(md|markdown|txt))?\z)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        if (const auto entries = m_index.workspace().files->list(m_mod.folder)) {
            for (const FolderEntry& entry : *entries) {
                if (!entry.isFolder && !entry.isLink && ownDocs.match(entry.name).hasMatch())
                    m_texts += entry.name;
            }
        }
        std::ranges::stable_partition(m_texts, [](const QString& name) { return name[0].toLower() == u'r'; });
    }

    DocPage write() const
    {
        const std::pair<QString, QString> titles[]{{u"offers"_s, Tr::tr("Services and topics")},
                                                   {u"functions"_s, Tr::tr("Functions")},
                                                   {u"modules"_s, Tr::tr("Functions of its modules")},
                                                   {u"needs"_s, Tr::tr("Needs")},
                                                   {u"needed-by"_s, Tr::tr("Needed by")}};
        const Html parts[]{offers(), functions(false), functions(true), needs(), dependents()};
        QList<Html> contents;
        Html sections;
        const auto add = [&](const QString& anchor, const QString& title, const Html& inner) {
            if (!inner.isEmpty())
                contents += link(m_page + u'#' + anchor, title);
            sections += section(anchor, title, inner);
        };
        for (size_t part = 0; part < std::size(parts); ++part)
            add(titles[part].first, titles[part].second, parts[part]);
        for (const QString& name : m_texts)
            add(anchorOf(name), name, text(name));

        Html top = m_mod.description.isEmpty() ? Html() : element(u"p", m_mod.description);
        if (!m_doc.functions.empty())
            top += note(Tr::tr("This API is inferred from the code. It is no promise: the author may mean some of it "
                               "to be private."),
                        u"inferred");
        if (contents.size() > 1)
            top += note(join(contents, u" \u00a0·\u00a0 "_s), u"contents");
        return page(m_mod.id, facts(), top + sections);
    }

private:
    static QString anchorOf(const QString& file) { return u"file-"_s + file; }

    LinkFinder finder() const
    {
        return [this](const QString& name) {
            return m_texts.contains(name) ? m_page + u'#' + anchorOf(name)
                                          : m_docs.addressOf(name).value_or(Address()).text();
        };
    }

    Html facts() const
    {
        QStringList parts{m_mod.name == m_mod.id ? QString() : m_mod.name,
                          Tr::tr("%1 mod").arg(m_mod.format->traits().name)};
        if (!m_mod.version.text().isEmpty())
            parts += Tr::tr("version %1").arg(m_mod.version.text());
        if (!m_mod.author.isEmpty())
            parts += Tr::tr("by %1").arg(m_mod.author);
        parts += m_mod.pack;
        parts.removeAll(QString());
        return parts.join(u" · "_s);
    }

    Html offers() const
    {
        Html rows = rowsOf(m_doc.services, m_medium, [this](const QString& id) {
            const Contract* contract = m_mod.contract(id);
            return row({element(u"b", link(Address::service(id).text(), id)),
                        inlineMarkdownToHtml(contract ? firstParagraph(contract->doc) : QString())});
        });
        rows += rowsOf(m_doc.topics, m_medium, [](const QString& name) {
            return row({link(Address::topic(name).text(), name, u"topic"), Tr::tr("A topic that it publishes.")});
        });
        return listing({Tr::tr("Name"), Tr::tr("Summary")}, rows) +
               leftOutHtml(size_t(m_doc.services.size()), m_medium) +
               leftOutHtml(size_t(m_doc.topics.size()), m_medium);
    }

    Html functions(bool ofModules) const
    {
        Html all;
        for (const FunctionDoc& function : m_doc.functions) {
            if (function.module.isEmpty() != ofModules)
                all += describe(function);
        }
        return all;
    }

    Html describe(const FunctionDoc& function) const
    {
        const semantics::ApiEntry& entry = function.entry;
        QList<Html> parameters;
        for (const auto& [name, type, doc] : entry.parameters)
            parameters += type.isEmpty() ? name : name + u": "_s + span(u"type", type);
        const Html result = entry.returns.isEmpty() ? Html() : u" → "_s + span(u"type", entry.returns.join(u", "));
        return heading(3, Address::modFunction(m_mod.id, entry.path).anchor,
                       entry.spelling() + span(u"muted", u"("_s + join(parameters, u", "_s) + u")"_s + result)) +
               commentHtml(entry, finder()) +
               note(Html(m_definedAt).arg(placeHtml(m_mod, entry.location, m_medium)), u"sites") + callers(function);
    }

    Html callers(const FunctionDoc& function) const
    {
        constexpr size_t mostUnfolded = 40;
        std::vector<Place> places;
        int mods = 0;
        for (const semantics::Reference& caller : function.callers) {
            mods += int(places.empty() || places.back().mod != caller.mod);
            places.push_back({caller.mod, &caller.location});
        }
        if (places.empty())
            return {};
        const QString summary =
            Tr::tr("%n use(s) in %1", nullptr, int(places.size())).arg(Tr::tr("%n mod(s)", nullptr, mods));
        return m_medium.fold(summary, placesByMod(m_docs, places, m_medium), places.size() <= mostUnfolded);
    }

    /// The names that its code uses, by the mod or service that they are of.
    QMap<std::pair<Dependency::Target, QString>, QMap<QString, Html>> usedNames() const
    {
        QMap<std::pair<Dependency::Target, QString>, QMap<QString, Html>> used;
        for (const auto& [mod, path] : m_doc.calls)
            used[{Dependency::Target::Mod, mod}].insert(path, code(link(Address::modFunction(mod, path).text(), path)));
        for (const Link* use : m_doc.links) {
            const bool isDirect = use->target == Link::Target::Mod;
            const QString service = use->name.section(u'.', 0, 0);
            const bool isOfService = !isDirect && m_mod.dependency(Dependency::Target::Service, service);
            const QString other = isOfService ? service : m_index.otherMod(*use);
            if (use->kind == Link::Kind::Provides || use->kind == Link::Kind::Publishes || other.isEmpty() ||
                (!isOfService && other == m_mod.id))
                continue;
            auto& names = used[{isOfService ? Dependency::Target::Service : Dependency::Target::Mod, other}];
            const QString name = use->member.isEmpty() ? use->name : use->name + u'.' + use->member;
            if (const auto address = isDirect || names.contains(name) ? std::nullopt : m_docs.addressOf(name))
                names.insert(name, code(link(address->text(), name)));
        }
        return used;
    }

    Html needs() const
    {
        auto used = usedNames();
        QList<Html> rows;
        const auto add = [&](Dependency::Target target, const QString& name, const QString& how) {
            const Html other = target == Dependency::Target::Mod ? modLink(m_docs, name)
                               : m_docs.find(name)               ? link(Address::service(name).text(), name)
                                                                 : name;
            rows += row({element(u"b", other), span(u"count", how), join(used.take({target, name}).values(), u" "_s)});
        };
        for (const Dependency& need : m_mod.dependencies) {
            const QString how = need.need == Dependency::Need::Required   ? Tr::tr("required")
                                : need.need == Dependency::Need::Optional ? Tr::tr("optional")
                                                                          : Tr::tr("conflicts");
            add(need.target, need.name, how + need.text().mid(need.name.size()));
        }
        for (const auto& [target, name] : used.keys())
            add(target, name, Tr::tr("used in its code"));
        return listing({Tr::tr("Name"), Tr::tr("Need"), Tr::tr("What it calls")},
                       rowsOf(rows, m_medium, std::identity())) +
               leftOutHtml(size_t(rows.size()), m_medium);
    }

    Html dependents() const
    {
        const Html links =
            rowsOf(m_doc.dependents, m_medium, [this](ModIndex mod) { return modLink(m_docs, mod) + u" \u00a0 "_s; });
        return links.isEmpty() ? links : note(links, u"contents") + leftOutHtml(m_doc.dependents.size(), m_medium);
    }

    Html text(const QString& name) const
    {
        const Result<SourceText> source = m_index.workspace().files->readText(m_mod.folder + u'/' + name);
        if (!source)
            return note(Tr::tr("This file cannot be read as text."), u"warning");
        const QString written = toQString(source->text()).remove(u'\r');
        const bool isMarkdown = name.contains(u".m"_s, Qt::CaseInsensitive);
        return element(u"div", isMarkdown ? markdownToHtml(written, finder()) : element(u"pre", written), u"readme");
    }

    const DocIndex& m_docs;
    const semantics::Index& m_index;
    const ModDoc& m_doc;
    const Mod& m_mod;
    const Medium& m_medium;
    const QString m_page = Address::mod(m_mod.id).page;
    const QString m_definedAt = Tr::tr("Defined at %1");
    /// The names of its README and API.md.
    QStringList m_texts;
};

} // namespace

DocPage modPage(const DocIndex& docs, const ModDoc& mod, const Medium& medium)
{
    return ModPage(docs, mod, medium).write();
}

} // namespace mortise::docs
