#include "StageContext.h"

#include "Stage.h"
#include "base/Tr.h"

namespace mortise::factorio {

StageContext::StageContext(ValueView firstLine, RecordSink& sink)
    : setup(firstLine),
      sink(sink),
      sources(setup),
      calls(sources, [this](const Record& call) { writeCall(call); }),
      time(setup.seconds, Stage::hook)
{
}

bool StageContext::writePrint(const Record& print)
{
    m_printedBytes += print.text.size();
    if (++m_prints > setup.records || m_printedBytes > setup.memoryBytes)
        return false;
    if (setup.showsPrints)
        write(print);
    return true;
}

void StageContext::writeCall(const Record& call)
{
    if (++m_calls <= setup.records) {
        write(call);
    } else if (m_calls == setup.records + 1) {
        write({.kind = Record::Kind::Error,
               .mod = call.mod,
               .text = Tr::tr("The mods have made %1 calls, and further ones are not shown.")
                           .arg(setup.records)
                           .toStdString(),
               .source = call.source});
    }
}

void StageContext::write(const Record& record)
{
    sink.write(record);
    if (sink.isFull())
        flush();
}

void StageContext::flush()
{
    lua_State* const timed = time.watch(nullptr);
    sink.flush();
    time.watch(timed);
}

void StageContext::restartLimits()
{
    m_prints = m_printedBytes = m_calls = 0;
    time.restart();
}

} // namespace mortise::factorio
