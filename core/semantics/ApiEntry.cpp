#include "semantics/ApiEntry.h"

#include "base/Text.h"

namespace mortise::semantics {

QString ApiEntry::spelling() const
{
    return isMethod && path.contains(u'.') ? path.section(u'.', 0, -2) + u':' + name() : path;
}

QStringList ApiEntry::parameterTexts() const
{
    QStringList texts;
    for (const Parameter& parameter : parameters)
        texts += parameter.type.isEmpty() ? parameter.name : parameter.name + u": "_s + parameter.type;
    return texts;
}

QString ApiEntry::signature() const
{
    if (!isFunction)
        return type.isEmpty() ? path : path + u": "_s + type;
    const QString call = spelling() + u'(' + parameterTexts().join(u", ") + u')';
    return returns.isEmpty() ? call : call + u" → "_s + returns.join(u", ");
}

} // namespace mortise::semantics
