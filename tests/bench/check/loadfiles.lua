-- Compiles each file that the list names, and runs none. It is the yardstick for `mortise check`.
for path in io.lines(arg[1]) do
  loadfile(path)
end
