-- Runs the files that are named, in order and with shared globals, as an engine without services would.
Game = {
  isModEnabled = function()
    return true
  end,
}

for _, path in ipairs(arg) do
  dofile(path)
end
