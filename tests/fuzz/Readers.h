#pragma once

#include "CatalogueAnswers.h"
#include "check/Analysis.h"
#include "support/Folder.h"

namespace mortise::test {

/// Feeds any bytes to one of our readers, and to what uses its result.
class Readers {
public:
    Readers();

    /// `reader` is the name of a folder in `inputs/`. Gives the promise that was broken, or an empty string.
    QString feed(const QString& reader, const QByteArray& bytes) const;

private:
    void lua(const QByteArray& bytes) const;
    /// The first line names the file.
    void manifests(const QByteArray& bytes) const;
    void contracts(const QByteArray& bytes) const;
    /// The first line names the file, and `@@` marks the caret.
    void editor(const QByteArray& bytes) const;
    /// The first line names the file.
    void docs(const QByteArray& bytes) const;
    void profiles(const QByteArray& bytes) const;
    void records(const QByteArray& bytes) const;
    void commands(const QByteArray& bytes) const;
    /// The first line names the file.
    void settings(const QByteArray& bytes) const;
    void crashes(const QByteArray& bytes) const;

    check::AnalysisPtr checkWith(const QString& file, const QByteArray& bytes) const;

    Folder m_folder;
    Folder m_scratch;
    /// A Luanti mod and a Factorio mod, each alone, with the files of settings that a test may replace.
    Folder m_games;
    CatalogueAnswers m_catalogues;
    WorkspacePtr m_workspace;
    ResolutionPtr m_runnable;
    check::AnalysisPtr m_analysis;
};

} // namespace mortise::test
