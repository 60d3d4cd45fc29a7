local headlines = {}

---@param catch { fish: string, crates: integer, coins: integer }
---@return string
function headlines.catch(catch)
  return ("%d crates of %s fetch %d coins"):format(catch.crates, catch.fish, catch.coins)
end

---@param place string
---@return string
function headlines.lightning(place)
  return "Lightning strikes " .. place
end

---@param text string?
---@return string
function headlines.rumour(text)
  return text and "They say that " .. text or "Nobody is talking"
end

return headlines
