#pragma once

#include "content/KnownNames.h"
#include "theme/Theme.h"
#include "widgets/RowModel.h"

namespace mortise::studio {

struct ContentRow {
    const content::Entry* entry = nullptr;
    /// Two mods change one of its fields.
    bool isContested = false;
};

class ContentModel : public RowModel<ContentRow> {
public:
    enum Column : uint8_t { Name, Kind, Mods };

    struct Filter {
        /// Looked for in the name, and then in the ids of the mods that made and changed it.
        QString text;
        /// Empty for all.
        QString kind;
        bool onlyContested = false;
    };

    struct Listing {
        content::SurveyPtr survey;
        /// The best matches first.
        std::vector<ContentRow> rows;
        /// Of the whole survey.
        QStringList kinds;
        int contestedCount = 0;
    };

    ContentModel(const Theme& theme, QObject* parent);

    /// Safe on any thread.
    static Listing select(content::SurveyPtr survey, const Filter& filter);
    void show(const Listing& listing);
    const content::SurveyPtr& survey() const { return m_survey; }

protected:
    QString key(const ContentRow& row) const override;
    QVariant cell(const ContentRow& row, int column, int role) const override;

private:
    const Theme& m_theme;
    content::SurveyPtr m_survey;
};

} // namespace mortise::studio
