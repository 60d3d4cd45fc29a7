#pragma once

#include "LoadPlan.h"
#include "StageProcess.h"
#include "content/LoadReport.h"

namespace mortise::factorio {

/// What the stage program has answered to a load, or why it has not. It leaves `order` empty.
content::LoadReport readReport(const LoadPlan& plan, const Result<Value>& reply, const StageProcess& process);

} // namespace mortise::factorio
