#include "runtime/lua/LuaLanguage.h"

#include "runtime/lua/LuaEngine.h"
#include "runtime/lua/LuaMod.h"

namespace mortise {

LanguageTraits LuaLanguage::languageTraits() const
{
    return {};
}

QStringList LuaLanguage::filesOf(const Mod& mod) const
{
    return lua::runnableFiles(mod);
}

Result<std::unique_ptr<Engine>> LuaLanguage::createEngine(const RunOptions& options) const
{
    auto engine = std::make_unique<lua::LuaEngine>(options);
    if (const MaybeFault fault = engine->open())
        return Failure{fault->message};
    return std::unique_ptr<Engine>(std::move(engine));
}

} // namespace mortise
