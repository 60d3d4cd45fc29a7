#include "ulmod/UlmodFormat.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/FolderWalk.h"
#include "ulmod/ContractReader.h"
#include "ulmod/ManifestReader.h"
#include "ulmod/ManifestText.h"

namespace mortise {
namespace {

bool isManifest(const FolderEntry& entry)
{
    return !entry.isFolder && entry.name.endsWith(u".ulmod", Qt::CaseInsensitive) && !FolderWalk::skips(entry.name);
}

bool liesIn(const Mod& mod, const QString& file, QStringView subfolder)
{
    return QStringView(file).sliced(mod.folder.size() + 1).startsWith(subfolder, Qt::CaseInsensitive);
}

QString idFromFolder(const QString& folder)
{
    QString id = fileName(folder).normalized(QString::NormalizationForm_C);
    std::ranges::replace_if(id, std::not_fn(ulmod::isIdCharacter), QChar(u'_'));
    return id;
}

void readContract(const Files& files, const QString& path, Mod& mod)
{
    const auto source = files.readText(path);
    if (!source)
        mod.report(u"bad-contract"_s, Severity::Error, {path}, source.error());
    Contract contract = source ? ulmod::readContract(*source, mod.diagnostics) : ulmod::unusableContract(path);
    const auto twin = std::ranges::find(mod.contracts, contract.id, &Contract::id);
    if (twin == mod.contracts.end()) {
        mod.contracts.push_back(std::move(contract));
        return;
    }
    mod.report(
        u"bad-contract"_s, Severity::Error, {twin->file, twin->idRange},
        Tr::tr("'%1' is a second contract with the id '%2'. Remove one of them.").arg(fileName(path), contract.id));
    twin->usable = false;
}

void readManifestFile(const ModFolder& folder, Mod& mod)
{
    for (const FolderEntry& entry : folder.entries) {
        if (!isManifest(entry))
            continue;
        const QString path = folder.path + u'/' + entry.name;
        if (mod.manifest.isEmpty())
            mod.manifest = path;
        else
            mod.report(u"bad-manifest"_s, Severity::Error, {path},
                       Tr::tr("A mod has one manifest, but this one has '%1' and '%2'. Remove one of them.")
                           .arg(fileName(mod.manifest), entry.name));
    }
    if (const auto source = folder.files.readText(mod.manifest))
        ulmod::readManifest(folder, *source, mod);
    else
        mod.report(u"bad-manifest"_s, Severity::Error, {mod.manifest}, source.error());
}

} // namespace

bool UlmodFormat::recognises(const ModFolder& folder) const
{
    return std::ranges::any_of(folder.entries, isManifest);
}

void UlmodFormat::read(const ModFolder& folder, Mod& mod) const
{
    mod.id = idFromFolder(folder.path);
    QStringList defaultScripts;
    for (const QString& file : folder.findFiles({u".lua"_s, u".ulservice"_s}, mod)) {
        if (file.endsWith(u".lua", Qt::CaseInsensitive)) {
            mod.sources.append(file);
            (liesIn(mod, file, u"Scenes/")  ? mod.scenes
             : liesIn(mod, file, u"Tests/") ? mod.tests
                                            : defaultScripts)
                .append(file);
        } else if (liesIn(mod, file, u"Services/")) {
            readContract(folder.files, file, mod);
        }
    }
    readManifestFile(folder, mod);
    if (mod.scripts.isEmpty())
        mod.scripts = defaultScripts;
    if (mod.name.isEmpty())
        mod.name = mod.id;
}

std::optional<TextEdit> UlmodFormat::declare(const Files& files, const Mod& mod, const Dependency& dependency) const
{
    const ulmod::Key key = ulmod::keyFor(dependency);
    const auto source = files.readText(mod.manifest);
    if (key == ulmod::Key::Unknown || !source || mod.manifestFault() || !ulmod::isId(dependency.name))
        return {};
    return ulmod::addToList(*source, key, dependency.text());
}

} // namespace mortise
