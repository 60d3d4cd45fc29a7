#include "runtime/lua/LuaLanguage.h"

#include "runtime/lua/LuaMod.h"
#include "runtime/lua/LuaVm.h"
#include "runtime/lua/debug/CodeLines.h"
#include "semantics/FactReader.h"

namespace mortise {

LanguageTraits LuaLanguage::languageTraits() const
{
    return {};
}

QStringList LuaLanguage::filesOf(const Mod& mod) const
{
    return lua::runnableFiles(mod);
}

Result<std::unique_ptr<LanguageState>> LuaLanguage::createState(const RunOptions& options) const
{
    auto vm = std::make_unique<lua::LuaVm>(options);
    if (const MaybeFault fault = vm->open())
        return Failure{fault->message};
    return std::unique_ptr<LanguageState>(std::move(vm));
}

int LuaLanguage::breakpointLine(const SourceText& source, int line) const
{
    return semantics::isLuaFile(source.path()) ? lua::lineWithCode(source.text(), line) : 0;
}

} // namespace mortise
