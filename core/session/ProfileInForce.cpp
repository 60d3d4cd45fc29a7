#include "session/ProfileInForce.h"

#include "manage/profiles/Profiles.h"

namespace mortise {

ProfileInForce ProfileInForce::read(const Workspace& workspace, const QString& name)
{
    const Profiles profiles(workspace);
    const auto stored = profiles.load(name);
    const auto bisect = Bisect::load(workspace.root);
    return {stored ? *stored : StoredProfile{.name = profiles.activeName()}, bisect ? *bisect : std::nullopt,
            !stored   ? stored.error()
            : !bisect ? bisect.error()
                      : QString()};
}

Profile ProfileInForce::choices(const Workspace& workspace, const Profile& overrides) const
{
    Profile profile =
        stored.file.state == StateFile::State::Missing ? workspace.gameList : stored.current(workspace).choices;
    if (bisect)
        profile = bisect->trialProfile(std::move(profile));
    profile.disabled.unite(overrides.disabled);
    profile.providers.insert(overrides.providers);
    return profile;
}

} // namespace mortise
