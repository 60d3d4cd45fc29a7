// usage: bench-recheck FOLDER
// Prints the seconds that each of several edits takes, from the changed buffer to the new findings.
#include "check/Analysis.h"
#include "extensions/Extensions.h"
#include "resolve/ResolveAgain.h"

#include <QCoreApplication>
#include <QElapsedTimer>

using namespace mortise;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Extensions extensions;
    const Result<WorkspacePtr> opened = openWorkspace(extensions.source(QCoreApplication::arguments().value(1)));
    if (!opened)
        qFatal("%s", qPrintable(opened.error()));
    const check::CheckOptions options{.readers = extensions.all<check::FactReader>()};
    const FilesPtr disk = (*opened)->files;
    check::AnalysisPtr analysis = check::analyse(resolve(*opened, {}), options);

    constexpr int edits = 101;
    QHash<QString, QByteArray> buffers;
    for (int edit = 0; edit < edits; ++edit) {
        const Workspace& workspace = analysis->index.workspace();
        const QString path = workspace.mods[size_t(edit * analysis->modCount / edits)]->scripts.first();
        // The dearest kind of edit to code: it defines a global, and uses one that must be looked for in every mod.
        buffers[path] =
            *disk->read(path) + "\nfunction added_" + QByteArray::number(edit) + "() return Undefined.field end\n";

        QElapsedTimer timer;
        timer.start();
        const Result<WorkspacePtr> edited = refreshWorkspace(workspace, {path}, withBuffers(disk, buffers));
        analysis = check::analyse(resolveAgain(*analysis->resolution, *edited, {}), options, analysis.get());
        std::printf("%.6f\n", double(timer.nsecsElapsed()) / 1e9);
        if (analysis->parsedCount != 1)
            qFatal("An edit parsed %d files.", analysis->parsedCount);
    }
}
