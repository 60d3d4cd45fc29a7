#include "state/Studio.h"

namespace mortise::studio {
namespace {

constexpr auto themeKey = "studio/theme";

Theme::Mode storedMode(const QSettings& settings)
{
    return Theme::Mode(std::clamp(settings.value(themeKey).toInt(), 0, int(Theme::Mode::Dark)));
}

} // namespace

Studio::Studio()
    : settings(u"mortise"_s, u"studio"_s), theme(storedMode(settings)), session(extensions, jobs), run(session, jobs)
{
    QObject::connect(&theme, &Theme::changed, &settings, [this] { settings.setValue(themeKey, int(theme.mode())); });
    QObject::connect(&session, &Session::rootChanged, &selection, [this] { selection.select({}); });
}

} // namespace mortise::studio
