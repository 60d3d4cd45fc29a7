#include "References.h"

#include "Values.h"
#include "base/Text.h"
#include "vm/Tables.h"

#include <unordered_set>

namespace mortise::factorio {
namespace {

/// In a path, `*` is each item of a list, or a lone value in its place. `=a` goes on only in a table whose `type` is
/// a, `~a` also in one that has no type, and `!a` only in one without the field a.
struct ReferenceRule {
    enum Versions : uint8_t { All, Only1, From2 };

    /// Types of prototype, or their classes.
    std::string_view users;
    std::string_view kind;
    std::string_view paths;
    Versions versions = All;
};

/// In place of a kind: the path leads to triggers, at any depth.
constexpr std::string_view triggers = "trigger";

// Not translated: these are the game's names.
constexpr ReferenceRule referenceRules[] = {
    {"recipe", "item", "ingredients.*.~item.name results.*.~item.name"},
    {"recipe", "fluid", "ingredients.*.=fluid.name results.*.=fluid.name"},
    {"recipe", "item",
     "ingredients.*.1 results.*.1 !results.result normal.ingredients.*.1 normal.ingredients.*.~item.name "
     "normal.results.*.1 normal.results.*.~item.name normal.!results.result",
     ReferenceRule::Only1},
    {"recipe", "fluid", "normal.ingredients.*.=fluid.name normal.results.*.=fluid.name", ReferenceRule::Only1},
    {"recipe", "recipe-category", "category additional_categories.* categories.*"},
    {"recipe entity", "surface-property", "surface_conditions.*.property", ReferenceRule::From2},
    {"recipe item fluid entity virtual-signal tile space-location", "item-subgroup", "subgroup"},
    {"item-subgroup", "item-group", "group"},

    {"technology", "technology", "prerequisites.*"},
    {"technology", "recipe", "effects.*.=unlock-recipe.recipe effects.*.=change-recipe-productivity.recipe"},
    {"technology", "item",
     "unit.ingredients.*.1 unit.ingredients.*.name effects.*.=give-item.item research_trigger.=craft-item.item "
     "research_trigger.=craft-item.item.name research_trigger.=send-item-to-orbit.item"},
    {"technology", "entity",
     "effects.*.=turret-attack.turret_id research_trigger.=mine-entity.entity research_trigger.=build-entity.entity "
     "research_trigger.=mine-entity.entities.*"},
    {"technology", "fluid", "research_trigger.=craft-fluid.fluid"},
    {"technology", "ammo-category", "effects.*.=gun-speed.ammo_category effects.*.=ammo-damage.ammo_category"},
    {"technology", "space-location", "effects.*.=unlock-space-location.space_location"},
    {"technology", "quality", "effects.*.=unlock-quality.quality"},

    {"item", "entity", "place_result plant_result"},
    {"item", "equipment", "place_as_equipment_result", ReferenceRule::From2},
    {"item", "equipment", "placed_as_equipment_result", ReferenceRule::Only1},
    {"item", "tile", "place_as_tile.result"},
    {"item", "item", "burnt_result spoil_result rocket_launch_products.*.name"},
    {"item", "fuel-category", "fuel_category"},
    {"ammo", "ammo-category", "ammo_category", ReferenceRule::From2},
    {"module", "module-category", "category"},
    {"armor car spider-vehicle locomotive cargo-wagon fluid-wagon artillery-wagon", "equipment-grid", "equipment_grid"},

    {"entity tile", "item",
     "minable.!results.result minable.results.*.~item.name placeable_by.item placeable_by.*.item"},
    {"entity", "fluid", "minable.results.*.=fluid.name minable.required_fluid"},
    {"entity", "entity", "next_upgrade corpse.* dying_explosion.*"},
    {"entity", "item", "loot.*.item"},
    {"entity armor", "damage-type", "resistances.*.type"},
    {"entity equipment", "fuel-category", "energy_source.=burner.fuel_categories.* burner.fuel_categories.*"},
    {"entity tile", "autoplace-control", "autoplace.control"},
    {"assembling-machine furnace rocket-silo character", "recipe-category", "crafting_categories.*"},
    {"assembling-machine rocket-silo", "recipe", "fixed_recipe"},
    {"assembling-machine furnace rocket-silo", "fluid", "fluid_boxes.*.filter"},
    {"boiler generator offshore-pump", "fluid", "fluid_box.filter output_fluid_box.filter"},
    {"recipe assembling-machine furnace rocket-silo beacon lab mining-drill", "module-category",
     "allowed_module_categories.*", ReferenceRule::From2},
    {"mining-drill", "resource-category", "resource_categories.*"},
    {"character", "resource-category", "mining_categories.*"},
    {"resource", "resource-category", "category"},
    {"lab", "item", "inputs.*"},
    {"car spider-vehicle", "item", "guns.*"},
    {"artillery-turret artillery-wagon", "item", "gun"},
    {"unit-spawner", "entity", "result_units.*.1 result_units.*.unit"},
    {"gun entity equipment", "ammo-category", "attack_parameters.ammo_category attack_parameters.ammo_categories.*"},

    {"equipment", "item", "take_result"},
    {"equipment", "equipment-category", "categories.*"},
    {"equipment-grid", "equipment-category", "equipment_categories.*"},
    {"space-connection", "space-location", "from to"},
    {"quality", "quality", "next"},

    {"ammo", triggers, "ammo_type"},
    {"capsule", triggers, "capsule_action"},
    {"gun entity equipment", triggers, "attack_parameters.ammo_type"},
    {"projectile artillery-projectile stream beam land-mine", triggers, "action final_action initial_action"},
    {"entity", triggers, "created_effect dying_trigger_effect"},
    {triggers, "entity",
     "=create-entity.entity_name =create-explosion.entity_name =create-fire.entity_name =create-sticker.sticker "
     "=projectile.projectile =artillery.projectile =beam.beam =stream.stream"},
    {triggers, "damage-type", "=damage.damage.type"},
    {triggers, "particle", "=create-particle.particle_name"},
    {triggers, "trivial-smoke", "=create-trivial-smoke.smoke_name"},
    {triggers, "item", "=insert-item.item"},
};

class ReferenceSearch {
public:
    ReferenceSearch(lua_State* state, const History& history, const Table& classes, bool isVersion1)
        : m_state(state), m_history(history), m_typeKey(intern("type"))
    {
        tables::forEach(classes, [&](const TValue& name, const TValue& types) {
            if (types.toTable()) {
                tables::forEach(*types.table, [&](const TValue& type, const TValue&) {
                    m_classOf[type.toText()] = name.toText();
                    m_types[name.toText()].push_back(type.toText());
                });
            }
        });
        for (const History::Prototype& prototype : history.prototypes()) {
            if (prototype.table)
                m_names[classOf(prototype.type)].insert(prototype.name);
        }
        for (const ReferenceRule& rule : referenceRules) {
            if (rule.versions != (isVersion1 ? ReferenceRule::From2 : ReferenceRule::Only1))
                add(rule);
        }
    }

    std::vector<BrokenReference> search()
    {
        for (const History::Prototype& prototype : m_history.prototypes()) {
            if (!prototype.table)
                continue;
            m_user = &prototype;
            m_seenTriggers.clear();
            const std::string_view base = classOf(prototype.type);
            followAll(base, *prototype.table);
            if (base != prototype.type)
                followAll(prototype.type, *prototype.table);
        }
        return std::move(m_broken);
    }

private:
    struct Step {
        char sign;
        TValue key;
    };
    struct Path {
        std::string_view kind;
        std::vector<Step> steps;
    };

    /// Nothing is collected during the search, so the string need not stay on the stack.
    TValue intern(std::string_view text) const
    {
        lua_pushlstring(m_state, text.data(), text.size());
        const TValue string = m_state->top[-1];
        lua_pop(m_state, 1);
        return string;
    }

    /// Empty for a type that this list does not know, such as one of a later version of the game.
    std::string_view classOf(std::string_view type) const
    {
        const auto found = m_classOf.find(type);
        return found == m_classOf.end() ? std::string_view() : found->second;
    }

    void add(const ReferenceRule& rule)
    {
        for (const std::string_view text : splitTrimmed(rule.paths, " ")) {
            Path path{rule.kind};
            for (const std::string_view step : splitTrimmed(text, ".")) {
                const bool hasSign = step.find_first_of("*=~!") == 0;
                path.steps.push_back(
                    {hasSign ? step[0] : '.', step == "1" ? TValue::of(1.0) : intern(step.substr(hasSign))});
            }
            for (const std::string_view user : splitTrimmed(rule.users, " "))
                m_paths[user].push_back(path);
        }
    }

    void followAll(std::string_view user, Table& table)
    {
        if (const auto paths = m_paths.find(user); paths != m_paths.end()) {
            for (const Path& path : paths->second)
                follow(path, 0, TValue::of(&table), table);
        }
    }

    void follow(const Path& path, size_t done, const TValue& value, const Table& holder)
    {
        Table* table = value.toTable();
        if (done == path.steps.size()) {
            if (path.kind != triggers)
                check(path.kind, value.toText(), holder);
            else if (table)
                followTriggers(*table);
            return;
        }
        const auto enter = [&](const TValue& key, const TValue& inner) {
            m_field.push_back(key);
            follow(path, done + 1, inner, *table);
            m_field.pop_back();
        };
        const auto [sign, key] = path.steps[done];
        if (!table) {
            if (sign == '*')
                follow(path, done + 1, value, holder);
        } else if (sign == '*') {
            tables::forEach(*table, [&](const TValue& index, const TValue& item) {
                if (index.tag == TValue::Number)
                    enter(index, item);
            });
        } else if (const TValue& inner = tables::get(*table, sign == '.' || sign == '!' ? key : m_typeKey);
                   sign == '.') {
            if (!inner.isNil())
                enter(key, inner);
        } else if (inner.isNil() ? sign != '=' : sign != '!' && tables::isSame(inner, key)) {
            follow(path, done + 1, value, holder);
        }
    }

    void followTriggers(Table& table)
    {
        constexpr size_t mostDepth = 40;
        if (m_field.size() > mostDepth || !m_seenTriggers.insert(&table).second)
            return;
        if (tables::get(table, m_typeKey).isString())
            followAll(triggers, table);
        tables::forEach(table, [&](const TValue& key, const TValue& value) {
            if (value.toTable()) {
                m_field.push_back(key);
                followTriggers(*value.table);
                m_field.pop_back();
            }
        });
    }

    void check(std::string_view kind, std::string_view name, const Table& holder)
    {
        constexpr size_t mostReported = 10'000;
        if (name.empty() || m_names[kind].contains(name) || m_names[{}].contains(name) ||
            m_broken.size() >= mostReported)
            return;
        std::string field;
        for (const TValue& key : m_field)
            field += pathStep(key);
        const auto assigned = m_user->assigned.find(name);
        m_broken.push_back({m_user, field.substr(1), std::string(name.substr(0, longestName)), kind, m_types[kind],
                            assigned != m_user->assigned.end() ? assigned->second
                            : holder.birth.file                ? holder.birth
                                                               : m_user->changes.back().place});
    }

    lua_State* m_state;
    const History& m_history;
    TValue m_typeKey;
    std::unordered_map<std::string_view, std::string_view> m_classOf;
    /// These two are by class.
    std::unordered_map<std::string_view, std::vector<std::string_view>> m_types;
    std::unordered_map<std::string_view, std::unordered_set<std::string_view>> m_names;
    std::unordered_map<std::string_view, std::vector<Path>> m_paths;

    const History::Prototype* m_user = nullptr;
    std::vector<TValue> m_field;
    std::set<const Table*> m_seenTriggers;
    std::vector<BrokenReference> m_broken;
};

} // namespace

std::vector<BrokenReference> findBrokenReferences(lua_State* state, const History& history, const Table& classes,
                                                  bool isVersion1)
{
    return ReferenceSearch(state, history, classes, isVersion1).search();
}

} // namespace mortise::factorio
