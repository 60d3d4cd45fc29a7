#include "log/LogFilter.h"

#include "base/Text.h"

namespace mortise::studio {

void LogFilter::setText(const QString& text)
{
    m_text = text;
    m_ascii = text.toLower().toStdString();
    if (qsizetype(m_ascii.size()) != text.size())
        m_ascii.clear();
}

bool LogFilter::hasText(std::string_view part) const
{
    if (m_ascii.empty())
        return toQString(part).contains(m_text, Qt::CaseInsensitive);
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? char(letter + ('a' - 'A')) : letter; };
    return !std::ranges::search(part, m_ascii, {}, lower).empty();
}

bool LogFilter::hasText(ValueView value) const
{
    if (value.isNull())
        return false;
    m_json.clear();
    value.appendJson(m_json);
    return hasText(m_json);
}

bool LogFilter::passes(const Record& record) const
{
    if (hiddenKinds[size_t(record.kind)] || (!mod.empty() && record.mod != mod && record.provider != mod))
        return false;
    if (!name.empty() &&
        !(record.name.starts_with(name) && (record.name.size() == name.size() || record.name[name.size()] == '.')))
        return false;
    return m_text.isEmpty() || hasText(record.name) || hasText(record.text) || hasText(record.mod) ||
           hasText(record.value) || hasText(record.result);
}

} // namespace mortise::studio
