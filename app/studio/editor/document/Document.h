#pragma once

#include "edit/EditableText.h"
#include "editor/document/Highlighter.h"
#include "shell/Shell.h"

#include <QTextDocument>

#include <span>

namespace mortise::studio {

/// An open file: its text with the one undo history that every view of it shares, and how that stands to the disk.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Disk : uint8_t {
        InStep,
        /// Another program has written it under unsaved edits, and the user has to choose.
        Changed,
        Missing,
    };

    /// A diagnostic, and a selection that follows its place through edits.
    struct Finding {
        Diagnostic diagnostic;
        QTextCursor place;
    };

    /// `stored` is what the file holds; nothing when it is missing.
    Document(QString path, std::optional<QByteArray> stored, bool isReadOnly,
             const KSyntaxHighlighting::Definition& language, const Theme& theme);

    const QString& path() const { return m_path; }
    bool isReadOnly() const { return m_isReadOnly; }
    bool isModified() const { return m_text.isModified(); }
    Disk disk() const { return m_disk; }
    QTextDocument& text() { return m_text; }
    const Highlighter& highlighter() const { return m_highlighter; }
    QString lineEndName() const { return m_codec.lineEndName(); }
    /// Counts the edits.
    int revision() const { return m_revision; }

    /// As it would be saved.
    const QByteArray& bytes() const;
    SourceText source() const { return {m_path, bytes()}; }
    /// What the edits were made on.
    const std::optional<QByteArray>& stored() const { return m_stored; }
    /// What the other program wrote, while the disk is Changed.
    const QByteArray& rival() const { return m_rival; }

    /// Makes this the text, by replacing only what differs, as one step to undo. With `joins` it extends the last step.
    void setSource(const SourceText& source, bool joins = false);
    Result<> edit(std::span<const TextEdit> edits, bool joins = false);
    /// Brings back unsaved text that was based on `base`.
    void restore(const std::optional<QByteArray>& base, const QByteArray& bytes);

    /// Refused while the disk is Changed.
    Result<> save(const QString& root);
    /// Looks at the file. Without unsaved edits the text follows it, as it does when it still equals `merged`: text
    /// that is known to have gone into what was written.
    void followDisk(const std::optional<QByteArray>& merged = {});
    /// The two ways out of Changed. Undo brings back the text that the first replaces.
    void takeRival();
    void keepOwn();

    const std::vector<Finding>& findings() const { return m_findings; }
    void setFindings(const std::vector<Diagnostic>& diagnostics);
    QTextCursor cursorOver(const Range& range);
    static Position positionOf(const QTextCursor& cursor);

signals:
    void edited();
    /// It has become modified or saved, or `disk()` has changed.
    void stateChanged();
    void findingsChanged();
    /// Anyone may emit these, to show a strip above the document's editor and to take it away.
    void noticePosted(const mortise::studio::Notice& notice);
    void noticeWithdrawn(const QString& id);

private:
    QString plainText() const;
    void adopt(const QByteArray& stored);
    void setDisk(Disk disk);

    QString m_path;
    bool m_isReadOnly;
    std::optional<QByteArray> m_stored;
    QByteArray m_rival;
    Disk m_disk;
    EditableText m_codec;
    QTextDocument m_text;
    Highlighter m_highlighter;
    int m_revision = 0;
    mutable std::optional<QByteArray> m_bytes;
    std::vector<Finding> m_findings;
};

} // namespace mortise::studio
