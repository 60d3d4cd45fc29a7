---@meta
-- Where a mod's standard library differs from Lua 5.4's. It has no io, package, dofile or loadfile.
-- Of debug it has only traceback, and of os only time, date and clock, which are simulated.

---Writes a record.
---@param ... any
function print(...) end

---Runs a file of this mod, unless it has run already, and returns its value.
---@param name ModulePath Such as `"lib.util"` for `lib/util.lua`.
---@return any
function require(name) end
