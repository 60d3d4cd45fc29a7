#include "Loader.h"

#include "Values.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace mortise::factorio {
namespace {

void addObject(ValueBuilder& out, const auto& addMembers)
{
    const size_t opened = out.open(ValueView::Kind::Object);
    addMembers();
    out.close(opened);
}

void addList(ValueBuilder& out, const auto& items, const auto& addItem)
{
    const size_t opened = out.open(ValueView::Kind::Array);
    for (const auto& item : items)
        addItem(item);
    out.close(opened);
}

void addTexts(ValueBuilder& out, const auto& texts)
{
    addList(out, texts, [&](std::string_view text) { addLuaText(out, text); });
}

void addPlace(ValueBuilder& out, Place place)
{
    out.key("file").addInt(place.file);
    out.key("line").addInt(place.line);
}

void addFault(ValueBuilder& out, const StageFault& fault)
{
    addObject(out, [&] {
        out.key("mod").addString(fault.mod ? fault.mod->id : std::string_view());
        addLuaText(out.key("message"), fault.message);
        addList(out.key("stack"), fault.stack, [&](const StageFault::Frame& frame) {
            addObject(out, [&] {
                addPlace(out, frame.place);
                addLuaText(out.key("function"), frame.function);
            });
        });
    });
}

void addReference(ValueBuilder& out, const BrokenReference& reference)
{
    addObject(out, [&] {
        addLuaText(out.key("name"), reference.name);
        out.key("kind").addString(reference.kind);
        addTexts(out.key("types"), reference.types);
        addLuaText(out.key("userType"), reference.user->type);
        addLuaText(out.key("userName"), reference.user->name);
        addLuaText(out.key("field"), reference.field);
        addPlace(out, reference.place);
    });
}

void addPrototype(ValueBuilder& out, const History::Prototype& prototype)
{
    addObject(out, [&] {
        addLuaText(out.key("type"), prototype.type);
        addLuaText(out.key("name"), prototype.name);
        addList(out.key("changes"), prototype.changes, [&](const History::Change& change) {
            addObject(out, [&] {
                out.key("what").addInt(int(change.what));
                addPlace(out, change.place);
                addTexts(out.key("fields"), change.fields);
            });
        });
    });
}

const StageMod* modWithId(const std::vector<const StageMod*>& mods, std::string_view id)
{
    const auto found = std::ranges::find(mods, id, &StageMod::id);
    return found == mods.end() ? nullptr : *found;
}

} // namespace

std::vector<const SourceFile*> Loader::entryFiles(std::string_view stage) const
{
    std::vector<const SourceFile*> files;
    for (const char* round : {".lua", "-updates.lua", "-final-fixes.lua"}) {
        for (const StageMod* mod : m_context.mods) {
            if (const SourceFile* file = m_context.sources.find(*mod, std::string(stage) + round))
                files.push_back(file);
        }
    }
    return files;
}

Value Loader::describeGame(std::string_view stage) const
{
    const StageMod* base = modWithId(m_context.mods, "base");
    const StageMod* core = modWithId(m_context.mods, "core");
    std::set<std::string_view> features;
    for (const StageMod* mod : m_context.mods)
        features.insert(mod->features.begin(), mod->features.end());
    ValueBuilder out;
    addObject(out, [&] {
        out.key("stage").addString(stage);
        out.key("version").addString(base ? base->version : "2.0.0");
        out.key("has_media").addBool(core && QFileInfo::exists(core->folder + u"/graphics"_s));
        addTexts(out.key("features"), features);
    });
    return out.value();
}

Value Loader::describeMods(std::string_view startup) const
{
    ValueBuilder out;
    addObject(out, [&] {
        addObject(out.key("mods"), [&] {
            for (const StageMod* mod : m_context.mods) {
                if (mod->id != "core")
                    out.key(mod->id).addString(mod->version);
            }
        });
        if (!startup.empty())
            out.key("startup").addString(startup);
    });
    return out.value();
}

void Loader::announce(const SourceFile& file)
{
    m_context.write({.kind = Record::Kind::Start, .mod = file.mod->id, .source = {file.shown}});
    m_context.flush();
}

void Loader::run(Stage& stage, std::span<const SourceFile* const> files)
{
    for (const SourceFile* file : files) {
        announce(*file);
        stage.runEntry(*file);
    }
}

std::string Loader::runSettings()
{
    m_current = &m_settings;
    m_settings.open(describeGame("settings"));
    m_settings.callEnvironment("set_mods", describeMods({}));
    run(m_settings, entryFiles("settings"));
    return std::string(m_settings.callEnvironment("startup_settings", m_context.setup.stored).toText());
}

void Loader::runData(const std::string& startup, bool moreFollow)
{
    m_current = &m_data;
    const std::vector<const SourceFile*> files = entryFiles("data");
    const std::vector first(files.begin(), std::ranges::find_if(files, [](const SourceFile* file) {
                                return (file->mod->id != "core" && file->mod->id != "base") || file->path != "data.lua";
                            }));
    const Value game = describeGame("prototype");
    const Value mods = describeMods(startup);
    if (m_beginning && m_beginning->files == first && m_beginning->game == game.view().bytes()) {
        m_data.restore(m_beginning->stage);
        for (const SourceFile* file : first)
            announce(*file);
    } else {
        m_data.open(game);
        m_data.callEnvironment("offer_mods", mods);
        run(m_data, first);
        // What has not looked at `mods` or `settings` comes out the same with any mods.
        if (m_data.callEnvironment("withdraw_mods").boolean && moreFollow && first.size() > 1)
            m_beginning = {first, std::string(game.view().bytes()), m_data.save()};
    }
    m_data.callEnvironment("set_mods", mods);
    run(m_data, std::span(files).subspan(first.size()));
}

Value Loader::load(ValueView command)
{
    m_context.mods.clear();
    for (const ValueView::Entry index : command["load"])
        m_context.mods.push_back(&m_context.setup.mods.at(size_t(index.value.toInt())));
    m_context.sources.expect(entryFiles("settings"));
    m_context.sources.expect(entryFiles("data"));

    ValueBuilder out;
    addObject(out, [&] {
        try {
            runData(runSettings(), command["more"].toBool());
            addList(out.key("unknown"), m_data.brokenReferences(),
                    [&](const BrokenReference& one) { addReference(out, one); });
            const bool wantsAll = command["entries"].toBool();
            const size_t opened = out.key("entries").open(ValueView::Kind::Array);
            for (const Stage* stage : {&m_settings, &m_data}) {
                for (const History::Prototype& prototype : stage->history().prototypes()) {
                    if (wantsAll || !prototype.table)
                        addPrototype(out, prototype);
                }
            }
            out.close(opened);
        } catch (const StageFault& fault) {
            addFault(out.key("error"), fault);
        }
        addObject(out.key("costs"), [&] {
            for (const auto& [mod, time] : m_context.calls.takeCosts())
                out.key(mod->id).addFloat(std::chrono::duration<double, std::milli>(time).count());
        });
    });
    return out.value();
}

Result<Value> Loader::evaluate(ValueView command)
{
    if (!m_current->state)
        return Failure{Tr::tr("No mod has been loaded.")};
    try {
        return m_current->evaluate(modWithId(m_context.mods, command["mod"].toString()), command["eval"].toString());
    } catch (const StageFault& fault) {
        return Failure{toQString(fault.message)};
    }
}

} // namespace mortise::factorio
