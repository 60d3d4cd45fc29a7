#include "RhaiLanguage.h"

#include "RhaiFacts.h"
#include "RhaiVm.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QLibrary>

namespace mortise::oxidizer {

const RhaiShim* RhaiLanguage::shim() const
{
    std::call_once(m_loaded, [this] {
        const QString path = installation::pluginFolder() + u"/oxidizer/libmortise_rhai.so"_s;
        const auto* found = reinterpret_cast<const RhaiShim*>(QLibrary::resolve(path, "MORTISE_RHAI"));
        m_shim = found && found->version == RhaiShim::currentVersion ? found : nullptr;
    });
    return m_shim;
}

LanguageTraits RhaiLanguage::languageTraits() const
{
    return {};
}

QStringList RhaiLanguage::filesOf(const Mod& mod) const
{
    const auto isRhai = [&](const QString& script) { return mod.format == &m_format && mod.sources.contains(script); };
    return std::ranges::all_of(mod.scripts, isRhai) && !mod.scripts.isEmpty() ? mod.sources : QStringList();
}

Result<std::unique_ptr<LanguageState>> RhaiLanguage::createState(const RunOptions& options) const
{
    if (!shim()) {
        return Failure{Tr::tr("This Mortise was built without Rhai. To get it, install Rust 1.85 or later, with cargo, "
                              "and run './dev build' again.")};
    }
    return makeRhaiVm(*shim(), m_games.of(options));
}

int RhaiLanguage::breakpointLine(const SourceText& source, int line) const
{
    const mortise_text text{source.text().data(), source.text().size()};
    return readsFile(source.path()) ? int(shim()->lineWithCode(text, uint32_t(line))) : 0;
}

bool RhaiLanguage::readsFile(const QString& path) const
{
    return path.endsWith(u".rhai", Qt::CaseInsensitive) && shim();
}

semantics::FileFacts RhaiLanguage::readFacts(const SourceText& source) const
{
    return readRhaiFacts(*shim(), source);
}

} // namespace mortise::oxidizer
