#pragma once

#include <QString>

#include <cstdint>

namespace mortise {

/// Byte offsets into `SourceText::text()`; `end` is exclusive.
struct Span {
    uint32_t begin = 0;
    uint32_t end = 0;

    uint32_t size() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

/// Lines and columns count from 1, and columns count characters.
struct Position {
    int line = 1;
    int column = 1;

    auto operator<=>(const Position&) const = default;
};

struct Range {
    Span span;
    Position start;
    Position end;

    bool operator==(const Range&) const = default;
};

/// Paths inside the core are absolute and clean, with `/`. They become relative only when shown.
struct Location {
    QString file;
    Range range;

    bool operator==(const Location&) const = default;
};

/// Replaces the bytes of `span` with UTF-8 text.
struct TextEdit {
    QString file;
    Span span;
    QByteArray replacement;

    bool operator==(const TextEdit&) const = default;
};

} // namespace mortise
