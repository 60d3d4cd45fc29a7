#include "types/Example.h"

#include "base/Text.h"

namespace mortise {
namespace {

using Kind = Type::Kind;

class ExampleMaker {
public:
    ExampleMaker(const TypeScope& scope, const Notation& notation) : m_scope(scope), m_notation(notation) {}

    /// Empty when each alternative holds itself, or is too large to write out.
    QString of(const Type& type, bool isTheGames = false)
    {
        if (type.acceptsNil(m_scope))
            return m_notation.nil;
        for (const Type* one : type.alternatives(m_scope)) {
            if (QString text = ofAlternative(*one, isTheGames || type.gameType); !text.isEmpty())
                return text;
        }
        return {};
    }

private:
    QString ofAlternative(const Type& type, bool isTheGames)
    {
        // A game numbers its people and things from 1.
        const QString number = isTheGames ? u"1"_s : u"0"_s;
        // clang-format off
        switch (type.kind) {
        case Kind::Bool: return type.isLiteral ? type.name : u"false"_s;
        case Kind::Int: case Kind::Number: return type.isLiteral ? type.name : number;
        case Kind::String: return m_notation.string(type.name);
        case Kind::Function: return m_notation.function;
        case Kind::List: return m_notation.emptyList;
        case Kind::Record: return ofRecord(type, isTheGames);
        default: return u"{}"_s;
        }
        // clang-format on
    }

    QString ofRecord(const Type& record, bool isTheGames)
    {
        if (m_open.contains(&record) || m_open.size() > Type::mostDepth || --m_recordsLeft < 0)
            return {};
        m_open.append(&record);
        QStringList fields;
        const bool isComplete = std::ranges::all_of(record.fields, [&](const TypedName& field) {
            const QString value = of(field.type, isTheGames);
            fields += m_notation.field(field.name, value);
            return !value.isEmpty();
        });
        m_open.removeLast();
        fields.removeAll(QString());
        return !isComplete ? QString() : fields.isEmpty() ? u"{}"_s : u"{ %1 }"_s.arg(fields.join(u", "));
    }

    const TypeScope& m_scope;
    const Notation& m_notation;
    /// The records that are being written, outermost first.
    QList<const Type*> m_open;
    int m_recordsLeft = 256;
};

} // namespace

QString exampleOf(const Type& type, const TypeScope& scope, const Notation& notation)
{
    QStringList values;
    for (const Type& result : type.results()) {
        const QString value = ExampleMaker(scope, notation).of(result);
        values += value.isEmpty() ? u"{}"_s : value;
    }
    return values.join(u", ");
}

} // namespace mortise
