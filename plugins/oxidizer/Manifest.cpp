#include "Manifest.h"

#include "TomlFile.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/Scripts.h"
#include "model/Spelling.h"

namespace mortise::oxidizer {
namespace {

/// Oxidizer passes over what it does not understand, so that is a warning here, and the mod loads as it would there.
class ManifestReader {
public:
    ManifestReader(const ModFolder& folder, const TomlFile& file, Mod& mod) : m_folder(folder), m_file(file), m_mod(mod)
    {
    }

    void read()
    {
        const toml::table& root = m_file.root;
        m_mod.name = toQString(root["name"].value_or(std::string_view()));
        m_mod.author = toQString(root["author"].value_or(std::string_view()));
        m_mod.description = toQString(root["description"].value_or(std::string_view()));
        warnOfNearMisses(root, {u"oxidizer"_s});
        const toml::table* table = root["oxidizer"].as_table();
        if (!table)
            return;
        warnOfNearMisses(*table,
                         {u"script"_s, u"scripts"_s, u"dll"_s, u"version"_s, u"dependencies"_s, u"load_after"_s});

        m_mod.version = Version(string(table->get("version")).value_or(QString()));
        if (const auto library = string(table->get("dll")))
            m_mod.nativeLibrary = m_folder.nativeLibrary(*library);
        readScripts(*table);
        for (const toml::node& entry : list(table->get("dependencies")))
            readDependency(entry);
        for (const toml::node& entry : list(table->get("load_after")))
            addDependency(&entry, Dependency::Need::Optional, {});
    }

private:
    Location locate(const toml::source_region& region) const { return m_file.source.locate(m_file.span(region)); }

    void warn(const toml::source_region& region, const QString& message)
    {
        m_mod.report(u"unknown-key"_s, Severity::Warning, locate(region), message);
    }

    void warnOfNearMisses(const toml::table& table, const QStringList& known)
    {
        for (const auto& [key, value] : table) {
            const QString written = toQString(key.str());
            const QString meant = known.contains(written) ? QString() : nearMatch(written, known);
            if (!meant.isEmpty())
                warn(key.source(),
                     Tr::tr("'%1' is not a known key, so it has no effect.").arg(written) + didYouMean(meant));
        }
    }

    std::optional<QString> string(const toml::node* node)
    {
        if (node && node->is_string())
            return toQString(node->as_string()->get());
        if (node)
            warn(node->source(), Tr::tr("This has no effect, since it is not a string. Put it in quotes."));
        return {};
    }

    const toml::array& list(const toml::node* node)
    {
        if (node && node->is_array())
            return *node->as_array();
        if (node)
            warn(node->source(), Tr::tr("This has no effect, since it is not a list. Put it in square brackets."));
        return m_emptyList;
    }

    void readScripts(const toml::table& table)
    {
        if (!table["script"].is_string() && table.contains("scripts"))
            warn(table.get("scripts")->source(), Tr::tr("These do not run until 'script' names the mod's main file."));
        if (!string(table.get("script")))
            return;
        m_mod.sources = m_folder.findFiles({u".rhai"_s}, m_mod);
        // Definition files are for editors, and in another language.
        m_mod.sources.removeIf([](const QString& path) { return path.endsWith(u".d.rhai", Qt::CaseInsensitive); });
        addScript(*table.get("script"));
        for (const toml::node& entry : list(table.get("scripts")))
            addScript(entry);
    }

    void addScript(const toml::node& node)
    {
        const std::optional<QString> written = string(&node);
        if (!written)
            return;
        if (const Result<QString> path = findScript(m_mod, *written))
            m_mod.scripts.append(*path);
        else
            m_mod.report(u"bad-manifest"_s, Severity::Error, locate(node.source()), path.error());
    }

    void readDependency(const toml::node& entry)
    {
        using Need = Dependency::Need;
        const toml::table* table = entry.as_table();
        if (!table)
            return addDependency(&entry, Need::Required, {});
        warnOfNearMisses(*table, {u"id"_s, u"optional"_s, u"min"_s, u"max"_s});
        if (!table->contains("id"))
            return warn(entry.source(), Tr::tr("This dependency has no effect, since it has no 'id'."));
        const toml::node* optional = table->get("optional");
        if (optional && !optional->is_boolean())
            warn(optional->source(), Tr::tr("This has no effect, since it is not true or false without quotes."));
        std::vector<Bound> bounds;
        for (const auto& [key, op] : {std::pair("min", Bound::Op::AtLeast), std::pair("max", Bound::Op::AtMost)}) {
            if (const auto version = string(table->get(key)))
                bounds.push_back({op, Version(*version)});
        }
        const bool isOptional = optional && optional->value_exact<bool>().value_or(false);
        addDependency(table->get("id"), isOptional ? Need::Optional : Need::Required, std::move(bounds));
    }

    void addDependency(const toml::node* id, Dependency::Need need, std::vector<Bound> bounds)
    {
        if (const auto name = string(id)) {
            m_mod.dependencies.push_back(
                {.need = need, .name = *name, .bounds = std::move(bounds), .location = locate(id->source())});
        }
    }

    const ModFolder& m_folder;
    const TomlFile& m_file;
    Mod& m_mod;
    const toml::array m_emptyList;
};

} // namespace

void readManifest(const ModFolder& folder, Mod& mod)
{
    mod.id = fileName(folder.path);
    mod.manifest = spelling::gameFile(folder, manifestName, mod);
    const auto source = folder.files.readText(mod.manifest);
    if (!source)
        return mod.report(u"bad-manifest"_s, Severity::Error, {mod.manifest}, source.error());
    const TomlFile file(*source);
    if (!file.fault.isEmpty()) {
        return mod.report(u"bad-manifest"_s, Severity::Error, source->locate(file.faultSpan),
                          Tr::tr("mod.toml cannot be read. %1").arg(file.fault));
    }
    ManifestReader(folder, file, mod).read();
}

} // namespace mortise::oxidizer
