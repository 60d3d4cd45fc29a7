-- The global `defines`. Its names are those of the game's documentation, which does not promise their values.

---@type boolean
local is_version_1 = ...

local rawset, type = rawset, type

---Numbers the names from 0. "a=4" gives a its number, and the count goes on from there.
---@param names string
---@return table<string, integer>
local function enumeration(names)
  local values, value = {}, 0
  for name, given in names:gmatch("([%w_-]+)=?(%d*)") do
    value = tonumber(given) or value
    values[name], value = value, value + 1
  end
  return values
end

---For the long lists that only the running game has a use for: each name gets a number when it is first read.
---@param values table<string, integer>?
---@return table<string, integer>
local function open_ended(values)
  local last = 1000
  return setmetatable(values or {}, {
    __index = function(known, name)
      if type(name) == "string" then
        last = last + 1
        return rawset(known, name, last)[name]
      end
    end,
  })
end

local defines = {
  build_check_type = enumeration("script manual script_ghost manual_ghost blueprint_ghost ghost_revive"),
  build_mode = enumeration("normal forced superforced"),
  chunk_generated_status = enumeration([[
    nothing custom_tiles=10 basic_tiles=20 corrected_tiles=30 tiles=40 entities=50]]),
  command = enumeration("attack=1 go_to_location compound group attack_area wander build_base flee stop"),
  compound_command = enumeration("logical_and logical_or return_last"),
  constant = { default_icon_size = 64 },
  controllers = enumeration("ghost character god editor=4 spectator cutscene remote"),
  default_icon_size = 64,
  difficulty = enumeration("easy normal hard"),
  direction = enumeration(is_version_1 and "north northeast east southeast south southwest west northwest" or [[
    north northnortheast northeast eastnortheast east eastsoutheast southeast southsoutheast
    south southsouthwest southwest westsouthwest west westnorthwest northwest northnorthwest]]),
  distraction = enumeration("none by_enemy by_anything=3 by_damage"),
  entity_status_diode = enumeration("green red yellow"),
  input_method = enumeration("keyboard_and_mouse game_controller"),
  inventory = open_ended(enumeration([[
    fuel=1 burnt_result=6 chest=1 logistic_container_trash cargo_wagon=1 item_main=1 turret_ammo=1 beacon_modules=1
    character_main=1 character_guns=3 character_ammo character_armor character_vehicle=7 character_trash
    crafter_input=2 crafter_output crafter_modules crafter_trash=8 furnace_source=2 furnace_result furnace_modules
    assembling_machine_input=2 assembling_machine_output assembling_machine_modules lab_input=2 lab_modules
    rocket_silo_input=2 rocket_silo_output rocket_silo_modules mining_drill_modules=2 roboport_robot=1
    roboport_material robot_cargo=1 robot_repair car_trunk=2 car_ammo car_trash spider_trunk=2 spider_ammo spider_trash
    hub_main=1 hub_trash cargo_landing_pad_main=1 cargo_landing_pad_trash]])),
  logistic_mode = enumeration("none active_provider storage requester passive_provider buffer"),
  mouse_button_type = enumeration("none=1 left right=4 middle=8"),
  rail_connection_direction = enumeration("left straight right none"),
  rail_direction = enumeration("front back"),
  rail_layer = enumeration("ground elevated"),
  relative_gui_position = enumeration("top bottom left right"),
  riding = {
    acceleration = enumeration("nothing accelerating braking reversing"),
    direction = enumeration("left straight right"),
  },
  shooting = enumeration("not_shooting shooting_enemies shooting_selected"),
  wire_connector_id = enumeration([[
    circuit_red=1 circuit_green combinator_input_red=1 combinator_input_green combinator_output_red
    combinator_output_green pole_copper power_switch_left_copper=5 power_switch_right_copper]]),
  wire_type = enumeration("copper=1 red green"),
}

for path in ([[alert_type behavior_result cargo_destination chain_signal_state circuit_condition_index
  circuit_connector_id control_behavior.type control_behavior.cargo_landing_pad.exclusive_mode
  control_behavior.inserter.hand_read_mode control_behavior.inserter.circuit_mode_of_operation
  control_behavior.lamp.color_mode control_behavior.logistic_container.exclusive_mode
  control_behavior.logistic_container.circuit_mode_of_operation control_behavior.mining_drill.resource_read_mode
  control_behavior.roboport.read_items_mode control_behavior.rocket_silo.read_mode
  control_behavior.transport_belt.content_read_mode deconstruction_item.entity_filter_mode
  deconstruction_item.tile_filter_mode deconstruction_item.tile_selection_mode difficulty_settings.recipe_difficulty
  difficulty_settings.technology_difficulty disconnect_reason electric_interface_mode entity_status events
  flow_precision_index game_controller_interaction group_state gui_type input_action logistic_group_type
  logistic_member_index logistic_section_type moving_state print_skip print_sound relative_gui_type render_mode
  rich_text_setting robot_order_type rocket_silo_status segmented_unit_activity_mode segmented_unit_ai_state
  selection_mode signal_state space_platform_state target_type train_state transport_line wire_connection_id
  wire_origin]]):gmatch("%S+") do
  local group = defines
  for name in path:gmatch("([^.]+)%.") do
    group[name] = group[name] or {}
    group = group[name]
  end
  group[path:match("[^.]+$")] = open_ended()
end

---The types of prototype that share their names, by the class that they derive from.
local classes = {
  achievement = [[achievement build-entity-achievement change-surface-achievement combat-robot-count-achievement
    complete-objective-achievement construct-with-robots-achievement create-platform-achievement
    deconstruct-with-robots-achievement deliver-by-robots-achievement deplete-resource-achievement
    destroy-cliff-achievement dont-build-entity-achievement dont-craft-manually-achievement
    dont-kill-manually-achievement dont-research-before-researching-achievement
    dont-use-entity-in-energy-production-achievement equip-armor-achievement group-attack-achievement
    kill-achievement module-transfer-achievement place-equipment-achievement player-damaged-achievement
    produce-achievement produce-per-hour-achievement research-achievement research-with-science-pack-achievement
    shoot-achievement space-connection-distance-traveled-achievement train-path-achievement
    use-entity-in-energy-production-achievement use-item-achievement]],
  ["active-trigger"] = "chain-active-trigger delayed-active-trigger",
  decorative = "optimized-decorative",
  entity = [[accumulator agricultural-tower ammo-turret arithmetic-combinator arrow artillery-flare
    artillery-projectile artillery-turret artillery-wagon assembling-machine asteroid asteroid-collector beacon beam
    boiler burner-generator capture-robot car cargo-bay cargo-landing-pad cargo-pod cargo-wagon character
    character-corpse cliff combat-robot constant-combinator construction-robot container corpse curved-rail-a
    curved-rail-b decider-combinator deconstructible-tile-proxy display-panel electric-energy-interface electric-pole
    electric-turret elevated-curved-rail-a elevated-curved-rail-b elevated-half-diagonal-rail elevated-straight-rail
    entity-ghost explosion fire fish fluid-turret fluid-wagon furnace fusion-generator fusion-reactor gate generator
    half-diagonal-rail heat-interface heat-pipe highlight-box infinity-cargo-wagon infinity-container infinity-pipe
    inserter item-entity item-request-proxy lab lamp land-mine lane-splitter legacy-curved-rail legacy-straight-rail
    lightning lightning-attractor linked-belt linked-container loader loader-1x1 locomotive logistic-container
    logistic-robot market mining-drill offshore-pump particle-source pipe pipe-to-ground plant player-port
    power-switch programmable-speaker projectile proxy-container pump radar rail-chain-signal rail-ramp rail-remnants
    rail-signal rail-support reactor resource roboport rocket-silo rocket-silo-rocket rocket-silo-rocket-shadow
    segment segmented-unit selector-combinator simple-entity simple-entity-with-force simple-entity-with-owner
    smoke-with-trigger solar-panel space-platform-hub speech-bubble spider-leg spider-unit spider-vehicle splitter
    sticker storage-tank straight-rail stream temporary-container thruster tile-ghost train-stop transport-belt tree
    turret underground-belt unit unit-spawner valve wall]],
  equipment = [[active-defense-equipment battery-equipment belt-immunity-equipment
    electric-energy-interface-equipment energy-shield-equipment equipment-ghost generator-equipment
    inventory-bonus-equipment movement-bonus-equipment night-vision-equipment roboport-equipment
    solar-panel-equipment]],
  item = [[ammo armor blueprint blueprint-book capsule copy-paste-tool deconstruction-item gun item
    item-with-entity-data item-with-inventory item-with-label item-with-tags module rail-planner repair-tool
    selection-tool space-platform-starter-pack spidertron-remote tool upgrade-item]],
  particle = "optimized-particle",
  ["space-location"] = "planet space-location",
}

local lone_types = [[airborne-pollutant ambient-sound ammo-category animation asteroid-chunk autoplace-control
  burner-usage collision-layer custom-event custom-input damage-type deliver-category deliver-impact-combination
  editor-controller equipment-category equipment-grid fluid font fuel-category god-controller gui-style
  impact-category item-group item-subgroup map-gen-presets map-settings mod-data module-category mouse-cursor
  noise-expression noise-function procession procession-layer-inheritance-group quality recipe recipe-category
  remote-controller resource-category shortcut sound space-connection spectator-controller sprite surface
  surface-property technology tile tile-effect tips-and-tricks-item tips-and-tricks-item-category trigger-target-type
  trivial-smoke tutorial utility-constants utility-sounds utility-sprites virtual-signal]]

if is_version_1 then
  classes.entity = classes.entity .. " curved-rail flame-thrower-explosion flying-text leaf-particle particle smoke"
  classes.item = classes.item .. " mining-tool"
end

defines.prototypes = {}
for lone in lone_types:gmatch("%S+") do
  defines.prototypes[lone] = { [lone] = 0 }
end
for class, types in pairs(classes) do
  defines.prototypes[class] = {}
  for member in types:gmatch("%S+") do
    defines.prototypes[class][member] = 0
  end
end

return defines
