#pragma once

#include "catalogue/Rivals.h"
#include "manage/Manager.h"
#include "manage/proposals/Providers.h"

namespace mortise::studio {

/// Compares the providers of a service, within `intent` or on their own, and opens the chooser over `parent`.
void showChooser(Manager& manager, QWidget* parent, const std::optional<Intent>& intent, const QString& service,
                 const std::function<void(const ProviderCandidate&)>& picked);

/// Opens the chooser on a catalogue's packages. `picked` gets the index of a rival.
void showRivals(const Theme& theme, QWidget* parent, const catalogue::RivalComparison& comparison,
                const std::function<void(size_t)>& picked);

} // namespace mortise::studio
