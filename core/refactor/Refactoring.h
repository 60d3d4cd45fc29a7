#pragma once

#include "base/Diagnostic.h"
#include "change/Change.h"

namespace mortise::refactor {

/// A rewrite of many files, worked out but not yet applied.
struct Refactoring {
    Change change;
    /// Sentences on what it does.
    QStringList summary;
    /// The places that it cannot safely rewrite, each with the reason.
    std::vector<Diagnostic> left;

    /// Takes in what was worked out for one mod.
    void append(Refactoring part);
};

/// What a refactoring does to one file.
struct FileEdits {
    SourceText source;
    std::vector<TextEdit> edits;
    std::vector<Diagnostic> left;

    /// Keeps the new text apart from a word on either side, as in `if(a)then`.
    void replace(Span span, QString text);
    /// Adds the edit that makes `text` the file's whole text.
    Result<> replaceAll(const Result<QByteArray>& text);
    void leave(Span span, const QString& reason);
    Result<> addTo(Refactoring& refactoring, const QString& mod);
};

Diagnostic leftAlone(const QString& mod, Location location, const QString& reason);

/// Fails unless `id` can name a service.
Result<> checkServiceId(const QString& id);

} // namespace mortise::refactor
