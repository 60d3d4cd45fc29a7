Tides = {}
function Tides.level() return 2 end
