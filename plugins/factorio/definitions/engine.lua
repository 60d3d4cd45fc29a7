---@meta
-- What the engine gives to mods. `@stage` names the stages that have a global: settings, data or control.
-- Without it, all of them do.

---The prototypes that mods have defined so far.
---@stage settings data
data = {}

---Every prototype, by its type and then its name.
data.raw = nil

data.is_demo = nil

---Adds prototypes, or replaces those with the same type and name.
---@param prototypes table[]
function data:extend(prototypes) end

---The version of each enabled mod, by its name.
---@stage settings data
mods = {}

---Which features of the expansion are on.
---@stage settings data
feature_flags = {}

---The values of mod settings. The data stage has only `startup`.
---@stage data control
settings = {}

settings.startup = nil

---@stage control
settings.global = nil

---@stage control
settings.player_default = nil

---@stage control
function settings.get_player_settings(player) end

---The game's constants, such as `defines.events` and `defines.direction`.
defines = {}

defines.build_check_type = nil
defines.build_mode = nil
defines.chunk_generated_status = nil
defines.command = nil
defines.compound_command = nil
defines.constant = nil
defines.controllers = nil
defines.direction = nil
defines.distraction = nil
defines.events = nil
defines.gui_type = nil
defines.input_method = nil
defines.inventory = nil
defines.logistic_member_index = nil
defines.prototypes = nil
defines.relative_gui_position = nil
defines.relative_gui_type = nil
defines.shooting = nil
defines.wire_connector_id = nil

---Conversions and file output that need no running game.
helpers = {}

helpers.game_version = nil
helpers.stage = nil
function helpers.compare_versions(first, second) end
function helpers.decode_string(text) end
function helpers.direction_to_string(direction) end
function helpers.encode_string(text) end
function helpers.evaluate_expression(expression, variables) end
function helpers.json_to_table(json) end
function helpers.remove_path(path) end
function helpers.table_to_json(data) end
function helpers.write_file(filename, data, append, for_player) end

---Turns values into Lua source.
serpent = {}

function serpent.block(value, options) end
function serpent.dump(value, options) end
function serpent.line(value, options) end
function serpent.load(text, options) end

---The helpers of `core`, which `require("util")` loads.
util = {}

-- The units that it sets: weights in grams, times in ticks and lengths in tiles.
gram, grams, kg, tons = 1, 1, 1000, 1000000
second, minute, hour = 60, 3600, 216000
meter, kilometer = 1, 1000

---Writes a line to the game's log file.
function log(message) end

---Writes a localised string to standard output.
function localised_print(message) end

---How many keys a table has.
---@param table table
---@return integer
function table_size(table) end

---A copy of a value, and of all the tables in it.
function table.deepcopy(value) end

---Whether two tables have equal contents.
---@return boolean
function table.compare(a, b) end

---The running game. It is nil while `control.lua` loads, and in `on_load`.
---@stage control
game = {}

game.connected_players = nil
game.difficulty_settings = nil
game.forces = nil
game.map_settings = nil
game.permissions = nil
game.planets = nil
game.player = nil
game.players = nil
game.simulation = nil
game.speed = nil
game.surfaces = nil
game.tick = nil
game.tick_paused = nil
game.ticks_played = nil
function game.auto_save(name) end
function game.create_force(force) end
function game.create_inventory(size) end
function game.create_random_generator(seed) end
function game.create_surface(name, settings) end
function game.delete_surface(surface) end
function game.get_entity_by_tag(tag) end
function game.get_player(player) end
function game.get_surface(surface) end
function game.is_demo() end
function game.is_multiplayer() end
function game.merge_forces(source, destination) end
function game.play_sound(options) end
function game.print(message, settings) end
function game.regenerate_entity(entities) end
function game.reload_mods() end
function game.reload_script() end
function game.remove_offline_players(players) end
function game.reset_game_state() end
function game.server_save(name) end
function game.set_game_state(options) end
function game.set_lose_ending_info(options) end
function game.set_win_ending_info(options) end
function game.show_message_dialog(options) end
function game.take_screenshot(options) end

---The mod's data that is saved with the game.
---@stage control
storage = {}

---What `storage` was called before Factorio 2.0.
---@stage control
global = {}

---The finished prototypes, for reading.
---@stage control
prototypes = {}

---Draws shapes, text and sprites in the world.
---@stage control
rendering = {}

---Answers the remote console.
---@stage control
rcon = {}

---The console commands that mods add.
---@stage control
commands = {}

---Registers the mod's event handlers.
---@stage control
script = {}

---Calls between mods, each of which has a Lua state of its own.
---@stage control
remote = {}

function rcon.print(message) end

---Adds a command that players type after a slash.
---@param name string
---@param handler function
function commands.add_command(name, help, handler) end

function commands.remove_command(name) end

---The version of each enabled mod, by its name.
script.active_mods = nil

script.mod_name = nil
script.feature_flags = nil

---Runs when the mod is first added to a game.
---@param handler function
function script.on_init(handler) end

---Runs when a saved game that has the mod is loaded. It must not change `storage`.
---@param handler function
function script.on_load(handler) end

---Runs when the game's version, a mod or a startup setting has changed.
---@param handler function
function script.on_configuration_changed(handler) end

---Sets the mod's one handler for an event, or for each of a list. Nil removes it.
---@param handler function?
---@param filters? table
function script.on_event(event, handler, filters) end

---Sets a handler that runs every so many ticks.
---@param handler function?
function script.on_nth_tick(tick, handler) end

function script.generate_event_name() end
function script.get_event_handler(event) end
function script.raise_event(event, data) end
function script.register_metatable(name, metatable) end
function script.register_on_object_destroyed(object) end
function script.set_event_filter(event, filters) end

---For each interface, a table whose keys are its functions.
remote.interfaces = nil

---Offers functions to other mods.
---@param name ServiceId
---@param functions table
function remote.add_interface(name, functions) end

---Withdraws an interface.
---@param name ServiceId
---@return boolean
function remote.remove_interface(name) end

---Calls another mod's function. Arguments and results are copied.
---@param interface ServiceId
---@param name FunctionName
function remote.call(interface, name, ...) end
