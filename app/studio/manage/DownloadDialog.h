#pragma once

#include "catalogue/Getting.h"
#include "manage/Manager.h"

namespace mortise::studio {

using DownloadTask =
    std::function<Result<Manager::Then>(const catalogue::Client&, const Setup&, const catalogue::Work&)>;

/// Runs a task that uses the catalogue, as `Manager::run` does, behind a dialog that shows its progress and cancels it.
/// The dialog opens over `parent`, by default the window. If the task fails, the dialog says why and offers to try
/// again, and also to do `fallback` if that has an action.
void download(Manager& manager, const QString& title, const DownloadTask& task, QWidget* parent = nullptr,
              const Notice& fallback = {});

} // namespace mortise::studio
