#include "WorldList.h"

#include "Conf.h"
#include "Placing.h"
#include "base/Text.h"
#include "change/Change.h"

namespace mortise::luanti {

Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods)
{
    const Conf conf(world);
    std::vector<TextEdit> edits;
    QByteArrayList added;
    for (const ListedMod& listed : mods) {
        const Mod& mod = *listed.mod;
        const QByteArray key = "load_mod_" + mod.id.toUtf8();
        const std::optional<Span> written = conf.find(toView(key));
        // A game's or a world's mod always loads. Its line only keeps an add-on of the same name off.
        const bool isOn = listed.enabled && isAddOn(mod);
        if (mod.manifestFault() && !written)
            continue;
        const QString old = conf.value(toView(key));
        const bool namesACopy = old.contains(u'/');
        if (isOn && namesACopy && !listed.hasOtherCopies)
            continue;
        const QByteArray value = !isOn ? "false" : listed.hasOtherCopies ? worldPath(mod).toUtf8() : "true";
        if (written)
            edits.push_back({world.path(), *written, value});
        else if (isAddOn(mod))
            added.append(key + " = " + value);
    }
    std::ranges::sort(added);
    if (!added.isEmpty())
        edits.push_back(world.appendLine(added.join('\n')));
    return applyEdits(world, edits);
}

} // namespace mortise::luanti
