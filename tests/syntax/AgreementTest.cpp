#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"
#include "syntax/Parser.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

const QByteArrayList cornerCases{
    "goto a local x ::a::",
    "goto a local x ::a:: x()",
    "goto a local x ::a:: ; ::b::",
    "::a:: do ::a:: end",
    "do ::a:: end ::a::",
    "do goto a end ::a::",
    "repeat goto a local x ::a:: until x",
    "::a:: f(function() goto a end)",
    "while a do f(function() break end) end",
    "while a do break f() end",
    "function f() return ... end",
    "return ...",
    "local a <const> = 1 f(function() a = 2 end)",
    "local a <const> = 1 function a() end",
    "local a <close>, b <close>",
    "local a <final>",
    "for i = 1 do end",
    "for i = 1, 2, 3, 4 do end",
    "for a, b = 1, 2 do end",
    "(a) = 1",
    "f() = 1",
    "a.b:c = 1",
    "return 1;;",
    "return;",
    "return 0x, 1",
    "return 1e",
    "return 1..2",
    "return 0x.8p-1, 3., .5e+2, 0xe+1",
    "return 1a",
    R"(return "\256")",
    R"(return "\u{80000000}")",
    R"(return "\u{7FFFFFFF}\z")",
    R"(return "\x4")",
    "return 'a\\\r\nb'",
    "return [=[]]",
    "return [= 1",
    "--[[",
    "--[==[ ]] ]==] f()",
    "--[= f(",
    "#!lua\nf()",
    "f{}'a'[[b]]",
    "return {a = 1; [2] = 3, f(),}",
    "return {,}",
    "return {a.b = 1}",
    "return {(a) = 1}",
    "function a.b:c.d() end",
    "function f(..., a) end",
    "function f(a,) end",
    QByteArray("f() -- \0 (", 10),
    QByteArray("f('\0')", 6),
    QByteArray("local a ").repeated(200),
    QByteArray("local a ").repeated(201),
    QByteArray("local a ").repeated(196) + "for a in b do end",
    QByteArray("local a ").repeated(196) + "for a = 1, 2 do end",
};

QByteArray mutated(QByteArray code, QRandomGenerator& random)
{
    static const QByteArrayList pieces =
        QByteArray("end|do|then|function|local|(|)|{|}|[|]|[[|]]|--|\"|'|\\|=|==|,|;|.|..|"
                   "...|:|::a::|goto a|break|return|until|<const>|0x|1e|~|//|\n|not|x")
            .split('|');
    const qsizetype at = random.bounded(code.size() + 1);
    const QByteArray& piece = pieces[random.bounded(pieces.size())];
    const qsizetype lineStart = code.lastIndexOf('\n', at) + 1;
    switch (random.bounded(5)) {
    case 0:
        return code.remove(at, random.bounded(1, 12));
    case 1:
        return code.insert(at, piece);
    case 2:
        return code.insert(lineStart, piece + ' ');
    case 3:
        return code.remove(lineStart, code.indexOf('\n', lineStart) - lineStart);
    default:
        return code.replace(at, 1, QByteArray(1, char(random.bounded(256))));
    }
}

} // namespace

/// The parser accepts exactly what Lua 5.4 compiles. MORTISE_LUA_CORPUS names another folder of Lua files to try.
class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void corners() { compare(cornerCases); }

    void filesAndTheirMutations()
    {
        const QString corpus = qEnvironmentVariable("MORTISE_LUA_CORPUS", sourcePath("lua"));
        QStringList files;
        for (QDirIterator found(corpus, {"*.lua", "*.ulservice"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            files.append(found.next());
        files.sort();
        QVERIFY(files.size() > 10);
        QRandomGenerator random(1);
        QByteArrayList chunks;
        for (const QString& file : files) {
            const QByteArray code = *diskFiles()->read(file);
            chunks.append(code);
            for (int count = 0; count < 20; ++count)
                chunks.append(mutated(code, random));
        }
        compare(chunks);
    }

private:
    // One process for all chunks: `loadfile` is the compiler that `luac -p` calls.
    static void compare(const QByteArrayList& chunks)
    {
        const Folder folder;
        for (qsizetype index = 0; index < chunks.size(); ++index)
            folder.write(QString::number(index), chunks[index]);
        const QString script = u"for i = 0, %1 do io.write(loadfile([[%2/]] .. i, 't') and 'y' or 'n') end"_s;
        const QString verdicts = runProgram("lua5.4", {"-e", script.arg(chunks.size() - 1).arg(folder.path())}).out;
        QCOMPARE(verdicts.size(), chunks.size());
        QVERIFY(verdicts.contains(u'y') && verdicts.contains(u'n'));
        for (qsizetype index = 0; index < chunks.size(); ++index) {
            const SourceText source({}, chunks[index]);
            const auto error = syntax::parse(source).error;
            QVERIFY2(!error == (verdicts[index] == u'y'),
                     qPrintable((error ? error->message : u"accepted"_s) + u'\n' + QString::fromUtf8(chunks[index])));
        }
        qInfo("%lld chunks agree, and Lua refuses %lld of them", chunks.size(), verdicts.count(u'n'));
    }
};

MORTISE_TEST(AgreementTest)
#include "AgreementTest.moc"
