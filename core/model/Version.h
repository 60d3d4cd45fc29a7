#pragma once

#include <QString>

#include <compare>
#include <optional>
#include <vector>

namespace mortise {

/// Compares as numbers, part by part. Missing parts are 0; a leading `v` and anything from `-` or `+` on are ignored.
class Version {
public:
    Version() = default;
    explicit Version(const QString& text);

    /// As written; empty when none was given.
    const QString& text() const { return m_text; }

    std::strong_ordering operator<=>(const Version& other) const { return m_parts <=> other.m_parts; }
    bool operator==(const Version& other) const { return m_parts == other.m_parts; }

private:
    QString m_text;
    std::vector<uint64_t> m_parts; // without trailing zeros
};

struct Bound {
    enum class Op : uint8_t { Less, AtMost, Exactly, AtLeast, Greater };

    Op op = Op::AtLeast;
    Version version;

    static std::optional<Op> parseOp(QStringView text);
    bool allows(const Version& candidate) const;
    /// Such as ">= 2".
    QString text() const;
    bool operator==(const Bound&) const = default;
};

} // namespace mortise
