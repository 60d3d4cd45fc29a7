#include "extensions/Extensions.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "runner/RunBackend.h"
#include "runtime/lua/LuaLanguage.h"
#include "ulmod/UlmodFormat.h"

#include <PluginIid.h>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

namespace mortise {
namespace {

class RunnableUlmod final : public UlmodFormat, public EmbeddedBackend {};

} // namespace

template <class BuiltIn>
void Extensions::addBuiltIn()
{
    m_objects.push_back(m_builtIn.emplace_back(std::make_unique<BuiltIn>()).get());
}

Extensions::Extensions()
{
    addBuiltIn<RunnableUlmod>();
    addBuiltIn<LuaLanguage>();
    loadPlugins();
}

void Extensions::loadPlugins()
{
    // An object implements an interface once, so a plugin with two languages has a child for each.
    const auto addWithChildren = [this](const QObject* plugin) {
        m_objects.push_back(plugin);
        m_objects.insert(m_objects.end(), plugin->children().begin(), plugin->children().end());
    };
    for (const QFileInfo& file : QDir(installation::pluginFolder()).entryInfoList(QDir::Files, QDir::Name)) {
        if (!QLibrary::isLibrary(file.fileName()))
            continue;
        QPluginLoader loader(file.filePath());
        // The interfaces are C++ classes with no stable ABI, so a plugin's code must not run unless it was built with
        // us.
        const QJsonObject facts = loader.metaData();
        if (!facts.isEmpty() && facts[u"IID"].toString() != u"" MORTISE_PLUGIN_IID)
            m_faults.append(Tr::tr("The plugin '%1' was built for another version of Mortise.").arg(file.fileName()));
        else if (const QObject* plugin = loader.instance())
            addWithChildren(plugin);
        else
            m_faults.append(loader.errorString());
    }
}

WorkspaceSource Extensions::source(const QString& root, const QStringList& libraries) const
{
    WorkspaceSource source{root, libraries, installation::dataPath(u"bundled"_s), all<ModFormat>()};
    std::ranges::stable_sort(source.formats, {}, [](const ModFormat* format) { return format->traits().precedence; });
    return source;
}

} // namespace mortise
