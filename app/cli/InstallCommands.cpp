#include "Managing.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Install.h"
#include "refactor/diff/UpdateWarnings.h"
#include "semantics/FactReader.h"

namespace mortise::cli {
namespace {

Exit install(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    UnpackOptions options;
    if (call.err.isInteractive()) {
        options.progress = [&](double done) {
            call.err.write(Tr::tr("Unpacking: %1%").arg(qRound(done * 100))).writeBytes("\r");
            call.err.flush();
        };
    }
    auto intent = installing(setup, call.arguments.positionalArguments(), options);
    if (options.progress)
        call.err.writeBytes("\x1B[K");
    if (intent)
        refactor::warnOfBrokenContracts(*intent, call.extensions.all<semantics::FactReader>());
    return carryOut(call, orAbort(std::move(intent)));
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
    return {.name = u"install"_s,
            .syntax = u"ARCHIVE..."_s,
            .summary = Tr::tr("Install or update the mods, packs or games in zip, 7z or tar files, or in folders."),
            .options = planOptions(),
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
