#include "TomlFile.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::oxidizer {
namespace {

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr ptrdiff_t mostDots = 2000;

} // namespace

TomlFile::TomlFile(SourceText text) : source(std::move(text))
{
    if (std::ranges::count(source.text(), '.') > mostDots) {
        fault = Tr::tr("It has more than %n dot(s), which is more than Mortise reads.", nullptr, int(mostDots));
        return;
    }
    try {
        root = toml::parse(source.text());
    } catch (const toml::parse_error& error) {
        fault = toQString(error.description()) + u'.';
        faultSpan = span(error.source());
    }
}

Span TomlFile::span(const toml::source_region& region) const
{
    const auto offset = [this](toml::source_position position) {
        return source.offset(
            {std::clamp(int(position.line), 1, source.lineCount()), std::max(int(position.column), 1)});
    };
    const uint32_t begin = offset(region.begin);
    return {begin, std::max(begin, offset(region.end))};
}

} // namespace mortise::oxidizer
