function init() print("afloat at", Services.tides.level()) end
