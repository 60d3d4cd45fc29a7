#include "Fetching.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Install.h"
#include "refactor/diff/UpdateWarnings.h"

namespace mortise::cli {
namespace {

Intent installingFiles(const Invocation& call, const Setup& setup, const QStringList& files)
{
    const ProgressLine line(call);
    UnpackOptions options;
    if (line.work().progress)
        options.progress = [&](double done) { line.work().progress(Tr::tr("Unpacking"), done); };
    Intent intent = orAbort(installing(setup, files, options));
    refactor::warnOfBrokenContracts(intent, line.work().readers);
    return intent;
}

Exit install(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    catalogue::Order order;
    for (const QString& argument : call.arguments.positionalArguments())
        (isPackageName(setup.workspace(), argument) ? order.install : order.files).append(argument);
    if (order.install.isEmpty())
        return carryOut(call, installingFiles(call, setup, order.files));
    return carryOut(call, fetch(call, openCatalogue(call, setup.resolution->workspace), setup, order));
}

Exit remove(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    std::vector<ModIndex> mods;
    QStringList games;
    const TargetPtr& target = setup.workspace().target;
    for (const QString& name : call.arguments.positionalArguments()) {
        const std::vector<ModIndex> pack = findPack(setup, name);
        if (target && !target->gamesFolder.isEmpty() && isPlainName(name) && setup.resolution->find(name) < 0 &&
            QFileInfo(target->gamesFolder + u'/' + name).isDir())
            games.append(target->gamesFolder + u'/' + name);
        else if (pack.empty())
            mods.push_back(findMod(setup, name));
        else
            mods.insert(mods.end(), pack.begin(), pack.end());
    }
    return carryOut(call, orAbort(removing(setup, mods, games)));
}

} // namespace

Command installCommand()
{
    return {
        .name = u"install"_s,
        .syntax = u"NAME|FILE..."_s,
        .summary = Tr::tr(
            "Install mods, packs or games from the catalogue with all that they need, or from archives or folders."),
        .options = fetchOptions(),
        .leastArguments = 1,
        .mostArguments = -1,
        .run = install};
}

Command removeCommand()
{
    return {.name = u"remove"_s,
            .syntax = u"MOD..."_s,
            .summary = Tr::tr("Take mods, packs or games away, and keep them for undo."),
            .options = planOptions(),
            .leastArguments = 1,
            .mostArguments = -1,
            .run = remove};
}

} // namespace mortise::cli
