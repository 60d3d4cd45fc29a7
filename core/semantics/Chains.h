#pragma once

#include "resolve/Resolution.h"

namespace mortise::semantics {

/// Where one mod's declared dependencies lead, through mods that are present, enabled or not.
class Chains {
public:
    Chains(const Resolution& resolution, ModIndex from);

    /// By any chain, optional links included.
    bool leadsTo(const QString& mod) const { return m_through.contains(mod); }
    /// By a chain of required links, so that the mod is always there.
    bool alwaysBrings(const QString& mod) const { return m_required.contains(mod); }
    /// The direct dependency at which a chain to the mod starts.
    QString firstLink(const QString& mod) const { return m_through.value(mod); }
    /// A required mod is absent, so nobody knows where its own dependencies lead.
    bool lacksRequired() const { return m_lacksRequired; }
    /// The same, for any mod on a chain.
    bool lacksAny() const { return m_lacksAny; }
    /// Every mod that a chain leads to, present or not, in no order.
    QStringList mods() const { return m_through.keys(); }

private:
    QHash<QString, QString> walk(const Resolution& resolution, ModIndex from, bool onlyRequired, bool& lacks) const;

    bool m_lacksRequired = false;
    bool m_lacksAny = false;
    QHash<QString, QString> m_through;
    QHash<QString, QString> m_required;
};

} // namespace mortise::semantics
