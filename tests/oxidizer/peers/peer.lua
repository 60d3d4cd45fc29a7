-- A mod that does as its services tell it, like tests/native/mods/peer.cpp. MOD_ID is filled in.

Peer = {}

function init()
  for _, name in ipairs({ "add", "echo", "fail", "ask", "send", "listen", "drop", "trap", "absorb" }) do
    provide("MOD_ID." .. name, "Peer." .. name)
  end
end

function Peer.add(pair) return pair.a + pair.b end
function Peer.echo(value) return value end
function Peer.fail() error("out of order") end

function Peer.ask(order)
  local result
  for _ = 1, order.times or 1 do
    result = call_service(order.name, order.value)
  end
  return result
end

function Peer.send(order)
  local send = order.retained and publish_retained or publish
  for _ = 1, order.times or 1 do
    send(order.name, order.value)
  end
end

function Peer.listen(topic) subscribe(topic, "Peer.on_weather") end
function Peer.drop(topic) unsubscribe(topic, "Peer.on_weather") end
function Peer.trap(topic) subscribe(topic, "Peer.on_trap") end
function Peer.absorb(topic) subscribe(topic, "Peer.on_absorbed") end

function Peer.on_weather(weather) print(weather.kind .. " " .. weather.strength) end
function Peer.on_trap() error("trapped") end
function Peer.on_absorbed() end
