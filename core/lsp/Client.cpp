#include "lsp/Client.h"

#include "platform/Paths.h"

#include <QUrl>

namespace mortise::lsp {

QString pathOf(const QJsonValue& uri)
{
    const QString path = QUrl(uri.toString()).toLocalFile();
    return path.isEmpty() ? path : platform::absolutePath(path);
}

QJsonValue Client::capability(const QString& dotted) const
{
    QJsonValue value = capabilities;
    for (const QString& key : dotted.split(u'.'))
        value = value[key];
    return value;
}

void Client::useFiles(FilesPtr files)
{
    m_files = std::move(files);
    m_texts.clear();
}

const Positions* Client::text(const QString& path)
{
    const auto [known, isNew] = m_texts.try_emplace(path);
    if (const Result<SourceText> source = isNew && m_files ? m_files->readText(path) : Failure{})
        known->second.emplace(*source, encoding);
    return known->second ? &*known->second : nullptr;
}

QString Client::uri(const QString& path) const
{
    const auto open = documents.constFind(path);
    return open != documents.cend() ? open->uri : QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

QJsonObject Client::range(const Location& location)
{
    const Positions* positions = text(location.file);
    return positions ? positions->range(location.range.span) : Positions({}, encoding).range({});
}

QJsonObject Client::location(const Location& location)
{
    return {{"uri", uri(location.file)}, {"range", range(location)}};
}

} // namespace mortise::lsp
