#pragma once

#include "refactor/Refactoring.h"
#include "semantics/lua/ParsedFile.h"

#include <map>
#include <set>

namespace mortise::refactor {

/// Writes new names into one Lua file, each in the form that its place needs.
class NameWriter {
public:
    explicit NameWriter(FileEdits& edits) : m_edits(edits) {}

    /// `node` is a key, or any expression that gives a constant string.
    void rename(const syntax::Node& node, const QString& name);
    /// Goes through `_G` where a local would hide the new name.
    void renameGlobal(const syntax::Node& variable, const QString& name, const semantics::ParsedFile& file);
    /// Call it last. A constant that serves for nothing else changes where it is declared, and any other where it is
    /// used.
    void finish();

    bool hasWritten(const syntax::Node& node) const { return m_written.contains(&node); }

private:
    void writeKey(Span span, const QString& name);
    void writeString(const syntax::Node& node, const QString& name);

    FileEdits& m_edits;
    std::set<const syntax::Node*> m_written;
    std::map<const syntax::Local*, std::map<const syntax::Node*, QString>> m_usesOfConstants;
};

} // namespace mortise::refactor
