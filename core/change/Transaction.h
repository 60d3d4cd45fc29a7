#pragma once

#include "change/Journal.h"

namespace mortise {

/// Takes the disk from one whole state to the next. The caller holds the workspace's lock, and has checked
/// that the disk still holds what the change was made from.
///
/// All that is slow or may run out of space happens first, beside the real files. Then come only renames, which can
/// be taken back. The name of the journal says how far it got.
class Transaction {
public:
    /// `journal` has its title, `becomes` and `undoes`.
    static Result<> run(const HistoryFolder& history, const Change& change, Journal journal);

    /// Finishes or takes back the pending transaction, if there is one, and says which.
    static Result<QString> resume(const HistoryFolder& history);

private:
    Transaction(HistoryFolder history, Journal journal) : m_history(std::move(history)), m_journal(std::move(journal))
    {
    }

    Result<> plan(const Change& change);
    Result<> prepare(const Change& change);
    Result<> prepareStep(const Change::Step& wanted, size_t index, QStringList& written);
    Result<> swap(const Change& change);
    Result<> swapBack(bool filesMayHaveBeenEdited);
    Result<> rescueIfEdited(const Journal::Step& step, const Fingerprint& expected);
    Result<> finish();
    Result<> discard();
    Result<> removeSpares() const;
    QString phaseFile(QStringView phase) const;

    HistoryFolder m_history;
    Journal m_journal;
    QStringList m_rescued;
};

} // namespace mortise
