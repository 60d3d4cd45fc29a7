#include "editor/forms/TypeField.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "editor/forms/FormFields.h"
#include "ulmod/GameTypes.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace mortise::studio {
namespace {

/// Completes only the last name, as in "table<string, Mo".
class TypeCompleter : public QCompleter {
public:
    explicit TypeCompleter(QLineEdit* field) : QCompleter(field), m_field(field) {}

    QStringList splitPath(const QString& text) const override
    {
        // After a mark there is nothing to complete yet, and no name starts with the whole text.
        const qsizetype start = startOfName(text);
        return {start < text.size() ? text.sliced(start) : text};
    }
    QString pathFromIndex(const QModelIndex& index) const override
    {
        return m_field->text().first(startOfName(m_field->text())) + index.data().toString();
    }

private:
    static qsizetype startOfName(const QString& text)
    {
        static const QRegularExpression mark(uR"([\s|,:<>(){}\[\]?])"_s);
        return text.lastIndexOf(mark) + 1;
    }

    QLineEdit* m_field;
};

QString faultIn(const QString& text, const QStringList& known, bool takesSeveral)
{
    QString fault;
    const Type type = Type::parse(text, ulmod::gameTypes(), &fault);
    if (type.kind == Type::Kind::Results && !takesSeveral)
        return Tr::tr("Only a function returns several types. Write '|' between alternatives.");
    type.forEachName([&](const Type& named) {
        if (fault.isEmpty() && !known.contains(named.name))
            fault = Tr::tr("There is no type '%1'.").arg(named.name) + didYouMean(nearMatch(named.name, known));
    });
    return text.trimmed().isEmpty() ? QString() : fault;
}

} // namespace

QWidget* withTypeHelp(FormFields& fields, QLineEdit* field, const std::function<QStringList()>& names,
                      bool takesSeveral)
{
    const auto known = [names] {
        QStringList all = names() + Type::builtInNames();
        for (const TypedName& type : ulmod::gameTypes())
            all += type.name;
        return all;
    };
    FormFields::suggestIn(field, known, new TypeCompleter(field));
    field->setToolTip(plainToolTip(Tr::tr("For example: int, Item[], string?, 'cash'|'card', table<string, int> or "
                                          "fun(who: person): bool.")));
    QLabel* fault = plainLabel({}, "error");
    fault->setObjectName(u"form.typeFault"_s);
    fault->setWordWrap(true);
    auto* both = new QWidget;
    QBoxLayout* column = panelLayout(both);
    column->setSpacing(3);
    column->addWidget(field);
    column->addWidget(fault);
    column->addStretch();
    fields.follow([=] {
        fault->setText(faultIn(field->text(), known(), takesSeveral));
        fault->setHidden(fault->text().isEmpty());
        field->setAccessibleDescription(fault->text());
    });
    return both;
}

} // namespace mortise::studio
