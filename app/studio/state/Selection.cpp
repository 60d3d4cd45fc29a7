#include "state/Selection.h"

#include "base/Text.h"

namespace mortise::studio {
namespace {

/// In the order of `Subject::Kind`.
constexpr const char* prefixes[] = {"", "mod:", "service:", "topic:"};

} // namespace

QString Subject::key() const
{
    return QString::fromLatin1(prefixes[size_t(kind)]) + id;
}

Subject Subject::fromKey(const QString& key)
{
    for (const Kind kind : {Kind::Mod, Kind::Service, Kind::Topic}) {
        if (const QLatin1StringView prefix(prefixes[size_t(kind)]); key.startsWith(prefix))
            return {kind, key.mid(prefix.size())};
    }
    return {};
}

void Selection::select(const Subject& subject)
{
    if (subject == m_current)
        return;
    m_current = subject;
    emit changed(m_current);
}

void Selection::setOpenFile(const QString& path)
{
    if (std::exchange(m_openFile, path) != path)
        emit openFileChanged();
}

void Selection::reveal(const Subject& subject)
{
    select(subject);
    emit revealRequested(m_current);
}

void Selection::show(const Location& location)
{
    if (!location.file.isEmpty())
        emit showRequested(location);
}

void Selection::show(const QString& file, int line)
{
    const Position position{std::max(line, 1), 1};
    show({file, {{}, position, position}});
}

} // namespace mortise::studio
