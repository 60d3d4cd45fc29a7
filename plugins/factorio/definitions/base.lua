---@meta
-- The globals that the files of `base` and `core` define, in Factorio 1.1 and 2.1.

function accumulator_charge() end
function accumulator_discharge() end
function accumulator_picture(tint, repeat_count) end
function accumulator_reflection() end
function acid_splash_fire(data) end
function acid_sticker(data) end
function acid_stream(data) end
function add_biter_die_animation(scale, tint1, tint2, corpse) end
function add_button(gui) end
function add_spitter_die_animation(scale, tint1, tint2, corpse) end
function append_base_electric_beam_graphics(beam_table, blend_mode, beam_flags, beam_tint, light_tint) end
function apply_heat_pipe_glow(layer) end
function arrow_back(tileset, index, glow_name, glow_color) end
function arrow_forward(tileset, index, glow_name, glow_color) end
assembler2pipepictures = nil
assembler3pipepictures = nil
function back_button_glow(glow_color) end
function biter_decay_animation(scale, tint1, tint2) end
function biter_water_reflection(scale) end
function biterattackanimation(scale, tint1, tint2) end
function biterdieanimation(scale, tint1, tint2) end
biteridleanimation = nil
function biterrunanimation(scale, tint1, tint2) end
function bloodparticlescale() end
bloodtint = nil
function boiler_reflection() end
function border_image_set() end
function bottom_glow(tint_value, scale_value) end
function bottom_right_glow(tint_value, scale_value) end
function car_reflection(scale) end
function chest_reflection() end
function collision_mask_only_trigger_target() end
function combinator_water_reflection() end
crash_trigger = nil
function create_cliff_data_specification(sprite_params, args) end
function create_crater_data_specification(sprite_params, args) end
function create_crater_placement_specification(radius, orientation_offset) end
function create_entity_parameter(number) end
function create_fluid_parameter(number) end
function create_follower_upgrade(level, pack1, pack2, pack3, military_pack, high_tech_pack, production_pack, count, addition) end
function create_item_parameter(number) end
function create_recipe_parameter(number) end
function create_spidertron_leg_graphics_set(spidertron_scale, leg_index) end
function curved_rail_ending_shifts() end
function deconstruct_on_tick(entities, seconds) end
function deep_slot_background_tiling(width, height, custom_widths, custom_heights, extra_padding, extra_spacing) end
default_circuit_wire_max_distance = nil
function default_glow(tint_value, scale_value) end
function default_inner_glow(tint_value, scale_value) end
destroyed_rail_pictures = nil
function double_arrow_forward(tileset, index, glow_name, glow_color) end
function double_arrow_forward_button_glow(glow_color) end
down = nil
drive_over_tie = nil
function dummy_rails_ramp_pictures() end
function electric_mining_drill_add_light_offsets(t) end
function electric_mining_drill_animation() end
function electric_mining_drill_shadow_animation() end
function electric_mining_drill_smoke() end
function electric_mining_drill_smoke_front() end
function electric_mining_drill_status_colors() end
function expand_graphical_set(position, corner_size) end
function export_entities(param) end
function find_gui_recursive(gui, name) end
fixne = nil
function flash_goal() end
function flying_congrats(position) end
function forward_button_glow(glow_color) end
function frame_around_graphical_set(type) end
function generate_arithmetic_combinator(combinator) end
function generate_constant_combinator(combinator) end
function generate_decider_combinator(combinator) end
function generate_selector_combinator(combinator) end
function get_autoplace_set(autoplace_set_name) end
function get_leg_graphics_properties(scale, index) end
function glow_without_bottom(tint_value, scale_value) end
function glow_without_left(tint_value, scale_value) end
function glow_without_right(tint_value, scale_value) end
function glow_without_top(tint_value, scale_value) end
function gun_turret_attack(inputs) end
function gun_turret_extension(inputs) end
function gun_turret_extension_mask(inputs) end
function gun_turret_extension_shadow(inputs) end
function hub_cargo_hatch_in(hatch_offset) end
function hub_cargo_hatch_out(hatch_offset) end
function inner_frame_tab_pane() end
function laser_turret_extension(inputs) end
function laser_turret_extension_mask(inputs) end
function laser_turret_extension_shadow(inputs) end
function laser_turret_shooting() end
function laser_turret_shooting_glow() end
function laser_turret_shooting_mask() end
function laser_turret_shooting_shadow() end
function left_slider_glow(glow_color) end
function legacy_rail_pictures(rail_type) end
function legacy_rail_remnants_pictures(rail_type) end
function lichen(name, tint) end
function limit_camera(origin, distance) end
locomotive_reflection = nil
log2 = nil
function make_4way_animation_from_spritesheet(animation) end
make_beam = nil
function make_electric_beam(name, sound, damage) end
make_generic_transition_template = nil
function make_heat_pipe_pictures(path, name_prefix, data, draw_as_glow) end
function make_laser_beam(sound) end
function make_laser_sounds() end
make_out_of_map_transition_template = nil
function make_resource(name) end
function make_sound_variations(parameters) end
function make_spidertron_leg(spidertron_name, scale, leg_thickness, movement_speed, number, leg_resistances) end
make_unit_melee_ammo_type = nil
make_water_autoplace_settings = nil
make_water_transition_template = nil
function new_rail_pictures(rail_type) end
function new_rail_remnants_pictures(rail_type) end
function notched_slider_glow(glow_color) end
function offset_by_2_default_glow(tint_value, scale_value) end
function offset_by_2_rounded_corners_glow(tint_value) end
function on_player_joined(player) end
out_of_map_transition_template = nil
function outer_frame_light() end
function pipecoverspictures() end
function pipepictures() end
function planet_upper_giga_hatch(covered) end
function planet_upper_hatch(hatch_offset, slice_offset, travel_offset, sky_slice_offset, hatch_illumination_index) end
function platform_lower_giga_hatch(covered) end
function platform_upper_giga_hatch(covered) end
function player_set_goal(player, goal_string, update_only) end
function player_set_info(player, info) end
function premultiply_alpha(color) end
productivity_module_limitation = nil
function radiobutton_glow(tint_value, scale_value) end
function rail_8shifts_vector(dx, dy) end
rail_pictures = nil
rail_pictures_internal = nil
function recreate_entities(array, param, bool) end
function recreate_entities_on_tick(entities, param, seconds) end
right = nil
function right_slider_glow(glow_color) end
function robot_reflection(scale) end
rolling_stock_back_light = nil
rolling_stock_stand_by_light = nil
function rounded_button_glow(tint_value) end
function rounded_corners_glow(tint_value) end
function scaled_cliff(args, create_data_specification_func) end
function scaled_cliff_crater(args) end
function set_continue_button_style(func) end
function set_goal(goal_string, update_only) end
function set_info(info) end
function shadowtint() end
function shift_big_worm(shiftx, shifty) end
function shift_fence_gfx(fence_graphics, shift) end
function shift_medium_worm(shiftx, shifty) end
function shift_rail_gfx(rail_graphics, shift) end
function shift_small_worm(shiftx, shifty) end
function shroom_decal(name, tint) end
function silo_cargo_hatch(hatch_offset) end
smoke = nil
function sound_trigger(filename_string, variations, volume_parameter, category, modifiers) end
function sound_variations(filename_string, variations, volume_parameter, modifiers_parameter) end
function sound_variations_with_volume_variations(filename_string, variations, min_volume, max_volume, modifiers_parameter) end
function spawner_decay_animation(variation, tint) end
function spawner_die_animation(variation, tint) end
function spawner_idle_animation(variation, tint, captured) end
spawner_integration = nil
function spidertron_torso_graphics_set(spidertron_scale) end
function spitter_attack_parameters(data) end
function spitter_behemoth_attack_parameters(data) end
function spitter_big_attack_parameters(data) end
function spitter_decay_animation(scale, tint1, tint2) end
function spitter_mid_attack_parameters(data) end
function spitter_shoot_shiftings(scale, offset) end
function spitter_water_reflection(scale) end
function spitterattackanimation(scale, tint1, tint2) end
function spitterdyinganimation(scale, tint1, tint2) end
function spitterrunanimation(scale, tint1, tint2) end
standard_train_wheels = nil
function story_add_update(story, name) end
function story_elapsed(story, event, seconds) end
function story_elapsed_check(seconds) end
function story_init(player) end
function story_init_helpers(story) end
function story_jump_to(story, name) end
function story_remove_update(story, name) end
function story_show_message_dialog(param, player) end
function story_update(story, event, next_level, onwin) end
function tab_glow(tint_value, scale_value) end
function tile_variations_template(high_res_picture, high_res_transition_mask, options) end
function tinted_draggable_space(tint) end
function tip_story_init(story_table) end
function top_and_bottom_inner_glow(tint_value, scale_value) end
function top_bottom_glow(tint_value, scale_value) end
function top_glow(tint_value, scale_value) end
function top_glow_with_left_corner(tint_value, scale_value) end
function top_left_glow(tint_value, scale_value) end
function top_left_glow_with_top_corner(tint_value, scale_value) end
function top_right_glow(tint_value, scale_value) end
function top_right_glow_with_top_corner(tint_value, scale_value) end
function volume_multiplier(type_parameter, volume_multiplier_parameter) end
water_transition_template = nil
function waterparticlescale() end
function watertint() end
function worm_corpse(name, scale, tint, order_char) end
function worm_corpse_burrowed(name, scale, tint, order_char) end
function worm_decay_animation(scale, tint) end
function worm_die_animation(scale, tint) end
function worm_die_burrowed_animation(scale, tint) end
function worm_end_attack_animation(scale, tint) end
function worm_folded_animation(scale, tint) end
function worm_integration(scale, skip_animation) end
function worm_integration_decay(scale) end
function worm_integration_impl(scale, skip_frames, use_frames, skip_animation) end
function worm_prepared_alternative_animation(scale, tint) end
function worm_prepared_animation(scale, tint) end
function worm_preparing_animation(scale, tint, run_mode) end
function worm_shoot_shiftings(scale, offset) end
function worm_start_attack_animation(scale, tint) end
