#pragma once

#include "manage/Manager.h"
#include "manage/bisect/BisectTrial.h"
#include "widgets/Banner.h"

namespace mortise::studio {

/// Leads the player through a search for a faulty mod, also one that another program began.
class BisectBanner : public Banner {
public:
    explicit BisectBanner(Manager& manager);

    /// Asks who is to judge the trials, and begins.
    void begin();

private:
    void start(const std::optional<BisectTrial>& judge, const QString& target);
    /// Records the player's verdict, or else asks the judge for one.
    void step(std::optional<Bisect::Verdict> verdict);
    void cancel();
    Result<Manager::Then> proceed(Bisect bisect, const Setup& setup);
    void refresh();

    Manager& m_manager;
    QPushButton* m_bad;
    QPushButton* m_good;
    std::optional<BisectTrial> m_judge;
};

} // namespace mortise::studio
