#include "docs/Comparison.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "markup/Markdown.h"

namespace mortise::docs {
namespace {

using namespace html;

/// What callers rely on, and what the provider says about it.
struct Cell {
    QString shape;
    QString doc;
};

std::optional<Cell> cellOf(const Contract& contract, const ContractFunction& like)
{
    const ContractFunction* function = contract.function(like.name);
    return function ? std::optional(Cell{signature(*function), function->doc}) : std::nullopt;
}

std::optional<Cell> cellOf(const Contract& contract, const ContractEvent& like)
{
    const ContractEvent* event = contract.event(like.name);
    if (!event)
        return {};
    return Cell{contract.id + u'.' + event->name + (event->payload ? u": "_s + event->payload->text() : QString()),
                event->doc};
}

std::optional<Cell> cellOf(const Contract& contract, const TypedName& like)
{
    const TypedName* record = contract.type(like.name);
    return record ? std::optional(Cell{record->name + u" = "_s + record->type.text(), record->doc}) : std::nullopt;
}

/// The first provider, and some of the others.
using Columns = std::vector<const Contract*>;

Html rowOf(const Columns& columns, const std::function<std::optional<Cell>(const Contract&)>& cellFor)
{
    const Cell first = cellFor(*columns.front()).value_or(Cell());
    Html cells;
    for (const Contract* contract : columns) {
        const std::optional<Cell> cell = cellFor(*contract);
        const bool differs = cell.value_or(Cell()).shape != first.shape;
        Html inner = cell ? code(cell->shape) : element(u"i", Tr::tr("absent"));
        if (differs && cell)
            inner += u" "_s + element(u"i", Tr::tr("differs"));
        if (cell && !cell->doc.isEmpty())
            inner += markdownToHtml(cell->doc);
        cells += element(
            u"td", {{u"width", QString::number(100 / columns.size()) + u'%'}, {u"class", differs ? u"differs" : u""}},
            inner);
    }
    return element(u"tr", cells) + u"\n"_s;
}

template <class Member>
Html rowsOf(const ServiceDoc& service, const Columns& columns, std::vector<Member> Contract::* list)
{
    Html rows;
    for (const auto& member : membersOf(service, list))
        rows += rowOf(columns, [&](const Contract& contract) { return cellOf(contract, *member.second); });
    return rows;
}

} // namespace

Html comparisonHtml(const semantics::Index& index, const ServiceDoc& service)
{
    constexpr size_t rivalsPerTable = 2;
    Html tables;
    for (size_t next = 1; service.kind == ServiceDoc::Kind::Contract && next < service.providers.size();) {
        Columns columns{service.contract()};
        QStringList titles{index.mod(service.providers.front().mod).id};
        for (; next < service.providers.size() && columns.size() <= rivalsPerTable; ++next) {
            columns.push_back(service.providers[next].contract);
            titles += index.mod(service.providers[next].mod).id;
        }
        const Html versions = rowOf(columns, [](const Contract& contract) {
            return Cell{Tr::tr("version %1").arg(contract.version.text()), contract.doc};
        });
        tables +=
            table(titles, versions + rowsOf(service, columns, &Contract::functions) +
                              rowsOf(service, columns, &Contract::events) + rowsOf(service, columns, &Contract::types));
    }
    return tables;
}

} // namespace mortise::docs
