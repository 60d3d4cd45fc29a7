---@meta
-- What Lua 5.2 adds to the common part, without coroutines and what reaches the machine.

function loadstring(text, name) end
function rawlen(value) end
function unpack(list, from, to) end
function math.atan2(y, x) end
function math.cosh(x) end
function math.frexp(x) end
function math.ldexp(m, e) end
function math.pow(x, y) end
function math.sinh(x) end
function math.tanh(x) end
function table.pack(...) end
function table.unpack(list, from, to) end
function debug.getinfo(f, what) end

package = {}
package.loaded = nil

bit32 = {}
function bit32.arshift(x, n) end
function bit32.band(...) end
function bit32.bnot(x) end
function bit32.bor(...) end
function bit32.btest(...) end
function bit32.bxor(...) end
function bit32.extract(x, field, width) end
function bit32.lrotate(x, n) end
function bit32.lshift(x, n) end
function bit32.replace(x, value, field, width) end
function bit32.rrotate(x, n) end
function bit32.rshift(x, n) end
