function init() publish("gull.cry", { loud = true }) end
