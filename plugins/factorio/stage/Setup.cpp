#include "Setup.h"

#include "base/Text.h"

namespace mortise::factorio {

Setup::Setup(ValueView line)
    : stored(line["stored"]),
      seconds(line["seconds"].toDouble()),
      isTimedPerLoad(line["perLoad"].toBool()),
      memoryBytes(size_t(line["memory"].toDouble())),
      records(uint64_t(line["records"].toDouble())),
      value{int(line["valueDepth"].toInt()), size_t(line["valueBytes"].toDouble())},
      showsPrints(line["prints"].toBool()),
      showsCalls(line["calls"].toBool())
{
    const auto texts = [](ValueView list) {
        std::vector<std::string> all;
        for (const ValueView::Entry item : list)
            all.emplace_back(item.value.toString());
        return all;
    };
    for (const auto [key, mod] : line["mods"]) {
        mods.push_back({.id = std::string(mod["id"].toString()),
                        .version = std::string(mod["version"].toString()),
                        .folder = toQString(mod["folder"].toString()),
                        .shownFolder = std::string(mod["shown"].toString()),
                        .isBuiltIn = mod["isBuiltIn"].toBool(),
                        .files = texts(mod["files"]),
                        .features = texts(mod["features"])});
    }
}

} // namespace mortise::factorio
