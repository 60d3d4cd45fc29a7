#include "semantics/Index.h"
#include "semantics/ServiceCalls.h"

namespace mortise::semantics {

namespace {

void addCalls(const Index& index, ModIndex mod, ServiceCalls& calls, std::vector<Link>& links)
{
    for (const ServiceCall& call : calls) {
        if (!call.use)
            continue;
        links.push_back({.kind = Link::Kind::Calls,
                         .target = Link::Target::Service,
                         .mod = mod,
                         .name = call.service,
                         .member = call.use->function,
                         .owner = index.contract(call.service).mod,
                         .location = call.location(),
                         .declared = call.declared,
                         .guarded = calls.isGuarded(call),
                         .atLoad = call.site->atLoad && !call.isEffect()});
    }
}

Link busLink(const Index& index, ModIndex mod, ServiceCalls& calls, const InFile<BusUse>& use)
{
    const QString prefix = rootOf(use->name).toString();
    Link link{.target = Link::Target::NamedService,
              .mod = mod,
              .name = use->name,
              .owner = index.ownerOf(use->name),
              .location = use.location(),
              .guarded = calls.isGuarded(prefix, *use.file, use->site),
              .atLoad = use->site.atLoad};
    const bool isOffer = use->isOffer();
    if (isOffer)
        link.declared = index.mayOffer(mod, use->name);
    if (use->kind == BusUse::Kind::Publish || use->kind == BusUse::Kind::Subscribe) {
        link.kind = isOffer ? Link::Kind::Publishes : Link::Kind::Subscribes;
        link.target = Link::Target::Topic;
        return link;
    }
    link.kind = isOffer ? Link::Kind::Provides : Link::Kind::Calls;
    if (const ContractFunction* function = contractFunctionNamed(index, use->name)) {
        link.target = Link::Target::Service;
        link.name = prefix;
        link.member = function->name;
        link.declared = isOffer ? link.declared : mayCall(index.mod(mod), prefix);
    }
    return link;
}

} // namespace

bool Index::mayOffer(ModIndex offerer, const QString& name) const
{
    const Mod& own = mod(offerer);
    const QStringView prefix = rootOf(name);
    if (prefix.size() < name.size() && own.providesService(prefix))
        return true;
    // A service with the mod's id takes the names, unless nobody is bound to it.
    return name.startsWith(own.id) && QStringView(name).sliced(own.id.size()).startsWith(u'.') &&
           m_resolution->provider(own.id) < 0;
}

bool Index::isGameGlobal(QStringView global) const
{
    return m_gameStubs && std::ranges::any_of(m_gameStubs->definitions, [global](const Definition& definition) {
               return definition.path == global;
           });
}

std::vector<Link> Index::foreignGlobals(ModIndex user) const
{
    QHash<QStringView, ModIndex> owners;
    for (const QString& global : facts(user).outsideGlobals()) {
        for (const ModIndex owner : modsDefining(global)) {
            if (mod(owner).format == mod(user).format && mod(owner).id != mod(user).id && !isGameGlobal(global)) {
                owners.insert(global, owner);
                break;
            }
        }
    }
    std::vector<Link> links;
    if (owners.isEmpty())
        return links;
    for (const FileFactsPtr& file : facts(user).files()) {
        for (const GlobalUse& use : file->globals) {
            const ModIndex owner = use.throughLocal ? -1 : owners.value(rootOf(use.path), -1);
            if (owner < 0)
                continue;
            links.push_back({.kind = Link::Kind::Reaches,
                             .target = Link::Target::Mod,
                             .mod = user,
                             .name = mod(owner).id,
                             .member = use.path,
                             .owner = owner,
                             .location = {file->path, use.site.range},
                             .declared = false,
                             .atLoad = use.site.atLoad});
        }
    }
    return links;
}

const std::vector<Link>& Index::links() const
{
    std::call_once(m_linksBuilt, [this] {
        for (ModIndex index = 0; index < modCount(); ++index) {
            ServiceCalls calls(*this, index);
            addCalls(*this, index, calls, m_links);
            for (const InFile<BusUse>& use : facts(index).bus()) {
                if (!use->isComputed)
                    m_links.push_back(busLink(*this, index, calls, use));
            }
            std::ranges::move(foreignGlobals(index), std::back_inserter(m_links));
            std::ranges::copy(hostLinks(index), std::back_inserter(m_links));
        }
    });
    return m_links;
}

std::vector<const Link*> Index::linksTo(Link::Target target, const QString& name, const QString& member) const
{
    std::vector<const Link*> found;
    for (const Link& link : links()) {
        if (link.target == target && link.name == name && (member.isEmpty() || link.member == member))
            found.push_back(&link);
    }
    return found;
}

} // namespace mortise::semantics
