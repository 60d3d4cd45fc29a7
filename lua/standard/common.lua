---@meta
-- The part of Lua's library that every game has.

_VERSION = nil
function assert(value, message) end
function collectgarbage(option) end
function error(message, level) end
function getmetatable(value) end
function ipairs(list) end
function load(chunk, name, mode, env) end
function next(table, key) end
function pairs(table) end
function print(...) end
function rawequal(a, b) end
function rawget(table, key) end
function rawset(table, key, value) end
function select(index, ...) end
function setmetatable(table, metatable) end
function tonumber(value, base) end
function tostring(value) end
function type(value) end

---Calls `f`. Gives true and its results, or false and its error.
---@param f Callee
function pcall(f, ...) end

---Like `pcall`, but an error passes through `handler` first.
---@param f Callee
function xpcall(f, handler, ...) end

---Runs a module once, and gives what it returned.
---@param name ModulePath
function require(name) end

debug = {}
function debug.traceback(message, level) end

math = {}
math.huge = nil
math.pi = nil
function math.abs(x) end
function math.acos(x) end
function math.asin(x) end
function math.atan(y, x) end
function math.ceil(x) end
function math.cos(x) end
function math.deg(x) end
function math.exp(x) end
function math.floor(x) end
function math.fmod(x, y) end
function math.log(x, base) end
function math.max(x, ...) end
function math.min(x, ...) end
function math.modf(x) end
function math.rad(x) end
function math.random(m, n) end
function math.randomseed(seed) end
function math.sin(x) end
function math.sqrt(x) end
function math.tan(x) end

string = {}
function string.byte(text, from, to) end
function string.char(...) end
function string.find(text, pattern, from, plain) end
function string.format(format, ...) end
function string.gmatch(text, pattern) end
function string.gsub(text, pattern, replacement, most) end
function string.len(text) end
function string.lower(text) end
function string.match(text, pattern, from) end
function string.rep(text, count, separator) end
function string.reverse(text) end
function string.sub(text, from, to) end
function string.upper(text) end

table = {}
function table.concat(list, separator, from, to) end
function table.insert(list, ...) end
function table.remove(list, position) end
function table.sort(list, less) end
