#pragma once

#include "base/Text.h"
#include "base/Tr.h"
#include "session/Session.h"
#include "state/Inspector.h"
#include "state/Selection.h"
#include "theme/Theme.h"

#include <QSettings>

namespace mortise::studio {

/// What all panels share. It outlives the window.
struct Studio {
    Studio();

    Extensions extensions;
    /// The user's own; nothing here is stored in a workspace.
    QSettings settings;
    Theme theme;
    Jobs jobs;
    Session session;
    Selection selection;
    RunController run;
    Inspector inspector{run};
};

} // namespace mortise::studio
