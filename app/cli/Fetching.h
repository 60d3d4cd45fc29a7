#pragma once

#include "Managing.h"
#include "catalogue/Getting.h"

namespace mortise::cli {

QCommandLineOption catalogueOption();
/// `planOptions`, that, and the options that settle which package a mod comes from.
QList<QCommandLineOption> fetchOptions();

/// Throws Abort where the workspace's game has no catalogue.
catalogue::Client openCatalogue(const Invocation& call, const WorkspacePtr& workspace);

/// Whether an argument of `install` is to be looked up. What exists, or looks like a path, never is.
bool isPackageName(const Workspace& workspace, const QString& argument);

/// Shows a job's progress on one line of a terminal, and clears that when it goes.
class ProgressLine {
public:
    explicit ProgressLine(const Invocation& call);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const catalogue::Work& work() const { return m_work; }

private:
    Terminal& m_terminal;
    catalogue::Work m_work;
};

/// Fetches an order, and lets the player pick among rival packages. Throws Abort when it cannot be met.
Intent fetch(const Invocation& call, const catalogue::Client& client, const Setup& setup, catalogue::Order order);

} // namespace mortise::cli
