-- Subscribing needs no declaration: if nobody publishes a topic, its handler is never called.

local QUAY = { id = "quay", name = "the quay" }

Gossip = { service = {} }

---@param text string
function Gossip.service.spread(text)
  Services.memory.remember(QUAY, text)
end

---@return string?
function Gossip.service.hottest()
  local strongest = Services.memory.recall(QUAY)[1]
  return strongest and strongest.fact
end

function init()
  subscribe("witness.seen", "Gossip.on_seen")
end

---@param sighting { actor: person, deed: string }
function Gossip.on_seen(sighting)
  Gossip.service.spread(("%s %s with a mermaid"):format(sighting.actor.name, sighting.deed))
end
