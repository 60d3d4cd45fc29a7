#include "editor/document/Document.h"

#include "change/History.h"

#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>

namespace mortise::studio {

Document::Document(QString path, std::optional<QByteArray> stored, bool isReadOnly,
                   const KSyntaxHighlighting::Definition& language, const Theme& theme)
    : m_path(std::move(path)),
      m_isReadOnly(isReadOnly),
      m_stored(std::move(stored)),
      m_disk(m_stored ? Disk::InStep : Disk::Missing),
      m_codec(SourceText(m_path, m_stored.value_or(QByteArray()))),
      m_highlighter(m_text, language, theme)
{
    m_text.setPlainText(m_codec.text());
    m_text.setModified(false);
    QFont font = theme.codeFont();
    font.setPointSizeF(font.pointSizeF() + 1); // Code that is worked on, and not only glanced at.
    m_text.setDefaultFont(font);
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_highlighter.noteEdit(0, m_text.characterCount());
    // Saving UTF-16 with a broken character in it would change bytes that nobody touched.
    m_isReadOnly = m_isReadOnly || (m_stored && bytes() != *m_stored);

    connect(&m_text, &QTextDocument::modificationChanged, this, &Document::stateChanged);
    connect(&m_text, &QTextDocument::contentsChange, this, [this](int position, int, int added) {
        if (m_highlighter.isApplying())
            return;
        m_bytes.reset();
        ++m_revision;
        m_highlighter.noteEdit(position, position + added);
    });
    // The layout is up to date only by now.
    connect(&m_text, &QTextDocument::contentsChanged, this, [this, told = m_revision]() mutable {
        if (!m_highlighter.isApplying() && std::exchange(told, m_revision) != m_revision)
            emit edited();
    });
}

QString Document::plainText() const
{
    // toPlainText would turn no-break spaces into spaces.
    return m_text.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

const QByteArray& Document::bytes() const
{
    if (!m_bytes)
        m_bytes = m_codec.encode(plainText());
    return *m_bytes;
}

void Document::setSource(const SourceText& source, bool joins)
{
    const QString before = plainText();
    const QString after = EditableText(source).text();
    if (before == after)
        return;
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    head -= head > 0 && before[head - 1].isHighSurrogate();
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
                     before.rbegin();
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate();

    QTextCursor cursor(&m_text);
    cursor.setPosition(int(head));
    joins ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.setPosition(int(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - tail - head));
    cursor.endEditBlock();
}

Result<> Document::edit(std::span<const TextEdit> edits, bool joins)
{
    const Result<QByteArray> text = applyEdits(source(), edits);
    if (!text)
        return text.failure();
    setSource({m_path, *text}, joins);
    return {};
}

void Document::restore(const std::optional<QByteArray>& base, const QByteArray& bytes)
{
    const SourceText draft(m_path, bytes);
    m_codec = EditableText(draft);
    m_bytes.reset();
    setSource(draft);
    m_text.setModified(true);
    m_stored = base;
    followDisk();
}

Result<> Document::save(const QString& root)
{
    followDisk();
    if (m_disk == Disk::Changed)
        return Failure{
            Tr::tr("%1 has changed on disk. Choose which version to keep before saving.").arg(fileName(m_path))};
    Change change(Tr::tr("Save %1").arg(fileName(m_path)));
    Result<> saved = change.write(m_path, m_disk == Disk::Missing ? std::nullopt : m_stored, bytes());
    if (saved)
        saved = History(root).apply(change, *diskFiles(), History::Undo::Skip);
    if (saved)
        adopt(QByteArray(bytes()));
    return saved;
}

void Document::followDisk(const std::optional<QByteArray>& merged)
{
    const Result<QByteArray> found = diskFiles()->read(m_path);
    if (!found)
        return setDisk(QFileInfo::exists(m_path) ? m_disk : Disk::Missing);
    if (*found == m_stored)
        return setDisk(Disk::InStep);
    if (!isModified() || *found == bytes() || merged == bytes())
        return adopt(*found);
    m_rival = *found;
    setDisk(Disk::Changed);
}

void Document::adopt(const QByteArray& stored)
{
    const SourceText source(m_path, stored);
    m_stored = stored;
    m_codec = EditableText(source);
    m_bytes.reset();
    setSource(source);
    m_text.setModified(false);
    setDisk(Disk::InStep);
}

void Document::takeRival()
{
    adopt(m_rival);
}

void Document::keepOwn()
{
    m_stored = m_rival;
    // No step of the undo history matches the disk any longer.
    m_text.setModified(false);
    m_text.setModified(true);
    setDisk(Disk::InStep);
}

void Document::setDisk(Disk disk)
{
    if (std::exchange(m_disk, disk) != disk)
        emit stateChanged();
}

void Document::setFindings(const std::vector<Diagnostic>& diagnostics)
{
    // Each one's selection is moved at every edit.
    constexpr size_t mostFindings = 500;
    if (diagnostics.empty() && m_findings.empty())
        return;
    m_findings.clear();
    for (const Diagnostic& diagnostic : std::span(diagnostics).first(std::min(diagnostics.size(), mostFindings)))
        m_findings.push_back({diagnostic, cursorOver(diagnostic.location.range)});
    std::ranges::stable_sort(m_findings, {}, [](const Finding& finding) { return finding.diagnostic.severity; });
    emit findingsChanged();
}

// Columns count characters, and Qt counts halves of surrogate pairs.
QTextCursor Document::cursorOver(const Range& range)
{
    const auto offset = [this](Position position) {
        const QTextBlock block = m_text.findBlockByNumber(std::clamp(position.line, 1, m_text.blockCount()) - 1);
        const QString line = block.text();
        int at = 0;
        for (int column = 1; column < position.column && at < line.size(); ++column)
            at += line[at].isHighSurrogate() ? 2 : 1;
        return block.position() + at;
    };
    QTextCursor cursor(&m_text);
    cursor.setPosition(offset(range.start));
    cursor.setPosition(offset(std::max(range.start, range.end)), QTextCursor::KeepAnchor);
    return cursor;
}

Position Document::positionOf(const QTextCursor& cursor)
{
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    return {cursor.blockNumber() + 1,
            1 + int(std::ranges::count_if(before, [](QChar half) { return !half.isHighSurrogate(); }))};
}

} // namespace mortise::studio
