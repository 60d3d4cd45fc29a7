Random = Random or { runSeed = math.random(0), streams = {} }
Random.service = {}

--- FNV-1a, from the run's seed.
---@param stream string
---@return integer
local function firstState(stream)
  local hash = Random.runSeed
  for index = 1, #stream do
    hash = (hash ~ stream:byte(index)) * 0x100000001b3
  end
  return hash
end

--- The next 64 bits of a stream, by SplitMix64.
---@param stream string
---@return integer
local function draw(stream)
  local bits = (Random.streams[stream] or firstState(stream)) + 0x9e3779b97f4a7c15
  Random.streams[stream] = bits
  bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
  bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
  return bits ~ (bits >> 31)
end

---@param stream string
---@return number
function Random.service.number(stream)
  return (draw(stream) >> 11) * 0x1p-53
end

---@param stream string
---@param low integer
---@param high integer
---@return integer
function Random.service.int(stream, low, high)
  if low > high then
    error("low must not be above high", 0)
  end
  local span, mask = math.floor(high) - math.floor(low), 0
  while math.ult(mask, span) do
    mask = mask << 1 | 1
  end
  -- Drawing again, where a remainder would do, keeps the values equally likely.
  local offset
  repeat
    offset = draw(stream) & mask
  until not math.ult(span, offset)
  return math.floor(low) + offset
end

---@param stream string
---@param probability number
---@return boolean
function Random.service.chance(stream, probability)
  return Random.service.number(stream) < probability
end

---@param stream string
---@param items any[]
---@return any
function Random.service.pick(stream, items)
  return items[Random.service.int(stream, 1, math.max(#items, 1))]
end

---@param stream string
---@param seed integer
function Random.service.seed(stream, seed)
  Random.streams[stream] = math.floor(seed)
end
