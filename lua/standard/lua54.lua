---@meta
-- What Lua 5.4 adds to the common part, without what reaches the machine.

function rawlen(value) end
function warn(message, ...) end
math.maxinteger = nil
math.mininteger = nil
function math.tointeger(x) end
function math.type(x) end
function math.ult(m, n) end
function string.pack(format, ...) end
function string.packsize(format) end
function string.unpack(format, text, position) end
function table.move(source, from, to, position, target) end
function table.pack(...) end
function table.unpack(list, from, to) end

coroutine = {}
function coroutine.create(f) end
function coroutine.resume(thread, ...) end
function coroutine.running() end
function coroutine.status(thread) end
function coroutine.wrap(f) end
function coroutine.yield(...) end
function coroutine.close(thread) end
function coroutine.isyieldable() end

os = {}
function os.clock() end
function os.date(format, time) end
function os.time(date) end

utf8 = {}
utf8.charpattern = nil
function utf8.char(...) end
function utf8.codepoint(text, from, to) end
function utf8.codes(text) end
function utf8.len(text, from, to) end
function utf8.offset(text, n, from) end
