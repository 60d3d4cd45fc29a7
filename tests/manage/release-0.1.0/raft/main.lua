function init() return Services.tides.level() end
