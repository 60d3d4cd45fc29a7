#pragma once

#include "check/Analysis.h"
#include "details/Page.h"

namespace mortise::studio {

/// What a page is written from.
struct Knowledge {
    ResolutionPtr resolution;
    /// May be null, or a moment older than the resolution.
    check::AnalysisPtr analysis;
    /// Why the run has stopped or refused the selected mod, if it has.
    QString runFault;
    /// Leaves out what only an author needs.
    bool isForPlayer = false;
    /// The selected mod's picture is there to be shown.
    bool hasPicture = false;
    /// The game has a catalogue to get mods from.
    bool hasCatalogue = false;
};

void describeFolder(Page& page, const Knowledge& known);
void describeMod(Page& page, const Knowledge& known, ModIndex index);
void describeService(Page& page, const Knowledge& known, const QString& service);
void describeTopic(Page& page, const Knowledge& known, const QString& topic);

/// "main.lua:12", leading to that line.
Html placeLink(Page& page, const Location& location);
/// Each finding's message, with a link to its line.
void listFindings(Page& page, const std::vector<const Diagnostic*>& findings);

} // namespace mortise::studio
