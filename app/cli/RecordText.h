#pragma once

#include "Terminal.h"
#include "bus/Record.h"

namespace mortise::cli {

/// Prints records for people, one a line.
class RecordText : public RecordSink {
public:
    /// `modWidth` is the length of the longest id.
    RecordText(std::FILE* stream, qsizetype modWidth) : m_terminal(stream), m_modWidth(modWidth) {}

    void write(const Record& record) override;
    bool isFull() const override { return m_waiting.size() >= 32'000 || m_terminal.isInteractive(); }
    void flush() override;

private:
    void addColumn(QStringView text, qsizetype width, Terminal::Style style);

    Terminal m_terminal;
    qsizetype m_modWidth;
    /// Printing may block on a slow reader, so it waits for `flush`.
    QString m_waiting;
};

} // namespace mortise::cli
