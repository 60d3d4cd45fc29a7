-- A scene is data. An argument comes from `args`, or from a field that names one of the cast.
return {
  id = "brawl",
  cast = { "loser", "onlooker" },
  effects = {
    { service = "injuries", call = "bruise", who = "loser", args = { severity = 3 } },
    {
      service = "witness",
      call = "record",
      witness = "onlooker",
      actor = "loser",
      args = { deed = "lost a fight" },
      -- The manifest has `witness` under MODULE_USES, so the scene must be able to do without it.
      optional = true,
    },
  },
}
