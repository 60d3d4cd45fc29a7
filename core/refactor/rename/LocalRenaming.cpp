#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/rename/Renamings.h"
#include "refactor/rename/WorkspaceEdits.h"
#include "syntax/Parser.h"

namespace mortise::refactor {
namespace {

using syntax::Kind;
using syntax::Node;

struct Variable {
    const Node* name = nullptr;
    /// The block that it stands in. For a parameter or a loop's variable, the body.
    const Node* scope = nullptr;
    /// The function, for a parameter.
    const Node* function = nullptr;
};

/// Every Name below `node`, in text order.
void collectVariables(const Node& node, Variable place, std::vector<Variable>& variables)
{
    if (node.kind == Kind::Name)
        variables.push_back({&node, place.scope, place.function});
    else if (node.kind == Kind::Block)
        place = {.scope = &node};
    else if (node.kind == Kind::Function || node.kind == Kind::NumericFor || node.kind == Kind::GenericFor)
        place = {.scope = node.lastChild(), .function = node.kind == Kind::Function ? &node : nullptr};
    for (const Node& child : node)
        collectVariables(child, place, variables);
}

std::vector<Variable> variablesOf(const syntax::Tree& tree)
{
    std::vector<Variable> variables;
    collectVariables(*tree.root, {}, variables);
    return variables;
}

/// The renamed text must bind each name as the old one does.
Result<> checkBindings(const FileEdits& file, syntax::Dialect dialect, const std::vector<Variable>& before,
                       const QString& to)
{
    const Result<QByteArray> text = applyEdits(file.source, file.edits);
    if (!text)
        return text.failure();
    const SourceText source(file.source.path(), *text);
    const syntax::Tree tree = syntax::parse(source, dialect);
    const std::vector<Variable> after = variablesOf(tree);
    const auto binding = [](const Variable& one) { return one.name->local ? int64_t(one.name->local->index) : -1; };
    if (const auto changed = std::ranges::mismatch(before, after, {}, binding, binding).in1; changed != before.end())
        return Failure{Tr::tr("On line %1, '%2' would mean another variable.")
                           .arg(QString::number(file.source.lineAt(changed->name->span.begin)), to)};
    return tree.error ? Result<>(Failure{tree.error->message}) : Result<>();
}

/// The `@param` line in the comments right above a function.
void renameInAnnotation(FileEdits& file, const Node& function, std::string_view from, const QString& to)
{
    const SourceText& source = file.source;
    for (int number = source.lineAt(function.span.begin) - 1; number > 0; --number) {
        const std::string_view line = trimmed(source.text(source.line(number)));
        if (!line.starts_with("--"))
            return;
        const std::vector<std::string_view> words = splitTrimmed(line, "- \t?");
        if (words.size() > 1 && words[0] == "@param" && words[1] == from)
            file.replace(source.spanOf(words[1]), to);
    }
}

} // namespace

Result<Refactoring> renameLocal(const semantics::Index& index, const Location& declaration, const QString& to)
{
    if (const Result<> valid = checkLuaName(to); !valid)
        return valid.failure();
    semantics::Query query(index);
    const semantics::ParsedFile* parsed = query.file(declaration.file);
    if (!parsed || !isWritable(index.workspace(), declaration.file))
        return Failure{Tr::tr("This mod is read-only.")};
    const syntax::Tree& tree = parsed->tree();
    if (tree.error)
        return Failure{Tr::tr("This file has a syntax error. Mend that first.")};
    const std::vector<Variable> variables = variablesOf(tree);
    const auto declared =
        std::ranges::find(variables, declaration.range.span, [](const Variable& one) { return one.name->span; });
    if (declared == variables.end() || !declared->name->local || declared->name->text == "_ENV" || to == u"_ENV")
        return Failure{Tr::tr("Lua itself gives 'self' and '_ENV' their names.")};

    const QByteArray name = to.toUtf8();
    FileEdits file{parsed->source()};
    for (const Variable& other : variables) {
        const syntax::Local* local = other.name->local;
        if (local == declared->name->local)
            file.replace(other.name->span, to);
        else if (local && local->declaration == other.name && other.scope == declared->scope &&
                 local->name == toView(name))
            return Failure{Tr::tr("Line %1 already declares '%2' in the same scope.")
                               .arg(QString::number(file.source.lineAt(other.name->span.begin)), to)};
    }
    if (declared->function)
        renameInAnnotation(file, *declared->function, declared->name->text, to);
    if (const Result<> same = checkBindings(file, parsed->environment().setup().dialect, variables, to); !same)
        return same.failure();
    WorkspaceEdits edits(index.workspace());
    edits.add(std::move(file));
    return edits.renaming(toQString(declared->name->text), to);
}

} // namespace mortise::refactor
