local records = require("lib.records")

Phone = Phone or { books = {}, inboxes = {} }
Phone.service = {}

---@param owner person
---@param contact person
---@return boolean
local function knows(owner, contact)
  local book = Phone.books[owner.id]
  return book ~= nil and book.ids[contact.id] ~= nil
end

---@param owner person
---@param contact person
function Phone.service.addContact(owner, contact)
  if not knows(owner, contact) then
    local book = Phone.books[owner.id] or { ids = {}, contacts = {} }
    Phone.books[owner.id] = book
    book.ids[contact.id] = true
    table.insert(book.contacts, records.mention(contact))
  end
end

---@param owner person
---@return person[]
function Phone.service.contacts(owner)
  local book = Phone.books[owner.id]
  return records.select(book and book.contacts)
end

---@param from person
---@param to person
---@param text string
---@return boolean
function Phone.service.send(from, to, text)
  if not knows(from, to) then
    return false
  end
  local message = { from = records.mention(from), to = records.mention(to), text = text, at = Services.time.now() }
  publish("phone.message", message)
  records.append(Phone.inboxes, to.id, message)
  Phone.service.addContact(to, from)
  return true
end

---@param owner person
---@return table[]
function Phone.service.inbox(owner)
  return records.select(Phone.inboxes[owner.id])
end
