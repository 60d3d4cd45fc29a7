#pragma once

#include "support/Folder.h"

namespace mortise::test {

/// `shop` asks `bank` for a price in each frame and publishes it, and `till` adds the prices up.
inline Folder shopMods()
{
    return {
        {"bank/bank.ulmod", "MODULE_PROVIDES: prices"},
        {"bank/Services/prices.ulservice",
         R"(return { id = "prices", impl = "Bank", functions = { of = { args = { count = "int" }, returns = "int" } } })"},
        {"bank/main.lua", R"(Bank = {}
local rate = 10
function Bank.of(count)
  local price = count * rate
  return price
end
)"},
        {"shop/shop.ulmod", "MODULE_SERVICES: prices"},
        {"shop/main.lua", R"(Count = 0
function frame()
  Count = Count + 1
  -- The bank knows.
  local price = Services.prices.of(Count)
  publish("shop.sold", { price = price })
end
)"},
        {"till/till.ulmod", ""},
        {"till/main.lua", R"(Total = 0
subscribe("shop.sold", "on_sold")
function on_sold(sale)
  Total = Total + sale.price
  print(Total)
end
)"}};
}

/// The one mod `a`.
inline Folder oneMod(const QByteArray& code)
{
    return {{"a/a.ulmod", ""}, {"a/main.lua", code}};
}

} // namespace mortise::test
