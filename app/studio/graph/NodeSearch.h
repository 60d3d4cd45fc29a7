#pragma once

#include "graph/Navigator.h"

class QLineEdit;

namespace mortise::studio {

/// A field that lists the nodes of the whole graph that match its text, and calls `chosen` with one's id.
QLineEdit* nodeSearch(const Theme& theme, const Navigator& navigator, const QString& placeholder,
                      const std::function<void(const QString&)>& chosen);

} // namespace mortise::studio
