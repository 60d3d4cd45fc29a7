#pragma once

#include "manage/Manager.h"
#include "manage/proposals/Providers.h"

namespace mortise::studio {

/// Compares the providers of a service, within `intent` or on their own, and opens the chooser over `parent`.
void showChooser(Manager& manager, QWidget* parent, const std::optional<Intent>& intent, const QString& service,
                 const std::function<void(const ProviderCandidate&)>& picked);

} // namespace mortise::studio
