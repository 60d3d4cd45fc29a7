-- Subscribing needs no declaration: if nobody publishes a topic, its handler is never called.

Gossip = Gossip or {}
Gossip.service = {}

---@param text string
function Gossip.service.spread(text)
  Gossip.newest = text
end

---@return string?
function Gossip.service.latest()
  return Gossip.newest
end

function init()
  subscribe("injuries.hurt", "Gossip.on_hurt")
end

---@param injury { who: { name: string } }
function Gossip.on_hurt(injury)
  Gossip.service.spread(injury.who.name .. " was bitten by a mermaid")
end
