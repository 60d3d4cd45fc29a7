#include "base/Text.h"
#include "base/Tr.h"
#include "host/LibraryLoader.h"

#include <PluginIid.h>
#include <QObject>

namespace mortise::native {
namespace {

/// A library with the interface of mortise/abi.h.
class AbiBuild : public Build {
public:
    explicit AbiBuild(const mortise_mod& callbacks) : m_callbacks(callbacks) {}
    ~AbiBuild() override { invoke(m_callbacks.destroy); }

    void init(Bridge& bridge) override { m_state = m_callbacks.init(&bridge); }
    void loaded() override { invoke(m_callbacks.loaded); }
    void frame(double t, double dt) override { invoke(m_callbacks.frame, t, dt); }
    void unload() override { invoke(m_callbacks.unload); }

private:
    template <class... Arguments>
    void invoke(void (*callback)(void*, Arguments...), Arguments... arguments)
    {
        if (callback && m_state)
            callback(*m_state, arguments...);
    }

    const mortise_mod& m_callbacks;
    /// Nothing before `init`, which may well give null.
    std::optional<void*> m_state;
};

Result<std::unique_ptr<Build>> readBuild(PrivateLibrary& library)
{
    const auto entry = library.find<decltype(mortise_mod_entry)>("mortise_mod_entry");
    const mortise_mod* callbacks = entry ? entry() : nullptr;
    if (!callbacks)
        return Failure{Tr::tr("It does not export mortise_mod_entry. In C++, MORTISE_MOD defines that.")};
    if (callbacks->abi_version < 1 || callbacks->abi_version > MORTISE_ABI_VERSION) {
        return Failure{Tr::tr("It was built for version %1 of the native interface, and this Mortise has version %2.")
                           .arg(QString::number(callbacks->abi_version), QString::number(MORTISE_ABI_VERSION))};
    }
    if (!callbacks->init)
        return Failure{Tr::tr("Its mortise_mod has no init.")};
    return std::unique_ptr<Build>(std::make_unique<AbiBuild>(*callbacks));
}

} // namespace

/// Runs the library that a `.ulmod` manifest names. Other formats have interfaces of their own.
class NativePlugin : public QObject, public ModLanguage {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID)
    Q_INTERFACES(mortise::ModLanguage)

public:
    LanguageTraits languageTraits() const override { return {.isScript = false}; }

    QStringList filesOf(const Mod& mod) const override
    {
        if (mod.nativeLibrary.isEmpty() || mod.format->traits().id != u"ulmod")
            return {};
        return {mod.nativeLibrary};
    }

    Result<std::unique_ptr<LanguageState>> createState(const RunOptions&) const override
    {
        return makeLibraryLoader(readBuild);
    }
};

} // namespace mortise::native

#include "NativePlugin.moc"
