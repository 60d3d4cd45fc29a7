#include "Mods.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class NeovimTest : public QObject {
    Q_OBJECT

private slots:
    void aRealClientEditsAcrossMods()
    {
        const Mods mods;
        const Outcome outcome = runProgram("env", {"--chdir", mods.path(), "MORTISE=" + builtPath("bin/mortise"),
                                                   "SCRIPT=" + sourcePath("tests/lsp/neovim.lua"), "nvim", "--headless",
                                                   "--clean", "-n", "-c", "lua dofile(vim.env.SCRIPT)"});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.err));
        QCOMPARE(outcome.out, "diagnostic syntax-error 1\ncompletion level\ndefinition sea/init.lua 2\n");
        QCOMPARE(mods.read("boat/init.lua"), "sea.depth('x', 1)\nsea.depth('unsaved')\n");
        VERIFY_CONTAINS(mods.read("sea/init.lua"), "function sea.depth(port, hour)");
    }
};

MORTISE_TEST(NeovimTest)
#include "NeovimTest.moc"
