#pragma once

#include "edit/ContractEdit.h"
#include "editor/forms/FormFields.h"

namespace mortise::studio {

/// A function, record or event by its place in its list, which stays the same while its name is being typed.
struct ContractPlace {
    ContractPart::Kind kind = ContractPart::Kind::Service;
    int index = 0;
};

/// What the fields of a contract need from the form around them.
class ContractHost {
public:
    virtual ~ContractHost() = default;

    virtual const Contract& contract() const = 0;
    /// Its own types, and those of the services that its mod declares.
    virtual QStringList typeNames() const = 0;
    virtual Result<QByteArray> edited(const ContractEdit& edit) const = 0;
    virtual void focusField(const QString& name) = 0;
    /// Goes to the function's code, which it first writes if there is none.
    virtual void showImplementation(const QString& function) = 0;
};

void fillContractFields(FormFields& fields, ContractHost& host, ContractPlace place);
/// The arguments or fields at a place; empty for the others.
std::span<const TypedName> membersAt(const Contract& contract, ContractPlace place);
/// `stem`, with a number if the list that `like` belongs to has it already.
QString freeName(const Contract& contract, const ContractPart& like, const QString& stem);
/// The accessible name of the field that names a function, record or event.
QString nameFieldName();

} // namespace mortise::studio
