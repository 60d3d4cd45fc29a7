// usage: bench-recheck FOLDER code|manifest|contract
// Prints the seconds that each of several edits takes, from the changed buffer to the new findings.
#include "check/Analysis.h"
#include "extensions/Extensions.h"
#include "resolve/ResolveAgain.h"

#include <QCoreApplication>
#include <QElapsedTimer>

using namespace mortise;

namespace {

/// A file of the mod, and its text after an edit of that kind.
std::pair<QString, QByteArray> edited(const Mod& mod, const QString& kind, const Files& files)
{
    if (kind == u"manifest")
        return {mod.manifest, "MODULE_USES: added\n" + *files.read(mod.manifest)};
    if (kind == u"contract")
        return {mod.contracts[0].file, files.read(mod.contracts[0].file)->replace("\"int\"", "\"number\"")};
    // The dearest kind of edit to code: it defines a global, and uses one that must be looked for in every mod.
    return {mod.scripts[0],
            *files.read(mod.scripts[0]) + "\nfunction added_" + mod.id.toUtf8() + "() return Undefined.field end\n"};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Extensions extensions;
    const Result<WorkspacePtr> opened = openWorkspace(extensions.source(QCoreApplication::arguments().value(1)));
    if (!opened)
        qFatal("%s", qPrintable(opened.error()));
    const check::CheckOptions options{.readers = extensions.all<semantics::FactReader>()};
    const FilesPtr disk = (*opened)->files;
    check::AnalysisPtr analysis = check::analyse(resolve(*opened, {}), options);

    const QString kind = QCoreApplication::arguments().value(2);
    std::vector<ModPtr> mods = (*opened)->mods;
    std::erase_if(mods, [&](const ModPtr& mod) {
        return mod->origin != Mod::Origin::Workspace || (kind == u"contract" && mod->contracts.empty());
    });
    constexpr size_t edits = 101;
    QHash<QString, QByteArray> buffers;
    for (size_t edit = 0; edit < edits; ++edit) {
        const Workspace& workspace = analysis->index.workspace();
        const auto [path, text] = edited(*mods[edit * mods.size() / edits], kind, *disk);
        if (text == *disk->read(path))
            qFatal("An edit left %s as it was.", qPrintable(path));
        buffers[path] = text;

        QElapsedTimer timer;
        timer.start();
        const Result<WorkspacePtr> next = refreshWorkspace(workspace, {path}, withBuffers(disk, buffers));
        analysis = check::analyse(resolveAgain(*analysis->resolution, *next, {}), options, analysis.get());
        std::printf("%.6f\n", double(timer.nsecsElapsed()) / 1e9);
        if (analysis->parsedCount != (kind == u"code" ? 1 : 0))
            qFatal("An edit parsed %d files.", analysis->parsedCount);
    }
}
