#pragma once

#include "StudioDriver.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace mortise::test {

/// A port rings its bell every frame, a ship hears it and asks the sea for the tide, and a crew runs a system.
inline Folder harbour()
{
    return {{u"sea/sea.ulmod"_s, "MODULE_PROVIDES: tides\n"},
            {u"sea/Services/tides.ulservice"_s,
             "return { id = 'tides', impl = 'Sea', doc = 'The **height** of the water.', functions = {\n"
             "  level = { args = { port = 'string', hour = 'int?' }, returns = 'int', doc = 'In hands.' } } }\n"},
            {u"sea/main.lua"_s, "Sea = {}\nfunction Sea.level(port, hour) return #port + (hour or 0) end\n"},
            {u"port/port.ulmod"_s, "MODULE_VERSION: 2\n"},
            {u"port/main.lua"_s, "rings = 0\n"
                                 "function init() print('port is open') publish_retained('port.flag', 'red') end\n"
                                 "function frame()\n"
                                 "  rings = rings + 1\n"
                                 "  publish('port.bell', { count = rings })\n"
                                 "end\n"},
            {u"ship/ship.ulmod"_s, "MODULE_SERVICES: tides\n"},
            {u"ship/main.lua"_s, "function on_bell()\n"
                                 "  Services.tides.level('Hull')\n"
                                 "end\n"
                                 "function init() subscribe('port.bell', 'on_bell') end\n"},
            {u"ship/Scenes/sound.lua"_s, "return { id = 'sound', cast = { 'mate' }, effects = {\n"
                                         "  { service = 'tides', call = 'level', args = { port = 'Whitby' } } } }\n"},
            {u"crew/crew.ulmod"_s, "MODULE_VERSION: 1\n"},
            {u"crew/main.lua"_s, "strokes = 0\n"
                                 "local function row() useState('starboard') strokes = strokes + 1 end\n"
                                 "RunService.Heartbeat:Connect((loop:scheduleSystem(row)))\n"}};
}

inline bool hasRow(const QAbstractItemView* view, const QString& text)
{
    return StudioDriver::findRow(view, text).isValid();
}

[[nodiscard]] inline bool getsRow(const QAbstractItemView* view, const QString& text)
{
    return eventually([&] { return hasRow(view, text); });
}

[[nodiscard]] inline bool shows(StudioDriver& driver, const QString& text, const QString& panel = {})
{
    return eventually(
        [&] { return driver.visibleText(panel.isEmpty() ? nullptr : driver.find(panel)).contains(text); });
}

/// Whether the source page comes forward with its cursor on a line that has `text`.
[[nodiscard]] inline bool showsLine(StudioDriver& driver, const QString& text)
{
    return eventually([&] {
        return std::ranges::any_of(driver.find(u"source"_s)->findChildren<QPlainTextEdit*>(), [&](const auto* code) {
            return code->isVisible() && code->textCursor().block().text().contains(text);
        });
    });
}

[[nodiscard]] inline bool reaches(StudioDriver& driver, studio::RunController::State state)
{
    return eventually([&] { return driver.studio().run.state() == state; });
}

/// Starts the mods by the keyboard, and pauses after some frames.
[[nodiscard]] inline bool stepFrames(StudioDriver& driver, int frames)
{
    const studio::RunController& run = driver.studio().run;
    if (!run.isLive())
        driver.press(Qt::Key_F8);
    if (!reaches(driver, studio::RunController::State::Paused))
        return false;
    for (const qint64 last = run.frame() + frames; run.frame() < last;) {
        const qint64 before = run.frame();
        driver.press(Qt::Key_F8);
        if (!eventually([&] { return run.frame() > before; }))
            return false;
    }
    return true;
}

} // namespace mortise::test
