#include "model/Version.h"

#include "base/Text.h"

namespace mortise {
namespace {

constexpr std::array<QStringView, 5> spellings{u"<", u"<=", u"=", u">=", u">"};

} // namespace

Version::Version(const QString& text) : m_text(text.trimmed())
{
    uint64_t part = 0;
    bool inNumber = true;
    for (const QChar character : QStringView(m_text).mid(m_text.startsWith(u'v', Qt::CaseInsensitive))) {
        if (character == u'-' || character == u'+')
            break;
        if (character == u'.') {
            m_parts.push_back(std::exchange(part, 0));
            inNumber = true;
        } else if (inNumber && character.isDigit()) {
            part = std::min(part, UINT64_MAX / 11) * 10 + uint64_t(character.digitValue());
        } else {
            inNumber = false;
        }
    }
    m_parts.push_back(part);
    while (!m_parts.empty() && m_parts.back() == 0)
        m_parts.pop_back();
}

std::optional<Bound::Op> Bound::parseOp(QStringView text)
{
    const auto* const found = std::ranges::find(spellings, text == u"==" ? text.first(1) : text);
    return found == spellings.end() ? std::nullopt : std::optional(Op(found - spellings.begin()));
}

bool Bound::allows(const Version& candidate) const
{
    if (candidate == version)
        return op != Op::Less && op != Op::Greater;
    return candidate < version ? op < Op::Exactly : op > Op::Exactly;
}

QString Bound::text() const
{
    return spellings.at(size_t(op)).toString() + u' ' + version.text();
}

} // namespace mortise
