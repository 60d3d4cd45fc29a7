#pragma once

#include "Stage.h"

namespace mortise::factorio {

/// Carries out the commands of StageProtocol.h: takes mods through the settings stage and the data stage.
class Loader {
public:
    explicit Loader(StageContext& context) : m_context(context), m_settings(context), m_data(context) {}

    Value load(ValueView command);
    Result<Value> evaluate(ValueView command);

private:
    /// The data stage after the first files of `core` and `base`, which every load begins with.
    struct Beginning {
        std::vector<const SourceFile*> files;
        std::string game;
        Stage::Saved stage;
    };

    std::vector<const SourceFile*> entryFiles(std::string_view stage) const;
    Value describeGame(std::string_view stage) const;
    Value describeMods(std::string_view startup) const;
    void announce(const SourceFile& file);
    void run(Stage& stage, std::span<const SourceFile* const> files);
    std::string runSettings();
    void runData(const std::string& startup, bool moreFollow);

    StageContext& m_context;
    Stage m_settings;
    Stage m_data;
    /// The one that ran last.
    Stage* m_current = &m_settings;
    std::optional<Beginning> m_beginning;
};

} // namespace mortise::factorio
