local records = require("lib.records")

Ledger = Ledger or { balances = {}, histories = {} }
Ledger.service = {}

---@param account string
---@return integer
function Ledger.service.balance(account)
  return Ledger.balances[account] or 0
end

---@param from string?
---@param to string?
---@param amount integer
---@param reason string?
---@return boolean moved
local function move(from, to, amount, reason)
  local balance = Ledger.service.balance
  if amount < 1 then
    error("amount must be at least 1", 0)
  elseif from == to then
    error("from and to must be different accounts", 0)
  elseif from and balance(from) < amount then
    return false
  elseif to and balance(to) > math.maxinteger - math.floor(amount) then
    error("the account " .. to .. " cannot hold that much", 0)
  end
  local movement = { from = from, to = to, amount = math.floor(amount), reason = reason, at = Services.time.now() }
  publish("ledger.moved", movement)
  if from then
    Ledger.balances[from] = balance(from) - movement.amount
    records.append(Ledger.histories, from, movement)
  end
  if to then
    Ledger.balances[to] = balance(to) + movement.amount
    records.append(Ledger.histories, to, movement)
  end
  return true
end

Ledger.service.transfer = move

---@param account string
---@param amount integer
---@param reason string?
function Ledger.service.deposit(account, amount, reason)
  move(nil, account, amount, reason)
end

---@param account string
---@param amount integer
---@param reason string?
---@return boolean
function Ledger.service.withdraw(account, amount, reason)
  return move(account, nil, amount, reason)
end

---@param account string
---@return table[]
function Ledger.service.history(account)
  return records.select(Ledger.histories[account])
end
