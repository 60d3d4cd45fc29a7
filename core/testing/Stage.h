#pragma once

#include "testing/Suites.h"

/// The small workspaces that tests run in. The test file is a mod of its own there, which also renders the fakes.
namespace mortise::testing {

inline constexpr QStringView testModId = u"(test)";

/// What one test asks for.
struct Setup {
    /// Its place in its file, from 1.
    int number = 0;
    /// Each faked service, with the functions that the test gives results for.
    QMap<QString, QStringList> fakes;
    QStringList without;
    QStringList with;
};

/// The test file alone, to learn which tests it declares.
Result<ResolutionPtr> stageForListing(const Resolution& all, const Suite& suite);

/// The test file, the tested mod, and only the mods that it needs.
Result<ResolutionPtr> stageForTest(const Resolution& all, const Suite& suite, const Setup& setup);

} // namespace mortise::testing
