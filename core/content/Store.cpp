#include "content/Store.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace mortise::content {
namespace {

constexpr quint32 storeFormat = 0x4d'43'00'02;
constexpr qsizetype mostStoredFolders = 40;
constexpr qint64 mostStoredBytes = qint64(256) << 20;

// The fields of each part, in their stored order, for both reading and writing.
template <class Part, class Plain>
concept Is = std::same_as<std::remove_const_t<Part>, Plain>;

auto storedFields(Is<StackFrame> auto& frame)
{
    return std::tie(frame.mod, frame.file, frame.line);
}

auto storedFields(Is<LoadError> auto& error)
{
    return std::tie(error.mod, error.message, error.stack);
}

auto storedFields(Is<EntryChange> auto& change)
{
    return std::tie(change.mod, change.what, change.fields, change.place);
}

auto storedFields(Is<Entry> auto& entry)
{
    return std::tie(entry.kind, entry.name, entry.changes, entry.aliasOf);
}

auto storedFields(Is<UnknownName> auto& unknown)
{
    return std::tie(unknown.name, unknown.kinds, unknown.userKind, unknown.userName, unknown.field, unknown.mod,
                    unknown.stack, unknown.stopsGame);
}

auto storedFields(Is<LoadReport> auto& report)
{
    return std::tie(report.errors, report.order, report.entries, report.unknownNames);
}

auto storedFields(Is<Survey::Alone> auto& alone)
{
    return std::tie(alone.mod, alone.report);
}

template <class Part>
concept StoredList = requires(Part list) { list.emplace_back(); };

/// Writes each text once, and its number from then on.
class SurveyWriter {
public:
    explicit SurveyWriter(QByteArray& bytes) : m_stream(&bytes, QIODevice::WriteOnly) {}

    template <class Part>
    void write(const Part& part)
    {
        if constexpr (std::same_as<Part, QString>) {
            const auto next = quint32(m_numbers.size());
            const quint32 number = m_numbers.value(part, next);
            m_stream << number;
            if (number == next) {
                m_numbers.insert(part, number);
                m_stream << part.toUtf8();
            }
        } else if constexpr (StoredList<Part>) {
            m_stream << quint32(part.size());
            for (const auto& item : part)
                write(item);
        } else if constexpr (std::is_scalar_v<Part>) {
            m_stream << part;
        } else {
            std::apply([&](const auto&... field) { (write(field), ...); }, storedFields(part));
        }
    }

private:
    QDataStream m_stream;
    QHash<QString, quint32> m_numbers;
};

/// It trusts no count, so damage cannot make it take more memory than the bytes are worth.
class SurveyReader {
public:
    explicit SurveyReader(const QByteArray& bytes) : m_stream(bytes) {}

    bool isFine() const { return m_stream.status() == QDataStream::Ok; }

    template <class Part>
    void read(Part& part)
    {
        if constexpr (std::same_as<Part, QString>) {
            const auto number = next<quint32>();
            if (number == m_texts.size())
                m_texts << QString::fromUtf8(next<QByteArray>());
            part = m_texts.value(number);
        } else if constexpr (StoredList<Part>) {
            for (auto left = next<quint32>(); left > 0 && isFine(); --left)
                read(part.emplace_back());
        } else if constexpr (std::is_scalar_v<Part>) {
            m_stream >> part;
        } else {
            std::apply([&](auto&... field) { (read(field), ...); }, storedFields(part));
        }
    }

    template <class Value>
    Value next()
    {
        Value value{};
        m_stream >> value;
        return value;
    }

    /// Invalid unless the bytes start as a survey of this format does.
    QDateTime readTime()
    {
        const bool isKnown = next<quint32>() == storeFormat;
        return isKnown ? QDateTime::fromMSecsSinceEpoch(next<qint64>()) : QDateTime();
    }

private:
    QDataStream m_stream;
    QStringList m_texts;
};

} // namespace

QString storePath(const QString& root)
{
    const QByteArray name = QCryptographicHash::hash(root.toUtf8(), QCryptographicHash::Sha1).toHex();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/mortise/content/"_s +
           QString::fromLatin1(name);
}

Result<> store(const QString& root, const Survey& survey)
{
    QSaveFile file(storePath(root));
    QDir folder(parentFolder(file.fileName()));
    folder.mkpath(u"."_s);
    if (!file.open(QIODevice::WriteOnly) || file.write(toBytes(survey)) < 0 || !file.commit())
        return Failure{Tr::tr("What the load showed cannot be kept in %1: %2.").arg(folder.path(), file.errorString())};
    for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(mostStoredFolders))
        folder.remove(old);
    return {};
}

SurveyPtr recall(const QString& root, const SurveyPtr& known)
{
    QFile file(storePath(root));
    if (file.size() > mostStoredBytes || !file.open(QIODevice::ReadOnly))
        return nullptr;
    if (known && SurveyReader(file.peek(sizeof storeFormat + sizeof(qint64))).readTime() == known->time)
        return known;
    return surveyFrom(file.readAll());
}

QByteArray toBytes(const Survey& survey)
{
    QByteArray bytes;
    SurveyWriter writer(bytes);
    writer.write(storeFormat);
    writer.write(survey.time.toMSecsSinceEpoch());
    writer.write(survey.tracking);
    writer.write(survey.mods.keys());
    writer.write(survey.mods.values());
    writer.write(survey.report);
    writer.write(survey.alone);
    writer.write(survey.settings);
    return bytes;
}

SurveyPtr surveyFrom(const QByteArray& bytes)
{
    SurveyReader reader(bytes);
    auto survey = std::make_shared<Survey>(Survey{reader.readTime()});
    if (!survey->time.isValid())
        return nullptr;
    QStringList ids, fingerprints;
    reader.read(survey->tracking);
    reader.read(ids);
    reader.read(fingerprints);
    reader.read(survey->report);
    reader.read(survey->alone);
    reader.read(survey->settings);
    for (qsizetype at = 0; at < ids.size(); ++at)
        survey->mods.insert(ids[at], fingerprints.value(at));
    const bool isSorted = std::ranges::is_sorted(survey->report.entries, std::less(), &Entry::name);
    return reader.isFine() && isSorted ? survey : nullptr;
}

} // namespace mortise::content
