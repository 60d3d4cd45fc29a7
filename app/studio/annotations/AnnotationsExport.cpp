#include "annotations/AnnotationsExport.h"

#include "history/Writing.h"
#include "ide/Annotations.h"

namespace mortise::studio {

void addAnnotationsExport(Shell& shell)
{
    const auto write = [&shell] {
        const ResolutionPtr resolution = shell.studio().session.resolution();
        if (!resolution)
            return;
        // Discovery skips a hidden folder, even when the workspace is one mod.
        const QString folder = resolution->workspace->root + u"/.luals"_s;
        exportInBackground(shell, Tr::tr("Writing the annotations"), folder,
                           [resolution, folder] { return ide::writeAnnotations(*resolution, folder); },
                           {.text = Tr::tr("Add '%1' to the language server's 'workspace.library'.").arg(folder),
                            .id = u"annotations"_s});
    };
    shell.addCommand(
        Shell::Menu::File,
        {u"file.annotations"_s, Tr::tr("Write Annotations for Other Editors"), u"code"_s, {}, true, Audience::Authors},
        write);
}

} // namespace mortise::studio
