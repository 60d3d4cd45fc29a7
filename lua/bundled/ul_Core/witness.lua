local records = require("lib.records")

Witness = Witness or { byWitness = {}, byActor = {} }
Witness.service = {}

---@param witness person
---@param actor person
---@param deed string
function Witness.service.record(witness, actor, deed)
  local sighting = { witness = records.mention(witness), actor = records.mention(actor), deed = deed }
  sighting.at = Services.time.now()
  publish("witness.seen", sighting)
  records.append(Witness.byWitness, witness.id, sighting)
  records.append(Witness.byActor, actor.id, sighting)
end

---@param witness person
---@return table[]
function Witness.service.seenBy(witness)
  return records.select(Witness.byWitness[witness.id])
end

---@param actor person
---@param deed string?
---@return person[]
function Witness.service.whoSaw(actor, deed)
  local witnesses, listed = Json.array(), {}
  for _, sighting in ipairs(Witness.byActor[actor.id] or {}) do
    if (not deed or sighting.deed == deed) and not listed[sighting.witness.id] then
      listed[sighting.witness.id] = true
      witnesses[#witnesses + 1] = records.copy(sighting.witness)
    end
  end
  return witnesses
end
