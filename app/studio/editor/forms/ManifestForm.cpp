#include "editor/forms/ManifestForm.h"

#include "change/Change.h"
#include "check/Analysis.h"
#include "edit/ManifestEdit.h"
#include "ide/Hover.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace mortise::studio {
namespace {

using ulmod::Key;

constexpr std::array listKeys{Key::Provides, Key::Services, Key::Uses, Key::Requirements, Key::Conflicts, Key::Scripts};

QString listTitle(Key key)
{
    const std::array titles{Tr::tr("Provides"),      Tr::tr("Requires services"), Tr::tr("Uses services"),
                            Tr::tr("Requires mods"), Tr::tr("Conflicts with"),    Tr::tr("Scripts")};
    return titles[size_t(key) - size_t(Key::Provides)];
}

class ManifestForm : public TextForm {
public:
    ManifestForm(Shell& shell, Document& document) : TextForm(shell, document)
    {
        panelLayout(this)->addWidget(fieldArea());
        setFocusProxy(fieldArea());
    }

private:
    void follow() override
    {
        m_source = document().source();
        QString shape;
        for (const Key key : listKeys)
            shape += QString::number(manifestList(m_source, key).size()) + u' ';
        showFields(shape, [this](FormFields& fields) { fill(fields); });
    }

    Result<QByteArray> edited(const Result<TextEdit>& edit) const
    {
        return edit ? applyEdits(m_source, {&*edit, 1}) : edit.failure();
    }

    QWidget* value(FormFields& fields, const QString& label, Key key)
    {
        QLineEdit* field = fields.line(
            label, [this, key] { return manifestValue(m_source, key); },
            [this, key](const QString& text) { return edited(setManifestValue(m_source, key, text)); });
        field->setToolTip(plainToolTip(ide::keyMeaning(key)));
        return FormFields::labelled(label, field);
    }

    void fill(FormFields& fields)
    {
        fields.add({}, FormFields::row({{value(fields, Tr::tr("Mod name"), Key::Name), 3},
                                        {value(fields, Tr::tr("Mod id"), Key::UniqueId), 2},
                                        {value(fields, Tr::tr("Version"), Key::Version), 1}}));
        fields.add({}, value(fields, Tr::tr("Description"), Key::Description));
        fields.add({}, FormFields::row({{value(fields, Tr::tr("Author"), Key::Author), 1},
                                        {value(fields, Tr::tr("Link"), Key::Link), 1}}));
        for (const Key key : listKeys) {
            fields.addHeading(listTitle(key), ide::keyMeaning(key));
            for (size_t item = 0; item < manifestList(m_source, key).size(); ++item)
                addItem(fields, key, item);
            if (!document().isReadOnly())
                addEntryField(fields, key);
        }
        fields.add({}, value(fields, Tr::tr("Native library"), Key::Library));
    }

    void addItem(FormFields& fields, Key key, size_t place)
    {
        const auto item = [this, key, place] { return manifestList(m_source, key)[place]; };
        QLabel* name = plainLabel();
        QLabel* finding = plainLabel();
        name->setFont(shell().studio().theme.codeFont());
        finding->setWordWrap(true);
        QWidget* remove = fields.button(u"close"_s, {}, [this, &fields, key, item](QWidget* button) {
            fields.commit(button, edited(removeManifestItem(m_source, key, item())));
        });
        fields.follow([=, this] {
            const ListItem shown = item();
            name->setText(shown.text);
            remove->setAccessibleName(Tr::tr("Remove %1").arg(shown.text));
            remove->setToolTip(plainToolTip(remove->accessibleName()));
            const int begin = document().cursorOver(m_source.range(shown.span)).selectionStart();
            const auto found = std::ranges::find(
                document().findings(), begin, [](const Document::Finding& one) { return one.place.selectionStart(); });
            const bool hasFinding = found != document().findings().end();
            finding->setText(hasFinding ? found->diagnostic.message : QString());
            setRole(finding, hasFinding && found->diagnostic.severity == Severity::Error ? "error" : "muted");
        });
        const Theme& theme = shell().studio().theme;
        const QIcon icon = key <= Key::Uses      ? theme.icon(u"service"_s, Tone::Service)
                           : key == Key::Scripts ? theme.icon(u"file"_s)
                                                 : theme.icon(u"mod"_s, Tone::Mod);
        fields.add({}, FormFields::row({{picture(icon), 0}, {name, 0}, {finding, 1}, {remove, 0}}));
    }

    QStringList candidates(Key key) const
    {
        const check::AnalysisPtr& analysis = shell().studio().session.analysis();
        if (!analysis)
            return {};
        QStringList names = key <= Key::Uses      ? analysis->index.serviceNames()
                            : key == Key::Scripts ? QStringList()
                                                  : analysis->resolution->copyInUse.keys();
        if (const Mod* mod = ide::modOf(analysis->index, document().path()); mod && key == Key::Scripts) {
            for (const QString& path : mod->sources)
                names += path.sliced(mod->folder.size() + 1);
        }
        names.sort();
        return names;
    }

    void addEntryField(FormFields& fields, Key key)
    {
        auto* entry = new QLineEdit;
        entry->setAccessibleName(Tr::tr("Add to %1").arg(listTitle(key)));
        entry->setPlaceholderText(Tr::tr("Type one to add, and press Enter"));
        FormFields::suggestIn(entry, [this, key] { return candidates(key); });
        // Queued, so that a choice from the suggestions is in the field by then.
        connect(
            entry, &QLineEdit::returnPressed, &fields,
            [this, &fields, entry, key] {
                if (entry->isVisible() && fields.commit(entry, edited(addManifestItem(m_source, key, entry->text()))))
                    focusOn(entry->accessibleName());
            },
            Qt::QueuedConnection);
        fields.add({}, entry);
    }

    SourceText m_source;
};

} // namespace

TextForm* makeManifestForm(Shell& shell, Document& document)
{
    return new ManifestForm(shell, document);
}

} // namespace mortise::studio
