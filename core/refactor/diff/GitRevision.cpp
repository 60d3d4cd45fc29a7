#include "refactor/diff/GitRevision.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/DiskFiles.h"
#include "runner/ChildProcess.h"

#include <QDir>
#include <QRegularExpression>

namespace mortise::refactor {
namespace {

Result<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A partial clone would fetch what it lacks, by a command that the repository's own settings can name.
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
    environment.insert(u"GIT_ALLOW_PROTOCOL"_s, u"none"_s);
    // Inside a hook these name the repository by a relative path, and make `folder` count as its top.
    environment.remove(u"GIT_DIR"_s);
    environment.remove(u"GIT_WORK_TREE"_s);
    ChildProcess git;
    git.setProcessEnvironment(environment);
    git.start(u"git"_s, QStringList{u"-C"_s, folder, u"-c"_s, u"core.fsmonitor=false"_s} + arguments);
    if (!git.waitForStarted())
        return Failure{Tr::tr("Git could not be started: %1").arg(git.errorString())};
    git.write(input);
    git.closeWriteChannel();
    git.waitForFinished(-1);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return Failure{git.errors()};
    return git.readAllStandardOutput();
}

class StoredFiles : public Files {
public:
    explicit StoredFiles(QString root) : m_root(std::move(root)) { m_folders.insert(m_root, {}); }

    void addName(const QString& file)
    {
        for (QString path = file; path != m_root; path = parentFolder(path))
            m_folders[parentFolder(path)].insert(fileName(path), path != file);
    }

    void setContents(const QString& file, const QByteArray& bytes) { m_contents.insert(file, bytes); }

    Result<QByteArray> read(const QString& path) const override
    {
        if (!isWithin(path, m_root))
            return diskFiles()->read(path);
        if (!m_contents.contains(path))
            return Failure{Tr::tr("That revision has no text file %1.").arg(path)};
        return m_contents[path];
    }

    Result<std::vector<FolderEntry>> list(const QString& folder) const override
    {
        if (!isWithin(folder, m_root))
            return diskFiles()->list(folder);
        const auto found = m_folders.constFind(folder);
        if (found == m_folders.cend())
            return Failure{Tr::tr("That revision has no folder %1.").arg(folder)};
        std::vector<FolderEntry> entries;
        for (const auto& [name, isFolder] : found->asKeyValueRange())
            entries.push_back({name, isFolder});
        return entries;
    }

private:
    QString m_root;
    /// For each folder, whether each name in it is a folder.
    QHash<QString, QMap<QString, bool>> m_folders;
    QHash<QString, QByteArray> m_contents;
};

} // namespace

Result<FilesPtr> filesAtRevision(const QString& folder, const QString& revision)
{
    static const QRegularExpression plainFile(uR"(\A100\d+ blob (\w+) +(\w+)\t(.+)\z)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression media(
        uR"(\.(png|jpe?g|gif|tga|xcf|psd|ogg|wav|mp[34]|b3d|obj|glb|blend\d?|zip|tr|po)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto failure = [&](const QString& reason) {
        return Failure{Tr::tr("The revision '%1' of %2 cannot be read. %3").arg(revision, folder, reason)};
    };
    const Result<QByteArray> tree =
        runGit(folder, {u"ls-tree"_s, u"-r"_s, u"-z"_s, u"--long"_s, u"--end-of-options"_s, revision});
    if (!tree)
        return failure(tree.error());

    auto files = std::make_shared<StoredFiles>(folder);
    QStringList wanted;
    QByteArray objects;
    for (const QByteArray& line : tree->split('\0')) {
        const QRegularExpressionMatch entry = plainFile.match(QString::fromUtf8(line));
        const QString path = folder + u'/' + entry.captured(3);
        if (!entry.hasMatch() || QDir::cleanPath(path) != path)
            continue;
        files->addName(path);
        if (!media.match(path).hasMatch() && entry.captured(2).toLongLong() <= limits::textFileBytes) {
            wanted += path;
            objects += entry.captured(1).toLatin1() + '\n';
        }
    }

    const Result<QByteArray> batch = runGit(folder, {u"cat-file"_s, u"--batch=%(objectsize)"_s}, objects);
    if (!batch)
        return failure(batch.error());
    qsizetype at = 0;
    for (const QString& path : std::as_const(wanted)) {
        const qsizetype start = batch->indexOf('\n', at) + 1;
        bool isThere = false;
        const qsizetype size = batch->mid(at, start - at - 1).toLongLong(&isThere);
        if (!isThere)
            return failure(Tr::tr("This clone lacks the contents of %1.").arg(path));
        files->setContents(path, batch->mid(start, size));
        at = start + size + 1;
    }
    return FilesPtr(files);
}

} // namespace mortise::refactor
