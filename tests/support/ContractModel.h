#pragma once

#include "edit/ContractEdit.h"

#include <random>

namespace mortise::test {

/// Quotes, backslashes, long brackets, line ends, emoji and the like.
QStringList awkwardTexts();
/// Contracts in many layouts and encodings. "KEPT" marks the comments and fields that no edit may remove.
QByteArrayList awkwardContracts();

Contract readContract(const QByteArray& bytes);
/// All that it says, without where it says it.
QString summary(const Contract& contract);

/// Says what each edit should do to a contract, without touching any text.
class ContractModel {
public:
    ContractModel(Contract contract, uint32_t seed) : m_contract(std::move(contract)), m_random(seed) {}

    const Contract& contract() const { return m_contract; }
    /// Makes up an edit that must be accepted, and applies it to the model.
    ContractEdit editAtRandom();

private:
    using Edit = ContractEdit;

    size_t below(size_t count) { return m_random() % count; }
    QString anyText();
    QString newName();
    QString anyType();
    Edit editService();
    Edit editFunction();
    Edit editRecord();
    Edit editEvent();
    Edit editMember(std::vector<TypedName>& members, ContractPart part);
    template <class Named>
    Edit editList(std::vector<Named>& list, ContractPart part);
    void renameType(const QString& from, const QString& to);

    Contract m_contract;
    std::mt19937 m_random;
    int m_names = 0;
};

} // namespace mortise::test
