Outcomes = { service = {} }

--- The results that can happen, sorted, since the order of `pairs` differs from run to run.
---@param weights table<string, number>
---@return string[] results
---@return number total
local function possible(weights)
  local results, total = {}, 0.0
  for result, weight in pairs(weights) do
    local usable = type(result) == "string" and type(weight) == "number" and weight >= 0
    if not usable then
      error("the weight of " .. tostring(result) .. " must have a name, and be a number that is not negative", 0)
    elseif weight > 0 then
      results[#results + 1] = result
    end
  end
  table.sort(results)
  for _, result in ipairs(results) do
    total = total + weights[result]
  end
  if total == 0 or total == math.huge then
    error("the weights must add up to a finite number above 0", 0)
  end
  return results, total
end

---@param name string
---@param weights table<string, number>
---@return string
function Outcomes.service.roll(name, weights)
  local results, total = possible(weights)
  local left = Services.random.number("outcomes." .. name) * total
  for _, result in ipairs(results) do
    left = left - weights[result]
    if left < 0 then
      return result
    end
  end
  return results[#results]
end

---@param weights table<string, number>
---@return table<string, number>
function Outcomes.service.odds(weights)
  local _, total = possible(weights)
  local odds = {}
  for result, weight in pairs(weights) do
    odds[result] = weight / total
  end
  return odds
end
