#pragma once

#include "Printed.h"

#include <QRandomGenerator>

/// For property tests. A program is made of probes, one a line, and each prints its own place with its result.
namespace mortise::test {

class Dice {
public:
    explicit Dice(int seed) : m_random(uint32_t(seed)) {}

    int below(int limit) { return m_random.bounded(limit); }
    QString pick(const std::vector<const char*>& choices)
    {
        return QString::fromUtf8(choices[size_t(below(int(choices.size())))]);
    }

private:
    QRandomGenerator m_random;
};

/// A file of probes.
class ProbeFile {
public:
    explicit ProbeFile(QString name) : m_name(std::move(name)) {}

    void addLine(const QString& code) { m_lines += code.split(u'\n'); }
    /// `body` is that of a function. HERE in it stands for the probe's place, as a string.
    void addProbe(const QString& body)
    {
        const QString place = u"'%1:%2:'"_s.arg(m_name).arg(m_lines.size() + 1);
        addLine(u"probe(HERE, function() %1 end)"_s.arg(body).replace(u"HERE"_s, place));
    }
    void writeTo(const Folder& folder) const { folder.write(m_name, m_lines.join(u'\n').toUtf8()); }

private:
    QString m_name;
    QStringList m_lines{u"local function show(place, ok, ...) if ok then print(place, ...) else print(place, 'fails') "
                        "end end local function probe(place, body) show(place, pcall(body)) end"_s};
};

/// The probes whose output differs though `report` does not list their place, with both outputs. Empty for none.
inline QString unlistedDifferences(const QString& before, const QString& after, const QString& report)
{
    QMap<QString, std::pair<QString, QString>> byPlace;
    for (const QString& line : before.split(u'\n', Qt::SkipEmptyParts))
        byPlace[line.section(u'\t', 0, 0)].first += line;
    for (const QString& line : after.split(u'\n', Qt::SkipEmptyParts))
        byPlace[line.section(u'\t', 0, 0)].second += line;
    QString text;
    for (const auto& [place, outputs] : byPlace.asKeyValueRange()) {
        if (outputs.first != outputs.second && !report.contains(u'\n' + place))
            text += u"%1 became %2\n"_s.arg(outputs.first, outputs.second);
    }
    return text;
}

} // namespace mortise::test
