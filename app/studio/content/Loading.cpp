#include "content/Loading.h"

#include "content/Store.h"

namespace mortise::studio {

Result<content::SurveyPtr> loadAndKeep(const Setup& setup, Progress& progress, bool loadsEach)
{
    // A game reads the disk, so the survey must not be taken for one of the unsaved text.
    WorkspaceSource source = setup.workspace();
    source.libraries = setup.workspace().givenLibraries;
    source.files = diskFiles();
    const Result<WorkspacePtr> saved = openWorkspace(source, progress.cancellation);
    if (!saved)
        return saved.failure();
    Result<content::SurveyPtr> survey = content::survey(
        resolve(*saved, setup.resolution->profile), {.tracking = content::Tracking::Changes,
                                                     .loadsEach = loadsEach,
                                                     .progress = [&progress](double part) { progress.fraction = part; },
                                                     .cancellation = progress.cancellation});
    if (const Result<> stored = survey ? content::store(source.root, **survey) : Result<>(); !stored)
        return stored.failure();
    return survey;
}

void recallLoad(Session& session)
{
    session.refresh({content::storePath(session.root())});
}

} // namespace mortise::studio
