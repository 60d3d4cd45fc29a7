#pragma once

#include "manage/Manager.h"
#include "widgets/Banner.h"

namespace mortise::studio {

/// Says why the game would not start, or which mods cannot load, and offers what would mend that.
class StartBanner : public Banner {
public:
    explicit StartBanner(Manager& manager);

    void follow(const Setup& setup);

private:
    void applyFix();

    Manager& m_manager;
    std::optional<Fix> m_fix;
    /// The mods that cannot load and can be turned off.
    QStringList m_stuck;
    /// The mods that the catalogue may have.
    QStringList m_missing;
    QPushButton* m_get;
    QPushButton* m_mend;
    QPushButton* m_plan;
    QPushButton* m_turnOff;
};

} // namespace mortise::studio
