#include "base/Text.h"
#include "semantics/Index.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/Flow.h"

namespace mortise::semantics {

const QStringList& Index::sceneIds() const
{
    std::call_once(m_scenesFound, [this] {
        for (ModIndex index = 0; index < modCount(); ++index) {
            for (const QString& path : mod(index).scenes) {
                const FileFactsPtr file = facts(index).file(path);
                m_sceneIds << (file && file->flow ? toQString(file->flow->text(file->flow->returnedId)) : QString());
            }
        }
        m_sceneIds.sort();
    });
    return m_sceneIds;
}

QStringList Index::topicsEndingIn(const QString& event) const
{
    std::call_once(m_topicsFound, [this] {
        for (ModIndex index = 0; index < modCount(); ++index) {
            for (const QString& topic : facts(index).offeredNames(BusUse::Kind::Publish)) {
                if (mayOffer(index, topic))
                    m_topicsByEvent[topic.section(u'.', 1)] << topic;
            }
            for (const Contract& contract : mod(index).contracts) {
                for (const ContractEvent& promised : contract.events)
                    m_topicsByEvent[promised.name] << contract.id + u'.' + promised.name;
            }
        }
    });
    return m_topicsByEvent.value(event);
}

} // namespace mortise::semantics
