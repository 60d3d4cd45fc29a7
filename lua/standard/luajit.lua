---@meta
-- What Lua 5.1 and LuaJIT add to the common part, with files.

function getfenv(f) end
function loadstring(text, name) end
function module(name, ...) end
function setfenv(f, env) end
function unpack(list, from, to) end

---Runs a file, and gives what it returned.
---@param path ModulePath
function dofile(path) end

---Compiles a file into a function.
---@param path ModulePath
function loadfile(path) end

function math.atan2(y, x) end
function math.cosh(x) end
function math.frexp(x) end
function math.ldexp(m, e) end
function math.pow(x, y) end
function math.sinh(x) end
function math.tanh(x) end
function math.log10(x) end
function table.getn(list) end
function table.maxn(table) end
function debug.getinfo(f, what) end

coroutine = {}
function coroutine.create(f) end
function coroutine.resume(thread, ...) end
function coroutine.running() end
function coroutine.status(thread) end
function coroutine.wrap(f) end
function coroutine.yield(...) end

os = {}
function os.clock() end
function os.date(format, time) end
function os.time(date) end
function os.difftime(later, earlier) end
function os.getenv(name) end
function os.remove(path) end
function os.rename(from, to) end

io = {}
function io.close(file) end
function io.flush() end
function io.input(file) end
function io.lines(path) end
function io.open(path, mode) end
function io.output(file) end
function io.read(...) end
function io.type(value) end
function io.write(...) end

package = {}

jit = {}

bit = {}
function bit.arshift(x, n) end
function bit.band(...) end
function bit.bnot(x) end
function bit.bor(...) end
function bit.bswap(x) end
function bit.bxor(...) end
function bit.lshift(x, n) end
function bit.rol(x, n) end
function bit.ror(x, n) end
function bit.rshift(x, n) end
function bit.tobit(x) end
function bit.tohex(x, digits) end
