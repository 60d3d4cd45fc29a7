#include "replay/Recording.h"

namespace mortise::replay {

RecordMark::RecordMark(const Record& record, std::string_view json) : kind(uint32_t(record.kind) & 15)
{
    // Where a time limit strikes differs from run to run.
    if (record.kind == Record::Kind::Stop)
        json = json.substr(0, json.find(R"(,"file":)"));
    hash = uint32_t(std::hash<std::string_view>()(json));
    if (record.kind == Record::Kind::Call)
        key = keyOfCall(record.id) & keyMask;
    else if (record.kind == Record::Kind::Stop || record.kind == Record::Kind::Error)
        key = keyOfMessage(record.text) & keyMask;
}

uint32_t RecordMark::keyOfMessage(std::string_view message)
{
    return uint32_t(std::hash<std::string_view>()(message)) & keyMask;
}

void Recording::add(const Record& record, std::string_view json)
{
    if (++records <= mostMarks)
        marks.emplace_back(record, json);
}

bool Recording::goesBeyond(const Progress& progress) const
{
    return progress.frames < frames || progress.records < records || progress.commands < commands.size() ||
           progress.changes < changes.size();
}

void Recording::cutAt(const Progress& progress)
{
    frames = progress.frames;
    records = progress.records;
    commands.resize(progress.commands);
    changes.resize(progress.changes);
    marks.erase(marks.begin() + ptrdiff_t(std::min<uint64_t>(records, marks.size())), marks.end());
}

} // namespace mortise::replay
