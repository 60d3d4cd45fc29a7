#include "Page.h"

#include "base/Files.h"
#include "platform/DiskFiles.h"
#include "support/Paths.h"

namespace mortise::test {

QStringList Page::all()
{
    QStringList pages{"README.md", "ARCHITECTURE.md", "CONTRIBUTING.md", "CHANGELOG.md"};
    for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"}))
        pages.append("docs/" + name);
    return pages;
}

Page::Page(const QString& relativePath)
{
    for (const QString& line : QString::fromUtf8(*diskFiles()->read(sourcePath(relativePath))).split(u'\n')) {
        const bool isFence = line.trimmed().startsWith("```");
        if (isFence && !hasOpenBlock)
            blocks.push_back({line.trimmed().mid(3), {}, prose.isEmpty() || !prose.last().contains("<!-- not run:")});
        else if (!isFence)
            (hasOpenBlock ? blocks.back().lines : prose).append(line);
        hasOpenBlock = hasOpenBlock != isFence;
    }
}

} // namespace mortise::test
