#include "refactor/Refactoring.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "ulmod/ManifestText.h"

namespace mortise::refactor {
namespace {

bool isWord(QChar character)
{
    return character.isLetterOrNumber() || character == u'_';
}

} // namespace

void Refactoring::append(Refactoring part)
{
    change.append(std::move(part.change));
    std::ranges::move(part.left, std::back_inserter(left));
}

void FileEdits::replace(Span span, QString text)
{
    const std::string_view all = source.text();
    const auto isWordAt = [all](size_t at) { return at < all.size() && isWord(QLatin1Char(all[at])); };
    if (!text.isEmpty() && isWord(text.back()) && isWordAt(span.end))
        text.append(u' ');
    if (!text.isEmpty() && isWord(text.front()) && span.begin > 0 && isWordAt(span.begin - 1))
        text.prepend(u' ');
    edits.push_back({source.path(), span, text.toUtf8()});
}

Result<> FileEdits::replaceAll(const Result<QByteArray>& text)
{
    if (!text)
        return text.failure();
    // Only the stretch that differs, since an edit gives all that it writes the line ends of the first line.
    const std::string_view before = source.text(), after = toView(*text);
    const auto start = size_t(std::ranges::mismatch(before, after).in1 - before.begin());
    size_t tail = 0;
    while (start + tail < std::min(before.size(), after.size()) &&
           before.rbegin()[ptrdiff_t(tail)] == after.rbegin()[ptrdiff_t(tail)])
        ++tail;
    edits.push_back({source.path(),
                     {uint32_t(start), uint32_t(before.size() - tail)},
                     text->sliced(qsizetype(start)).chopped(qsizetype(tail))});
    return {};
}

void FileEdits::leave(Span span, const QString& reason)
{
    left.push_back(leftAlone({}, source.locate(span), reason));
}

Result<> FileEdits::addTo(Refactoring& refactoring, const QString& mod)
{
    std::ranges::stable_sort(left, {}, [](const Diagnostic& one) { return one.location.range.span.begin; });
    left.erase(std::ranges::unique(left, {}, &Diagnostic::location).begin(), left.end());
    for (Diagnostic& one : left) {
        one.mod = mod;
        refactoring.left.push_back(std::move(one));
    }
    return edits.empty() ? Result<>() : refactoring.change.edit(source, edits);
}

Diagnostic leftAlone(const QString& mod, Location location, const QString& reason)
{
    return {u"not-rewritten"_s, Severity::Warning, mod, std::move(location), reason};
}

Result<> checkServiceId(const QString& id)
{
    if (!ulmod::isId(id))
        return Failure{Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(id)};
    if (id == u"has" || id == u"provider")
        return Failure{Tr::tr("A service cannot be called '%1', as Services.%1 is taken.").arg(id)};
    return {};
}

} // namespace mortise::refactor
