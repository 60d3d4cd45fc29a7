---@meta
-- Luanti's other globals, and what it adds to Lua's own tables.

---What separates the folders of a path on this system.
DIR_DELIM = nil

---The kind of Lua state, which is "game" for a server's mods.
INIT = nil

---The name of the operating system.
PLATFORM = nil

---A value as readable text.
---@return string
function dump(value, indent) end

---A value as a list of assignments, which copes with cycles.
---@return string
function dump2(value, name) end

---A stack of items, from a name, a table or another stack.
function ItemStack(item) end

---An index of boxes that finds those around a position.
function AreaStore(type) end

---A generator of 32-bit random numbers.
function PcgRandom(seed, sequence) end

---A generator of 16-bit random numbers.
function PseudoRandom(seed) end

---A source of random bytes from the operating system.
function SecureRandom() end

---Noise that is sampled point by point.
function ValueNoise(parameters) end

---Noise that is sampled for a whole area.
function ValueNoiseMap(parameters, size) end

PerlinNoise = ValueNoise
PerlinNoiseMap = ValueNoiseMap

---Iterates over what a line hits.
function Raycast(from, to, objects, liquids, pointabilities) end

---The settings in a file.
function Settings(path) end

---Reads and writes many nodes at once.
function VoxelManip(from, to) end

---Converts between positions and the indices of a `VoxelManip`'s data.
VoxelArea = {}

vector = {}
function vector.abs(v) end
function vector.add(v, x) end
function vector.angle(v1, v2) end
function vector.apply(v, func, ...) end
function vector.ceil(v) end
function vector.check(v) end
function vector.combine(v, w, func) end
function vector.copy(v) end
function vector.cross(v1, v2) end
function vector.dir_to_rotation(direction, up) end
function vector.direction(p1, p2) end
function vector.distance(p1, p2) end
function vector.divide(v, s) end
function vector.dot(v1, v2) end
function vector.equals(v1, v2) end
function vector.floor(v) end
function vector.from_string(s, init) end
function vector.in_area(pos, min, max) end
function vector.length(v) end
function vector.multiply(v, s) end
function vector.new(x, y, z) end
function vector.normalize(v) end
function vector.offset(v, x, y, z) end
function vector.random_direction() end
function vector.random_in_area(min, max) end
function vector.rotate(v, r) end
function vector.rotate_around_axis(v1, v2, a) end
function vector.round(v) end
function vector.sign(v, tolerance) end
function vector.sort(v1, v2) end
function vector.subtract(v, x) end
function vector.to_string(v) end
function vector.zero() end

---Vectors with an x and a y.
vector2 = {}
function vector2.abs(v) end
function vector2.add(a, b) end
function vector2.angle(a, b) end
function vector2.apply(v, func, ...) end
function vector2.ceil(v) end
function vector2.check(v) end
function vector2.combine(a, b, func) end
function vector2.copy(v) end
function vector2.direction(pos1, pos2) end
function vector2.distance(a, b) end
function vector2.divide(a, b) end
function vector2.dot(a, b) end
function vector2.equals(a, b) end
function vector2.floor(v) end
function vector2.from_angle(angle) end
function vector2.from_string(s, init) end
function vector2.in_area(pos, min, max) end
function vector2.length(v) end
function vector2.multiply(a, b) end
function vector2.new(x, y) end
function vector2.normalize(v) end
function vector2.offset(v, x, y) end
function vector2.random_direction() end
function vector2.rotate(v, angle) end
function vector2.round(v) end
function vector2.sign(v, tolerance) end
function vector2.sort(a, b) end
function vector2.subtract(a, b) end
function vector2.to_angle(v) end
function vector2.to_string(v) end
function vector2.zero() end
function math.factorial(x) end
function math.hypot(x, y) end
function math.isfinite(x) end
function math.round(x) end
function math.sign(x, tolerance) end
function string.pack(fmt, ...) end
function string.packsize(fmt) end
function string.split(str, separator, include_empty, max_splits, sep_is_pattern) end
function string.unpack(fmt, s, pos) end
function table.copy(table) end
function table.copy_with_metatables(table) end
function table.indexof(list, val) end
function table.insert_all(table, other_table) end
function table.key_value_swap(t) end
function table.keyof(table, val) end
function table.shuffle(table, from, to, random_func) end

---@deprecated Only Minetest 0.4 has it.
function check_attached_node(pos, node) end

---@deprecated Only Minetest 0.4 has it.
function drop_attached_node(pos) end

---@deprecated Only Minetest 0.4 has it.
function nodeupdate(pos) end

---@deprecated Only Minetest 0.4 has it.
function nodeupdate_single(pos) end

---@deprecated Only Minetest 0.4 has it.
function spawn_falling_node(pos, node) end
