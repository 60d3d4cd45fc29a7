#include "Checked.h"
#include "ide/Completion.h"
#include "ide/Hover.h"
#include "resolve/ResolveAgain.h"
#include "semantics/flow/ModTypes.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

constexpr const char* contract = R"(return { id = "bank", impl = "B",
  types = { Receipt = { account = "string", amount = "int", memo = "string?" }, Kind = "'cash'|'card'" },
  typeDocs = { ["Receipt.amount"] = "In coins." },
  functions = {
    withdraw = { args = { account = "string", amount = "int" }, returns = "Receipt?" },
    try = { args = { amount = "int" }, returns = "Receipt?, string?" },
    balance = { args = { account = "string" }, returns = "int" },
    history = { returns = "Receipt[]" },
    totals = { returns = "table<string, int>" },
    pay = { args = { kind = "Kind" } },
    file = { args = { receipt = "Receipt" } },
    owner = { returns = "person" },
    code = { returns = "int|string" },
  },
  events = { moved = { payload = "Receipt" } } })";

constexpr const char* provider = R"(B = {}
function B.withdraw(account, amount) if amount < 9 then return { account = account, amount = amount } end end
function B.try(amount) return B.withdraw("a", amount), "no" end
function B.balance() return 3 end
function B.history() return { { account = "a", amount = 1 } } end
function B.totals() return { a = 1 } end
function B.pay() end
function B.file() end
function B.owner() return { id = 1, name = "Ada" } end
function B.code() return 1 end
)";

/// A provider, a publisher with no contract, and the mod "user", which has one scene.
void addMods(const Folder& folder)
{
    folder.write("bank/bank.ulmod", "MODULE_PROVIDES: bank\n");
    folder.write("bank/Services/bank.ulservice", contract);
    folder.write("bank/main.lua", provider);
    folder.write("shop/shop.ulmod", "");
    folder.write("shop/main.lua", "function frame() publish('shop.sold', { item = 'cod', price = 2 })\n"
                                  "publish('shop.sold', { item = 'ale', price = 2.5, tip = 1 }) end");
    folder.write("user/user.ulmod", "MODULE_SERVICES: bank\n");
    folder.write("user/Scenes/brawl.lua", "return { id = 'brawl' }");
    folder.write("user/main.lua", "");
}

constexpr const char* userStart = "local S = Services.bank\nfunction init() subscribe('bank.moved', 'on_moved') "
                                  "subscribe('shop.sold', on_sold) end\n";

QByteArray userCode(const QByteArray& code)
{
    QByteArray text = userStart + (code.startsWith("function ") ? code : "function go(x) " + code + " end");
    for (const QByteArray& handler : {QByteArray("function on_moved"), QByteArray("function on_sold")})
        text += code.contains(handler) ? QByteArray() : '\n' + handler + "() end";
    return text;
}

/// Its errors and warnings.
QString rulesOf(const check::Analysis& analysis)
{
    QStringList rules;
    for (const Diagnostic& finding : analysis.diagnostics) {
        if (finding.severity != Severity::Note)
            rules << finding.rule;
    }
    return rules.join(u' ');
}

} // namespace

class TypesTest : public QObject {
    Q_OBJECT

private slots:
    void callers_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("rule");
        const auto rows = [](const char* rule, const QByteArrayList& snippets) {
            for (const QByteArray& code : snippets)
                QTest::newRow(code) << code << QString::fromUtf8(rule);
        };
        rows("bad-argument",
             {"local n = 'ten' S.withdraw('a', n)", "local n = 1 n = 'ten' S.withdraw('a', n)",
              "S.withdraw(S.balance('a'), 1)", "S.balance(S.balance('a'))", "S.withdraw('a', 'x' .. x)",
              "pcall(S.withdraw, 'a', tostring(x))", "local kind = x and 'csh' or 'crd' S.pay(kind)",
              "local r = { account = 'a' } S.file(r)", "local r = { account = 'a' } r.amount = 'x' S.file(r)",
              "for _, r in ipairs(S.history()) do S.balance(r.amount) end",
              "for name in pairs(S.totals()) do S.withdraw('a', name) end",
              "function go() S.balance(LIMIT) end LIMIT = 5",
              "function go() S.balance(Config.limit) end Config = Config or { limit = 5 }",
              "local function price() return 'ten' end S.withdraw('a', price())",
              "local n = 'x' call_service('bank.withdraw', { account = n, amount = n })",
              "local request = { account = 1 } call_service('bank.balance', request)",
              "local c = S.code() if type(c) == 'number' then S.balance(c) end",
              "function on_sold(sale) S.balance(sale.price) end"});
        rows("unchecked-nil",
             {"local r = S.withdraw('a', 1) print(r.amount, r.account)", "print(S.withdraw('a', 1).amount)",
              "local r = S.withdraw('a', 1) if r then print(1) end print(r.amount)",
              "local r = S.withdraw('a', 1) if not r then print(r.amount) end",
              "local r = S.withdraw('a', 1) if r == nil then print('none') end print(r.amount)",
              "S.file(S.withdraw('a', 1))", "local r, why = S.try(1) print('no: ' .. why)",
              "local function take() return S.withdraw('a', 1) end print(take().amount)",
              "print(call_service('bank.withdraw', { account = 'a', amount = 1 }).amount)",
              "function on_moved(r) print(#r.memo) end",
              "function on_moved(r) S.file({ account = r.memo, amount = 1 }) end"});
        rows("unknown-field", {"function on_moved(r) print(r.ammount) end", "function on_moved(r) print(r.colour) end",
                               "function on_moved(r) if r.mmo then print(1) end end",
                               "function on_sold(sale) print(sale.prize) end", "print(S.history()[1].total)",
                               "print(S.history().amount)", "for _, r in useEvent('bank.moved') do print(r.sum) end",
                               "function go() print(Last.ammount) end function keep() Last = S.withdraw('a', 1) end",
                               "S.file({ account = 'a', amount = 1, meno = 'x' })"});
        rows("bad-operand", {"print(S.balance('a').amount)", "print(#S.balance('a'))", "print('got ' .. S.history())",
                             "for _ in ipairs(S.balance('a')) do end"});
        rows("unknown-scene", {"Scenes.play('brawn')"});
        rows("misspelt-topic", {"subscribe('bnak.moved', 'on_moved')"});
        rows("hook-outside-system", {"function frame() useState(0) end", "function on_moved() useThrottle(1) end",
                                     "function count() return useState(0) end function frame() count() end"});
        rows("", {"local n = 'ten' n = 10 S.withdraw('a', n)",
                  "local n = 'ten' if x then n = 10 end S.withdraw('a', n)",
                  "local n = 'ten' for i = 1, 2 do if i > 1 then S.withdraw('a', n) end n = i end",
                  "local n = 'ten' local function set() n = 1 end set() S.withdraw('a', n)",
                  "local n = 'ten' ::again:: if x() then S.withdraw('a', n) end n = 1 goto again",
                  "local n if n then S.withdraw('a', n) end",
                  "local n = 'ten' if type(n) == 'number' then S.withdraw('a', n) end",
                  "local r = {} r.account, r.amount = 'a', 1 S.file(r)",
                  "local r = {} x(r) S.file(r)",
                  "local r = {} local same = r same.account = 'a' same.amount = 1 S.file(r)",
                  "local r = {} for k, v in pairs(x) do r[k] = v end S.file(r)",
                  "local r = setmetatable({}, x) S.file(r)",
                  "local all = { last = {} } all.last.account = 'a' all.last.amount = 1 S.file(all.last)",
                  "local r = {} local either = x or r either.account = 'a' either.amount = 1 S.file(r)",
                  "local r = {} Kept = r Kept.account = 'a' Kept.amount = 1 S.file(r) S.file(Kept)",
                  "function go() S.balance(Name) end Name = 5 function set() Name = 'a' end",
                  "function go(x) x(Config) S.balance(Config.name) end Config = { name = 5 }",
                  "local r = S.withdraw('a', 1) if r then print(r.amount) end print(r and r.amount, (r or {}).amount)",
                  "local r = S.withdraw('a', 1) if not r then return end print(r.amount)",
                  "local r = S.withdraw('a', 1) if r == nil then error('none') end S.file(r)",
                  "local r = S.withdraw('a', 1) if not r then x('none') end print(r.amount)",
                  "local r = S.withdraw('a', 1) if not r or r.amount < 1 then return end print(r.amount)",
                  "local r = S.withdraw('a', 1) if not r then r = { amount = 1 } end print(r.amount)",
                  "local r = S.withdraw('a', 1) assert(r, 'none') print(r.amount, assert(S.withdraw('a', 1)).amount)",
                  "local r = S.withdraw('a', 1) local ok = r ~= nil and r.amount > 0 if ok then print(r.amount) end",
                  "local r = S.withdraw('a', 1) if x and not r then return end if x then print(r.amount) end",
                  "local r = S.withdraw('a', 1) if x(r) then print(r.amount) end",
                  "local r = S.withdraw('a', 1) local function show() print(r.amount) end if r then show() end",
                  "local r = S.withdraw('a', 1) while not r do r = S.withdraw('a', 1) end print(r.amount)",
                  "for i = 1, 2 do local r = S.withdraw('a', i) if not r then goto on end print(r.amount) ::on:: end",
                  "local r, why = S.try(1) if why then return end print(r.amount)",
                  "local r, why = S.try(1) if not r then print('no: ' .. why) end",
                  "local ok, r = pcall(S.withdraw, 'a', 1) if not ok then print('no: ' .. r) end",
                  "local c = S.code() if type(c) == 'string' then print(#c, c:upper()) else print(c + 1) end",
                  "print(S.owner().name, S.totals().anybody + 1, S.history()[1].amount)",
                  "function on_moved(r) r.memo = r.memo or '' print(#r.memo) r.seen = true print(r.seen) end",
                  "function on_moved(r) if r.memo then print(#r.memo) end if r.bonus then print(r.bonus) end end",
                  "function on_moved(r) r.amount = tostring(r.amount) S.balance(r.amount) end",
                  "function on_moved(r) print(r.price) end function later() subscribe('shop.sold', 'on_moved') end",
                  "function on_sold(sale) print(sale.item .. sale.price, sale.tip + 1) end",
                  "Scenes.play('brawl') Scenes.play(x) subscribe('elsewhere.moved', 'on_sold')",
                  "function frame() useState(0) end function loaded() loop:scheduleSystem(frame) end"});
    }

    void callers()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, rule);
        const Folder folder;
        addMods(folder);
        folder.write("user/main.lua", userCode(code));
        QCOMPARE(rulesOf(*checked(folder)), rule);
    }

    void providers_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char* rule, const char* code) {
            QTest::newRow(code) << QByteArray(code) << QString::fromUtf8(rule);
        };
        row("parameter-order",
            "function B.withdraw(amount, account) return { account = account, amount = amount } end");
        row("parameter-order", "function B:withdraw(account, amount) end");
        row("bad-result", "function B.withdraw(who, sum) return { account = sum, amount = sum } end");
        row("bad-result", "function B.withdraw() return false end");
        row("bad-result", "function B.balance(account) print(account) end");
        row("bad-result", "function B.balance(account) if account == '' then return end return 1 end");
        row("bad-result", "function B.try() return nil, 404 end");
        row("bad-result", "function B.balance(account) return account end");
        row("bad-payload", "function B.pay() publish('bank.moved', { acount = 'a', amount = 1 }) end");
        row("bad-payload", "function B.pay(kind) publish('bank.moved', kind) end");
        row("bad-payload", "function B.pay() publish_retained('bank.moved') end");
        row("undeclared-event", "function B.pay() publish('bank.movd', {}) end");
        row("unknown-field", "function B.file(receipt) print(receipt.sum) end");
        row("unchecked-nil", "function B.file(receipt) print('memo: ' .. receipt.memo) end");
        row("", "function B.withdraw(who, sum) local r = { account = who } r.amount = sum return r end");
        row("", "function B.balance() error('not yet') end");
        row("", "function B.try(...) return B.withdraw(...) end");
        row("", "function B.history() local all = {} table.insert(all, B.withdraw('a', 1)) return all end");
        row("", "function B.file(receipt) publish('bank.moved', receipt) end");
    }

    void providers()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, rule);
        const Folder folder;
        addMods(folder);
        QByteArrayList lines = QByteArray(provider).split('\n');
        const QByteArray start = code.first(code.indexOf('(') + 1).replace(':', '.');
        *std::ranges::find_if(lines, [&](const QByteArray& line) { return line.startsWith(start); }) = code;
        folder.write("bank/main.lua", lines.join('\n'));
        QCOMPARE(rulesOf(*checked(folder)), rule);
    }

    void typesReachOtherFiles()
    {
        const Folder folder;
        addMods(folder);
        folder.write("user/main.lua",
                     "subscribe('bank.moved', 'Log.add')\nfunction go() Services.bank.balance(NAME) end");
        folder.write("user/log.lua", "Log = {}\nfunction Log.add(r) print(r.sum) end");
        folder.write("user/names.lua", "NAME = 5");
        QCOMPARE(rulesOf(*checked(folder)), "unknown-field bad-argument");
        folder.write("user/rename.lua", "function rename() NAME = 'a' end");
        QCOMPARE(rulesOf(*checked(folder)), "unknown-field");
    }

    void aTopicHasTheTypeOfWhatItsOwnerPublishes()
    {
        const Folder folder;
        addMods(folder);
        const auto payload = [&] { return semantics::payloadOf(checked(folder)->index, "shop.sold").text(); };
        QCOMPARE(payload(), "{ item: string, price: number, tip: int? }");
        folder.write("shop/more.lua", "function tell(name) publish('shop.' .. name, 1) end");
        QCOMPARE(payload(), "any");
    }

    void theEditorKnowsTypes()
    {
        const Folder folder;
        addMods(folder);
        const check::AnalysisPtr analysis = checked(folder);
        const auto at = [&](const char* code) {
            QByteArray text = userCode(code);
            const qsizetype offset = text.indexOf('|');
            return std::pair(SourceText(folder.path("user/main.lua"), text.remove(offset, 1)), uint32_t(offset));
        };
        const auto offered = [&](const char* code) {
            const auto [source, offset] = at(code);
            QStringList labels;
            for (const ide::Suggestion& one : ide::complete(analysis->index, source, offset).suggestions)
                labels << one.label + u':' + one.detail;
            labels.sort();
            return labels.join(u' ');
        };
        const auto hover = [&](const char* code) {
            const auto [source, offset] = at(code);
            return ide::hoverHtml(analysis->index, source, ide::symbolAt(analysis->index, source, offset)).markup();
        };
        const QString receipt = "account:string amount:int memo:string?";
        QCOMPARE(offered("function on_sold(sale)\n  sale.|\nend"), "item:string price:number tip:int?");
        QCOMPARE(offered("function on_moved(r)\n  if r.| then\n  end\nend"), receipt);
        QCOMPARE(offered("local r = S.withdraw('a', 1)\nprint(r.|\n"), receipt);
        QCOMPARE(offered("local all = S.history()\nprint(all[#all].am|)"), "amount:int");
        VERIFY_CONTAINS(hover("local |r = S.withdraw('a', 1)"), "r: Receipt?");
        VERIFY_CONTAINS(hover("local r = S.withdraw('a', 1) if r then print(|r) end"), "r: Receipt<");
        VERIFY_CONTAINS(hover("function on_moved(r) print(r.|amount) end"), "In coins.");
        VERIFY_CONTAINS(hover("function on_sold(sale) print(sale.|price) end"), "Inferred");
    }

    /// Random programs run on every path. A line with an error must fail whenever it runs.
    void findingsAgreeWithRuns()
    {
        const QByteArrayList values{"1",
                                    "2.5",
                                    "'a'",
                                    "nil",
                                    "{}",
                                    "{ account = 'a', amount = 1 }",
                                    "a",
                                    "b",
                                    "a or b",
                                    "p and a or b",
                                    "a and b",
                                    "S.withdraw('a', q and 1 or 99)",
                                    "S.balance('a')",
                                    "S.code()"};
        const QByteArrayList tests{"p", "q", "not p", "a", "not b", "type(a) == 'number'", "a == b", "b ~= nil and p"};
        const QByteArrayList callees{"S.balance", "S.try", "S.file"};
        QRandomGenerator random(5);
        const auto pick = [&](const QByteArrayList& list) { return list[random.bounded(int(list.size()))]; };
        const QByteArrayList variables{"a", "b"};
        QByteArrayList lines{"local S = Services.bank", "local cases = {}",
                             "local function note(line, ok) print(line, ok) end"};
        const std::function<void(int)> addStatement = [&](int depth) {
            const QByteArray variable = pick(variables);
            const int kind = random.bounded(depth < 2 ? 10 : 6);
            if (kind < 2) {
                lines << variable + " = " + pick(values);
            } else if (kind == 2) {
                lines << "if type(" + variable + ") == 'table' then " + variable + ".amount = " + pick(values) + " end";
            } else if (kind < 6) {
                lines << "note(" + QByteArray::number(lines.size() + 1) + ", (pcall(" + pick(callees) + ", " +
                             variable + ")))";
            } else {
                const QByteArrayList starts{"if " + pick(tests) + " then", "if " + pick(tests) + " then",
                                            "for _ = 1, 2 do", "pcall(function()"};
                lines << starts[kind - 6];
                addStatement(depth + 1);
                if (kind == 7)
                    lines << (random.bounded(2) ? "return else" : "else");
                addStatement(depth + 1);
                lines << (kind == 9 ? "end)" : "end");
            }
        };
        for (int program = 0; program < 400; ++program) {
            lines << "cases[#cases + 1] = function(p, q) local a, b = " + pick(values.first(6)) + ", " +
                         pick(values.first(6));
            for (int statement = 0; statement < 5; ++statement)
                addStatement(0);
            lines << "end";
        }
        lines
            << "function frame() local case = table.remove(cases) for way = 0, 3 do case(way & 1 > 0, way > 1) end end";
        const Folder folder;
        addMods(folder);
        folder.write("user/main.lua", lines.join('\n'));
        const QString output = runMortise({"run", folder.path(), "--frames=400"}).out;
        int confirmed = 0;
        const check::AnalysisPtr analysis = checked(folder);
        for (const Diagnostic& finding : analysis->diagnostics) {
            const int line = finding.location.range.start.line;
            if (finding.rule != u"bad-argument")
                continue;
            const QByteArray code = lines.mid(std::max(line - 16, 0), std::min(line, 16)).join('\n');
            QVERIFY2(!output.contains(QRegularExpression(QString("\\b%1\\s+true").arg(line))), code);
            confirmed += output.contains(QRegularExpression(QString("\\b%1\\s+false").arg(line)));
        }
        QVERIFY2(confirmed > 300, QByteArray::number(confirmed));
    }

    void aRecheckFindsWhatAFreshCheckFinds()
    {
        const QList<std::pair<QString, QByteArrayList>> edits{
            {"shop/main.lua",
             {"", "publish('shop.sold', { price = 1 })", "publish('shop.sold', { price = 'a' })",
              "publish('shop.sold', { cost = 1 })", "publish('shop.paid', 1)", "publish(topic, 1)"}},
            {"shop/Scenes/one.lua", {"return { id = 'sale' }", "return { id = 'fair' }", "return make()"}},
            {"bank/Services/bank.ulservice",
             {contract, QByteArray(contract).replace("memo = \"string?", "memo = \"string"),
              QByteArray(contract).replace("memo", "note")}}};
        const Folder folder;
        addMods(folder);
        folder.write("shop/Scenes/one.lua", "return { id = 'sale' }");
        folder.write("user/main.lua", userCode("function on_sold(sale) S.balance(sale.price) end function on_moved(r) "
                                               "print(#r.memo) end"));
        folder.write("fan/fan.ulmod", "");
        folder.write("fan/main.lua", "subscribe('shpo.paid', 'print') function go() Scenes.play('sale') end");
        QRandomGenerator random(3);
        QSet<QString> outcomes;
        check::AnalysisPtr analysis = checked(folder);
        for (int edit = 0; edit < 80; ++edit) {
            const auto& [file, texts] = edits[random.bounded(int(edits.size()))];
            folder.write(file, texts[random.bounded(int(texts.size()))]);
            const WorkspacePtr workspace = *refreshWorkspace(*analysis->resolution->workspace, {folder.path(file)});
            analysis = check::analyse(resolveAgain(*analysis->resolution, workspace, {}), {}, analysis.get());
            QCOMPARE(findingsOf(*analysis), findingsOf(*checked(folder)));
            outcomes << rulesOf(*analysis);
        }
        QVERIFY(outcomes.size() > 10);
    }

    void codeThatDoublesAtEachStepIsChecked()
    {
        const Folder folder;
        addMods(folder);
        for (const QByteArray& step :
             QByteArrayList{"t = { a = t, b = t } ", "if x then t = { t } end ", "t = t.a or t "}) {
            folder.write("user/main.lua",
                         userCode("local t = {} " + step.repeated(5000) + "S.file(t) S.pay(S.history())"));
            VERIFY_CONTAINS(rulesOf(*checked(folder)), "bad-argument");
        }
    }
};

MORTISE_TEST(TypesTest)
#include "TypesTest.moc"
