#pragma once

#include "ide/Symbol.h"
#include "markup/Html.h"
#include "ulmod/ManifestText.h"

namespace mortise::ide {

/// A few lines on a symbol; empty when there is nothing to say.
Html hoverHtml(const semantics::Index& index, const SourceText& source, const Symbol& symbol);

struct Signature {
    QString name;
    /// Such as "hour: int?".
    QStringList parameters;
    QString result;
    /// The parameter that is being given. It may lie outside the list.
    int active = 0;
    /// Markdown.
    QString doc;
};

/// The signature of the call whose parentheses hold `offset`.
std::optional<Signature> signatureAt(const semantics::Index& index, const SourceText& source, uint32_t offset);
/// The same, with the argument there in bold.
Html signatureHtml(const semantics::Index& index, const SourceText& source, uint32_t offset);

/// A sentence on what a manifest's key means.
QString keyMeaning(ulmod::Key key);

} // namespace mortise::ide
