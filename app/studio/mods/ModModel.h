#pragma once

#include "state/Studio.h"
#include "widgets/RowModel.h"

namespace mortise::studio {

struct ModRow {
    ResolutionPtr resolution;
    ModIndex index = -1;

    const Mod& mod() const { return resolution->mod(index); }
};

class ModModel : public RowModel<ModRow> {
public:
    enum class View : uint8_t { ByName, InLoadOrder, WithProblems, NotLoading };

    ModModel(const Studio& studio, QObject* parent);

    /// Lists the session's mods whose id, name or services contain `text`.
    void refresh(View view, const QString& text);
    void countFindings();
    /// The row of the copy in use.
    QModelIndex find(const QString& id) const;

protected:
    QString key(const ModRow& row) const override { return row.mod().folder; }
    QVariant cell(const ModRow& row, int column, int role) const override;

private:
    struct Findings {
        int errors = 0;
        int warnings = 0;
    };
    struct Look {
        QString icon;
        Tone tone = Tone::Muted;
        QString text;
    };

    Look look(const ModRow& row) const;
    bool belongs(const ModRow& row, View view) const;

    const Studio& m_studio;
    QHash<QString, Findings> m_findings;
};

} // namespace mortise::studio
