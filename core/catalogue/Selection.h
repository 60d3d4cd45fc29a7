#pragma once

#include "catalogue/Downloads.h"

namespace mortise::catalogue {

struct Selection {
    /// Why the order cannot be met. Then the rest is empty.
    QStringList clash;
    std::vector<Pick> picks;
    /// What was asked for, and is there already.
    std::vector<InstalledPackage> present;
    std::vector<Choice> choices;
    /// Why a newer release was passed over, and which mods cannot be had.
    std::vector<Effect> notes;
};

/// The releases that meet an order, whose packages are named by their ids. Every mod that loads goes on loading. Then
/// what was asked for is as new as it can be, what is installed stays if it can, and nothing comes that is not needed.
Result<Selection> select(const Client& client, Service& service, const Resolution& now, const Order& order,
                         const Cancellation& cancellation);

} // namespace mortise::catalogue
