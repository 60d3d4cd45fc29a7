#pragma once

#include "bus/Record.h"

#include <bitset>

namespace mortise::studio {

/// Which records the log shows. An empty field lets all pass.
class LogFilter {
public:
    std::bitset<Record::kindCount> hiddenKinds;
    /// The record's mod, or the one that answered its call.
    std::string mod;
    /// A topic or a called name, or a service with all of its names.
    std::string name;

    /// Looked for, in any letter case, in the mod, the name, the text and the values.
    void setText(const QString& text);
    bool passesAll() const { return hiddenKinds.none() && mod.empty() && name.empty() && m_text.isEmpty(); }
    bool passes(const Record& record) const;

private:
    bool hasText(std::string_view part) const;
    bool hasText(ValueView value) const;

    QString m_text;
    /// The text in lower case, if it is ASCII, which is found without decoding.
    std::string m_ascii;
    mutable std::string m_json;
};

} // namespace mortise::studio
