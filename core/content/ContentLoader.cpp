#include "content/ContentLoader.h"

#include "base/Tr.h"
#include "model/GameInterface.h"

namespace mortise::content {
namespace {

void findFiles(const Resolution& resolution, LoadReport& report)
{
    const FileFinder finder(resolution);
    for (LoadError& error : report.errors) {
        for (StackFrame& frame : error.stack)
            finder.locate(frame, error.mod);
    }
    for (UnknownName& unknown : report.unknownNames) {
        for (StackFrame& frame : unknown.stack)
            finder.locate(frame, unknown.mod);
    }
    for (Entry& entry : report.entries) {
        for (EntryChange& change : entry.changes) {
            if (!change.place.file.isEmpty())
                finder.locate(change.place, change.mod);
        }
    }
}

} // namespace

Result<std::vector<LoadReport>> load(const LoadRequest& request)
{
    if (request.setups.empty())
        return std::vector<LoadReport>();
    const Workspace& workspace = *request.setups.front()->workspace;
    const auto* const loader = gameInterface<ContentLoader>(workspace);
    if (!loader)
        return Failure{Tr::tr("'%1' holds no mods of a game that Mortise can load.").arg(workspace.root)};
    Result<std::vector<LoadReport>> reports = loader->loadContent(request);
    for (size_t at = 0; reports && at < reports->size(); ++at)
        findFiles(*request.setups[at], (*reports)[at]);
    return reports;
}

} // namespace mortise::content
