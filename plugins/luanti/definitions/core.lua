---@meta
-- The engine's own table, as a server's mods see it.

core = {}

---The older name of `core`.
minetest = core

core.CONTENT_AIR = nil
core.CONTENT_IGNORE = nil
core.CONTENT_UNKNOWN = nil
core.EMERGE_CANCELLED = nil
core.EMERGE_ERRORED = nil
core.EMERGE_FROM_DISK = nil
core.EMERGE_FROM_MEMORY = nil
core.EMERGE_GENERATED = nil
core.LIGHT_MAX = nil
core.MAP_BLOCKSIZE = nil
core.PLAYER_MAX_BREATH_DEFAULT = nil
core.PLAYER_MAX_HP_DEFAULT = nil

---Spawns an entity. Gives its object, or nil.
---@param pos table
---@param name string
---@param staticdata? string
function core.add_entity(pos, name, staticdata) end

---Drops an item into the world.
---@param pos table
function core.add_item(pos, item) end

function core.add_node(pos, node) end
function core.add_node_level(pos, level) end
function core.add_particle(particle_definition) end
function core.add_particlespawner(particlespawner_definition) end

---Calls `callback` later. The result has a `cancel` method.
---@param seconds number
---@param callback Callee
function core.after(seconds, callback, ...) end

function core.are_keycodes_equal(k1, k2) end
core.assert_same = nil
function core.async_event_handler(jobid, retval) end
core.async_jobs = nil
core.auth = nil
function core.auth_reload() end
function core.ban_player(name) end
core.builtin_auth_handler = nil
function core.bulk_set_node(options, node) end
function core.bulk_swap_node(options, node) end
function core.calculate_knockback(player, hitter, time_from_last_punch, tool_capabilities, dir, distance, damage) end
function core.cancel_shutdown_requests() end
function core.change_player_privs(name, changes) end

---Shows a message to every player.
---@param text string
function core.chat_send_all(text) end

---Shows a message to one player.
---@param name string
---@param text string
function core.chat_send_player(name, text) end

core.chatcommands = nil
function core.check_for_falling(pos) end
function core.check_password_entry(name, entry, password) end
function core.check_player_privs(player_or_name, ...) end
function core.check_single_for_falling(pos) end
function core.clear_craft(recipe) end
function core.clear_objects(options) end
function core.clear_registered_biomes() end
function core.clear_registered_decorations() end
function core.clear_registered_ores() end
function core.clear_registered_schematics() end
function core.close_formspec(playername, formname) end
function core.colorize(color, message) end
function core.colorspec_to_bytes(colorspec) end
function core.colorspec_to_colorstring(colorspec) end
function core.colorspec_to_table(colorspec) end
function core.compare_block_status(pos, condition) end
function core.compress(data, method, ...) end
function core.cpdir(source, destination) end
function core.craft_predict(itemstack, player, old_craft_list, craft_inv) end
core.craftitemdef_default = nil
function core.create_detached_inventory(name, callbacks, player_name) end
core.create_detached_inventory_raw = nil
function core.create_schematic(p1, p2, probability_list, filename, slice_prob_list) end
function core.debug(...) end
function core.decode_base64(string) end
function core.decompress(compressed_data, method, ...) end
function core.delete_area(pos1, pos2) end
function core.delete_particlespawner(id, player) end

---The value that `core.serialize` wrote.
---@param text string
---@param safe? boolean
function core.deserialize(text, safe) end

core.detached_inventories = nil
function core.dig_node(pos, digger) end
function core.dir_to_facedir(dir, is6d) end
function core.dir_to_fourdir(dir) end
function core.dir_to_wallmounted(dir) end
function core.dir_to_yaw(dir) end
function core.disconnect_player(name, reason, reconnect) end
function core.do_item_eat(hp_change, replace_with_item, itemstack, user, pointed_thing) end
function core.dynamic_add_media(options, callback) end
core.dynamic_media_callbacks = nil
function core.emerge_area(pos1, pos2, callback, param) end
function core.encode_base64(string) end
function core.encode_png(width, height, data, compression) end
core.env = nil
function core.explode_scrollbar_event(string) end
function core.explode_table_event(string) end
function core.explode_textlist_event(string) end
function core.facedir_to_dir(facedir) end
core.features = nil
function core.find_node_near(pos, radius, nodenames, search_center) end
function core.find_nodes_in_area(pos1, pos2, nodenames, grouped) end
function core.find_nodes_in_area_under_air(pos1, pos2, nodenames) end
function core.find_nodes_with_meta(pos1, pos2) end
function core.find_path(pos1, pos2, searchdistance, max_jump, max_drop, algorithm) end
function core.fix_light(pos1, pos2) end
function core.forceload_block(pos, transient, limit) end
function core.forceload_free_block(pos, transient) end
function core.format_chat_message(name, message) end

---Makes text safe to put into a form.
---@param text string
---@return string
function core.formspec_escape(text) end

function core.fourdir_to_dir(fourdir) end
function core.generate_decorations(vm, pos1, pos2, use_mapgen_biomes) end
function core.generate_ores(vm, pos1, pos2) end
function core.get_active_blocks() end
function core.get_all_craft_recipes(output) end
function core.get_artificial_light(param1) end
function core.get_auth_handler() end
function core.get_background_escape_sequence(color) end
function core.get_ban_description(ip_or_name) end
function core.get_ban_list() end
function core.get_biome_data(pos) end
function core.get_biome_id(biome_name) end
function core.get_biome_name(biome_id) end
function core.get_color_escape_sequence(color) end

---The objects of all connected players.
---@return table
function core.get_connected_players() end

function core.get_content_id(name) end
function core.get_craft_recipe(output) end
function core.get_craft_result(input) end

---The mod that is loading now. Nil once loading is over.
---@return string?
function core.get_current_modname() end

function core.get_day_count() end
function core.get_decoration_id(decoration_name) end
function core.get_dig_params(groups, tool_capabilities, wear) end
function core.get_dir_list(path, is_dir) end
function core.get_game_info() end
function core.get_gametime() end
function core.get_gen_notify() end
function core.get_globals_to_transfer() end
function core.get_heat(pos) end
function core.get_hit_params(groups, tool_capabilities, time_from_last_punch, wear) end
function core.get_humidity(pos) end

---An item's rating in a group; 0 when it is not in it.
---@param name string
---@param group string
---@return number
function core.get_item_group(name, group) end

function core.get_loadable_blocks() end
function core.get_loaded_blocks() end
function core.get_mapgen_chunksize() end
function core.get_mapgen_edges(mapgen_limit, chunksize) end
function core.get_mapgen_object(objectname) end
function core.get_mapgen_params() end
function core.get_mapgen_setting(name) end
function core.get_mapgen_setting_noiseparams(name) end

---The metadata of the node at a position.
---@param pos table
function core.get_meta(pos) end

function core.get_mod_data_path() end

---The loading mod's own store of keys and values, kept with the world.
function core.get_mod_storage() end

---The names of all enabled mods.
---@return string[]
function core.get_modnames() end

---The folder of a mod, or nil when it is not enabled.
---@param modname ModId
---@return string?
function core.get_modpath(modname) end

function core.get_name_from_content_id(content_id) end
function core.get_natural_light(pos, timeofday) end

---The node at a position. Its name is `ignore` where the map is not loaded.
---@param pos table
---@return table
function core.get_node(pos) end

function core.get_node_boxes(box_type, pos, node) end
function core.get_node_drops(node, toolname, tool, digger, pos) end
function core.get_node_group(name, group) end
function core.get_node_level(pos) end
function core.get_node_light(pos, timeofday) end
function core.get_node_max_level(pos) end

---The node at a position, or nil where the map is not loaded.
---@param pos table
---@return table?
function core.get_node_or_nil(pos) end

function core.get_node_raw(x, y, z) end

---The timer of the node at a position.
---@param pos table
function core.get_node_timer(pos) end

function core.get_noiseparams(name) end
function core.get_objects_in_area(min_pos, max_pos) end

---The objects within a sphere.
---@param center table
---@param radius number
---@return table
function core.get_objects_inside_radius(center, radius) end

function core.get_password_hash(name, raw_password) end
function core.get_perlin(noiseparams) end
core.get_perlin_map = nil

---The object of a connected player, or nil.
---@param name string
function core.get_player_by_name(name) end

function core.get_player_information(player_name) end
function core.get_player_ip(name) end
function core.get_player_radius_area(player_name, radius) end
function core.get_player_window_information(player_name) end
function core.get_pointed_thing_position(pointed_thing, above) end
function core.get_position_from_hash(hash) end
function core.get_server_max_lag() end
function core.get_server_status(name, joined) end
function core.get_server_uptime() end
function core.get_spawn_level(x, z) end
function core.get_timeofday() end
function core.get_tool_wear_after_use(uses, initial_wear) end

---Two functions that mark text for translation: a plain one, and one for plurals.
---@param textdomain string
---@return function
---@return function
function core.get_translator(textdomain) end

function core.get_us_time() end
function core.get_value_noise(noiseparams) end
function core.get_version() end
function core.get_voxel_manip(pos1, pos2) end

---The folder of the world.
---@return string
function core.get_worldpath() end

---Tests for a global without the warning that reading a missing one gives.
---@param name GlobalName
---@return boolean
function core.global_exists(name) end

function core.handle_async(func, callback, ...) end
function core.handle_node_drops(pos, drops, digger) end
function core.has_feature(arg) end
function core.hash_node_position(pos) end
function core.hud_replace_builtin(name, hud_definition) end
function core.hypertext_escape(string) end
function core.inventorycube(img1, img2, img3) end
function core.ipc_cas(key, old_value, new_value) end
function core.ipc_get(key) end
function core.ipc_poll(key, timeout) end
function core.ipc_set(key, value) end
function core.is_area_protected(pos1, pos2, player_name, interval) end
function core.is_colored_paramtype(ptype) end
function core.is_creative_enabled(name) end
function core.is_nan(arg) end
function core.is_player(obj) end

---Whether the player may not dig or build there.
---@param pos table
---@param name string
---@return boolean
function core.is_protected(pos, name) end

function core.is_singleplayer() end
function core.is_valid_player_name(name) end
function core.is_yes(arg) end
function core.item_drop(itemstack, dropper, pos) end
function core.item_eat(hp_change, replace_with_item) end
function core.item_pickup(itemstack, picker, pointed_thing, time_from_last_punch, ...) end
function core.item_place(itemstack, placer, pointed_thing, param2) end
function core.item_place_node(itemstack, placer, pointed_thing, param2, prevent_after_place) end
function core.item_place_object(itemstack, placer, pointed_thing) end
function core.item_secondary_use(itemstack, user) end
function core.itemstring_with_color(item, colorstring) end
function core.itemstring_with_palette(item, palette_index) end
function core.kick_player(name, reason, reconnect) end
core.known_metatables = nil
function core.line_of_sight(pos1, pos2) end
function core.load_area(pos1, pos2) end

---Writes to the log. With one argument, that is the text.
---@param text? string
function core.log(level, text) end

core.luaentities = nil
function core.mkdir(path) end
function core.mod_channel_join(channel_name) end
function core.mvdir(source, destination) end
function core.node_dig(pos, node, digger) end
function core.node_punch(pos, node, puncher, pointed_thing) end
core.nodedef_default = nil
core.noneitemdef_default = nil
function core.notify_authentication_modified(name) end
core.object_refs = nil
core.objects_by_guid = nil
function core.objects_in_area(min_pos, max_pos) end
function core.objects_inside_radius(center, radius) end
function core.on_craft(itemstack, player, old_craft_list, craft_inv) end
function core.override_chatcommand(name, redefinition) end

---Changes fields of an item that is registered already.
---@param name string
---@param changes table
---@param removed? string[]
function core.override_item(name, changes, removed) end

function core.parse_coordinates(x, y, z, relative_to) end
function core.parse_json(string, nullvalue, return_error) end
function core.parse_relative_number(arg, relative_to) end
function core.path_exists(path) end
function core.place_node(pos, node, placer) end
function core.place_schematic(pos, schematic, rotation, replacements, force_placement, flags) end
function core.place_schematic_on_vmanip(vmanip, pos, schematic, rotation, replacement, force_placement, flags) end
function core.player_exists(name) end
function core.pointed_thing_to_face_pos(placer, pointed_thing) end
function core.pos_to_string(pos, decimal_places) end
function core.privs_to_string(privs, delim) end
core.protocol_versions = nil
function core.punch_node(pos, puncher) end
function core.raillike_group(name) end
function core.raycast(pos1, pos2, objects, liquids, pointabilities) end
function core.read_schematic(schematic, options) end
function core.record_protection_violation(pos, name) end

---Runs an action now and then on matching nodes near players.
---@param definition table
function core.register_abm(definition) end

---Makes one item name stand for another, unless an item has that name.
---@param alias string
---@param original string
function core.register_alias(alias, original) end

function core.register_alias_force(alias, original_name) end
function core.register_alias_raw(callback) end
function core.register_allow_player_inventory_action(callback) end
function core.register_async_dofile(path) end
function core.register_async_metatable(...) end
function core.register_authentication_handler(authentication_handler_definition) end
function core.register_biome(biome_definition) end
function core.register_can_bypass_userlimit(callback) end

---Adds a command that players type after a slash.
---@param name string
---@param definition table
function core.register_chatcommand(name, definition) end

---Adds a recipe for crafting, cooking or fuel.
---@param recipe table
function core.register_craft(recipe) end

function core.register_craft_predict(callback) end

---Adds an item that cannot be placed as a node.
---@param name string
---@param definition table
function core.register_craftitem(name, definition) end

function core.register_decoration(decoration_definition) end

---Adds a kind of moving object.
---@param name string
---@param definition table
function core.register_entity(name, definition) end

---Calls `callback(dtime)` at every server step.
---@param callback function
function core.register_globalstep(callback) end

function core.register_item(name, itemdef) end
function core.register_item_raw(callback) end

---Runs an action on matching nodes when their block is loaded.
---@param definition table
function core.register_lbm(definition) end

function core.register_mapgen_script(path) end

---Adds a kind of node. The name starts with the mod's name and a colon.
---@param name string
---@param definition table
function core.register_node(name, definition) end

function core.register_on_auth_fail(callback) end
function core.register_on_authplayer(callback) end
function core.register_on_chat_message(callback) end
function core.register_on_chatcommand(callback) end
function core.register_on_cheat(callback) end
function core.register_on_craft(callback) end
function core.register_on_dieplayer(callback) end
function core.register_on_dignode(callback) end
function core.register_on_generated(callback) end
function core.register_on_item_eat(callback) end
function core.register_on_item_pickup(callback) end

---Calls `callback(player, last_login)` when a player joins.
---@param callback function
function core.register_on_joinplayer(callback) end

---Calls `callback(player, timed_out)` when a player leaves.
---@param callback function
function core.register_on_leaveplayer(callback) end

function core.register_on_liquid_transformed(callback) end
function core.register_on_mapblocks_changed(callback) end
function core.register_on_mapgen_init(callback) end
function core.register_on_modchannel_message(callback) end

---Calls `callback` once every mod's `init.lua` has run.
---@param callback function
function core.register_on_mods_loaded(callback) end

function core.register_on_newplayer(callback) end
function core.register_on_placenode(callback) end
function core.register_on_player_hpchange(callback, modifier) end
function core.register_on_player_inventory_action(callback) end

---Calls `callback(player, formname, fields)` when a form is used.
---@param callback function
function core.register_on_player_receive_fields(callback) end

function core.register_on_prejoinplayer(callback) end
function core.register_on_priv_grant(callback) end
function core.register_on_priv_revoke(callback) end
function core.register_on_protection_violation(callback) end
function core.register_on_punchnode(callback) end
function core.register_on_punchplayer(callback) end
function core.register_on_respawnplayer(callback) end
function core.register_on_rightclickplayer(callback) end

---Calls `callback` before the server stops in good order.
---@param callback function
function core.register_on_shutdown(callback) end

function core.register_ore(ore_definition) end
function core.register_playerevent(callback) end
function core.register_portable_metatable(name, mt) end

---Adds a right that players can be granted.
---@param name string
function core.register_privilege(name, definition) end

function core.register_schematic(schematic_definition) end

---Adds an item that does not stack and can wear out.
---@param name string
---@param definition table
function core.register_tool(name, definition) end

core.registered_abms = nil
core.registered_aliases = nil
core.registered_allow_player_inventory_actions = nil
core.registered_biomes = nil
core.registered_can_bypass_userlimit = nil
core.registered_chatcommands = nil
core.registered_craft_predicts = nil
core.registered_craftitems = nil
core.registered_decorations = nil
core.registered_entities = nil
core.registered_globalsteps = nil
core.registered_items = nil
core.registered_lbms = nil
core.registered_nodes = nil
core.registered_on_authplayers = nil
core.registered_on_chat_messages = nil
core.registered_on_chatcommands = nil
core.registered_on_cheats = nil
core.registered_on_crafts = nil
core.registered_on_dieplayers = nil
core.registered_on_dignodes = nil
core.registered_on_generateds = nil
core.registered_on_item_eats = nil
core.registered_on_item_pickups = nil
core.registered_on_joinplayers = nil
core.registered_on_leaveplayers = nil
core.registered_on_liquid_transformed = nil
core.registered_on_mapblocks_changed = nil
core.registered_on_modchannel_message = nil
core.registered_on_mods_loaded = nil
core.registered_on_newplayers = nil
core.registered_on_placenodes = nil
function core.registered_on_player_hpchange(player, hp_change, reason) end
core.registered_on_player_hpchanges = nil
core.registered_on_player_inventory_actions = nil
core.registered_on_player_receive_fields = nil
core.registered_on_prejoinplayers = nil
core.registered_on_priv_grant = nil
core.registered_on_priv_revoke = nil
core.registered_on_protection_violation = nil
core.registered_on_punchnodes = nil
core.registered_on_punchplayers = nil
core.registered_on_respawnplayers = nil
core.registered_on_rightclickplayers = nil
core.registered_on_shutdown = nil
core.registered_ores = nil
core.registered_playerevents = nil
core.registered_privileges = nil
core.registered_tools = nil
function core.remove_detached_inventory(name) end
core.remove_detached_inventory_raw = nil

---Replaces a node with air.
---@param pos table
function core.remove_node(pos) end

function core.remove_player(name) end
function core.remove_player_auth(name) end
function core.request_http_api() end
function core.request_insecure_environment() end
function core.request_shutdown(message, reconnect, delay) end
function core.rgba(red, green, blue, alpha) end
function core.rmdir(path, recursive) end
function core.rollback_get_last_node_actor(pos, range, seconds) end
function core.rollback_get_node_actions(pos, range, seconds, limit) end
core.rollback_punch_callbacks = nil
function core.rollback_revert_actions_by(actor, seconds) end
function core.rotate_and_place(itemstack, placer, pointed_thing, infinitestacks, orient_flags, prevent_after_place) end
function core.rotate_node(itemstack, placer, pointed_thing) end
function core.run_callbacks(callbacks, mode, ...) end
function core.run_lbm(id, pos_list, dtime_s) end
function core.run_priv_callbacks(name, priv, caller, method) end
function core.safe_file_write(path, content) end
function core.save_gen_notify(id, data) end
function core.send_join_message(player_name) end
function core.send_leave_message(player_name, timed_out) end

---Lua source that rebuilds a value.
---@return string
function core.serialize(value) end

function core.serialize_schematic(schematic, format, options) end
function core.set_gen_notify(flags, deco_ids, custom_ids) end
core.set_http_api_lua = nil
function core.set_mapgen_params(MapgenParams) end
function core.set_mapgen_setting(name, value, override_meta) end
function core.set_mapgen_setting_noiseparams(name, value, override_meta) end

---Replaces a node, drops its metadata and runs its callbacks.
---@param pos table
---@param node table
function core.set_node(pos, node) end

function core.set_node_level(pos, level) end
function core.set_noiseparams(name, noiseparams, set_default) end
function core.set_player_password(name, password_hash) end
function core.set_player_privs(name, privs) end
function core.set_timeofday(val) end
core.setting_get = nil
function core.setting_get_pos(name) end
core.setting_getbool = nil
core.setting_save = nil
core.setting_set = nil
core.setting_setbool = nil
core.settings = nil
function core.sha1(data, raw) end
function core.sha256(data, raw) end
function core.show_death_screen(player, reason) end

---Opens a form for a player.
---@param playername string
---@param formname string
---@param formspec string
function core.show_formspec(playername, formname, formspec) end

function core.show_general_help_formspec(name) end
function core.sound_fade(handle, step, gain) end

---Plays a sound. Gives a handle, unless it is ephemeral.
---@param parameters? table
---@param ephemeral? boolean
function core.sound_play(spec, parameters, ephemeral) end

function core.sound_stop(handle) end
function core.spawn_falling_node(pos) end
function core.spawn_item(pos, item) end
function core.spawn_tree(pos, treedef) end
function core.spawn_tree_on_vmanip(vmanip, pos, treedef) end
function core.string_to_area(X1, Y1, Z1_X2, Y2, Z2, relative_to) end
function core.string_to_pos(string) end
function core.string_to_privs(str, delim) end
function core.strip_background_colors(str) end
function core.strip_colors(str) end
function core.strip_escapes(str) end
function core.strip_foreground_colors(str) end
function core.strip_param2_color(param2, paramtype2) end

---Replaces a node, keeps its metadata and runs no callbacks.
---@param pos table
---@param node table
function core.swap_node(pos, node) end

function core.time_to_day_night_ratio(time_of_day) end
core.tooldef_default = nil
function core.transforming_liquid_add(pos) end
function core.translate(textdomain, str, ...) end
function core.translate_n(textdomain, str, str_plural, n, ...) end
function core.unban_player_or_ip(ip_or_name) end
function core.unregister_biome(name) end
function core.unregister_chatcommand(name) end
function core.unregister_item(name) end
core.unregister_item_raw = nil
function core.urlencode(str) end
function core.wallmounted_to_dir(wallmounted) end
function core.wrap_text(str, limit, as_table) end
function core.write_json(data, styled) end
function core.yaw_to_dir(yaw) end
