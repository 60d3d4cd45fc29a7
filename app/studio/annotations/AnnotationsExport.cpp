#include "annotations/AnnotationsExport.h"

#include "author/assist/Annotations.h"
#include "change/History.h"

namespace mortise::studio {

void addAnnotationsExport(Shell& shell)
{
    const auto write = [&shell] {
        const ResolutionPtr resolution = shell.studio().project.resolution();
        if (!resolution)
            return;
        // Discovery skips a hidden folder, even when the workspace is one mod.
        const QString folder = resolution->workspace->root + u"/.luals"_s;
        const Result<Change> change = author::writeAnnotations(*resolution, folder);
        const Result<> written =
            change ? History(folder).apply(*change, *diskFiles(), History::Undo::Skip) : change.failure();
        shell.notify(
            {written ? Severity::Note : Severity::Error,
             written ? Tr::tr("Add '%1' to the language server's 'workspace.library'.").arg(folder) : written.error(),
             {},
             {},
             u"annotations"_s});
    };
    shell.addCommand(
        Shell::Menu::File,
        {u"file.annotations"_s, Tr::tr("Write Annotations for Other Editors"), u"code"_s, {}, true, Audience::Authors},
        write);
}

} // namespace mortise::studio
