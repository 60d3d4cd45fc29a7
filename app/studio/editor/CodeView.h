#pragma once

#include "theme/Theme.h"

#include <QPlainTextEdit>

namespace KSyntaxHighlighting {
class Repository;
class SyntaxHighlighter;
} // namespace KSyntaxHighlighting

namespace mortise::studio {

/// Highlighted source, with line numbers and findings.
class CodeView : public QPlainTextEdit {
public:
    /// The repository must outlive the view's use.
    CodeView(const Theme& theme, const KSyntaxHighlighting::Repository& repository);

    /// The file's name chooses the language.
    void setSource(const QString& path, const QString& text);
    void setFindings(std::vector<Diagnostic> findings);
    /// Centres on the range, and marks it.
    void goTo(const Range& range);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTextCursor cursorOver(const Range& range) const;
    void applyTheme();
    void markLines();
    void placeGutter();
    void paintGutter();

    const Theme& m_theme;
    const KSyntaxHighlighting::Repository& m_repository;
    KSyntaxHighlighting::SyntaxHighlighter* m_highlighter;
    QWidget* m_gutter;
    std::vector<Diagnostic> m_findings;
};

} // namespace mortise::studio
