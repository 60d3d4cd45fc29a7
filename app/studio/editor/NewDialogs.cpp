#include "editor/NewDialogs.h"

#include "check/Analysis.h"
#include "editor/forms/FormFields.h"
#include "ide/Symbol.h"
#include "manage/Manager.h"
#include "refactor/skeleton/Skeleton.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace mortise::studio {
namespace {

using refactor::Skeleton;

class SkeletonDialog : public PreviewDialog {
public:
    /// Nothing while there is too little to go on.
    using Plan = std::function<std::optional<Result<Skeleton>>(const semantics::Index&)>;

    SkeletonDialog(Shell& shell, const QString& title, const QString& verb)
        : PreviewDialog(shell.studio().theme, shell.widget(), title),
          m_shell(shell),
          m_session(shell.studio().session),
          m_verb(verb)
    {
        setWindowTitle(title);
        connect(this, &QDialog::rejected, this, [this] { m_plan = {}; });
        connect(&m_session, &Session::analysisChanged, this, &SkeletonDialog::preview);
    }

    QLineEdit* addLine(const QString& label, const QString& placeholder = {})
    {
        auto* field = new QLineEdit;
        field->setPlaceholderText(placeholder);
        connect(field, &QLineEdit::textChanged, this, &SkeletonDialog::preview);
        add(label, field);
        return field;
    }

    QLineEdit* addServiceLine(const QString& label, const QString& placeholder)
    {
        QLineEdit* field = addLine(label, placeholder);
        FormFields::suggestIn(field, [this] {
            return m_session.analysis() ? m_session.analysis()->index.serviceNames() : QStringList();
        });
        return field;
    }

    void add(const QString& label, QWidget* control)
    {
        control->setAccessibleName(label);
        addField(plainMenuText(label), control);
    }

    void start(QWidget* first, Plan plan)
    {
        m_plan = std::move(plan);
        first->setFocus();
        preview();
        resize(width(), height() + 3 * fontMetrics().lineSpacing()); // Room for the files of a whole mod.
    }

    void preview()
    {
        if (!m_plan)
            return;
        const std::optional<Result<Skeleton>> planned = plan();
        clear();
        if (planned && !*planned)
            addParagraph(planned->error(), Tone::Error);
        else if (planned)
            listSteps((*planned)->change);
        present(m_verb, planned && *planned);
    }

private:
    void listSteps(const Change& change)
    {
        for (const Change::Step& step : change.steps()) {
            const QString verb = step.kind == Change::Step::Kind::Remove ? Tr::tr("Removes %1")
                                 : step.before                           ? Tr::tr("Changes %1")
                                                                         : Tr::tr("Adds %1");
            addParagraph(verb.arg(QDir(m_session.root()).relativeFilePath(step.path)), Tone::Muted);
        }
    }

    std::optional<Result<Skeleton>> plan() const
    {
        return m_plan && m_session.analysis() ? m_plan(m_session.analysis()->index) : std::nullopt;
    }

    void accept() override
    {
        const Result<Skeleton> skeleton = plan().value_or(Failure());
        if (const Result<> done = skeleton ? m_session.apply(skeleton->change) : skeleton.failure(); !done) {
            clear();
            addParagraph(done.error(), Tone::Error);
            return present(m_verb);
        }
        m_plan = {};
        PreviewDialog::accept();
        for (auto file = skeleton->files.rbegin(); file != skeleton->files.rend(); ++file)
            m_shell.studio().selection.show({*file});
        if (const QString service = skeleton->contested; !service.isEmpty())
            m_shell.notify(
                {Severity::Note,
                 Tr::tr("Several mods now provide '%1', and callers reach only the one that is bound.").arg(service),
                 Tr::tr("Choose the Provider…"),
                 [&shell = m_shell, service] { shell.service<Manager>().chooseProvider(service); }, u"rival"_s});
    }

    Shell& m_shell;
    Session& m_session;
    QString m_verb;
    Plan m_plan;
};

/// The path that a name stands for, which must be free and in the workspace.
Result<QString> freePath(const semantics::Index& index, const QString& folder, const QString& name)
{
    const QString path = QDir::cleanPath(folder + u'/' + name.trimmed());
    if (!isWithin(path, index.workspace().root) || name.endsWith(u'/'))
        return Failure{Tr::tr("Name a file inside the open folder.")};
    if (const QFileInfo info(path); info.exists() || info.isSymLink())
        return Failure{Tr::tr("%1 exists already.").arg(index.workspace().relativePath(path))};
    return path;
}

} // namespace

void askForNewMod(Shell& shell, const QString& service)
{
    const check::AnalysisPtr analysis = shell.analysisOrNotice();
    if (!analysis)
        return;
    auto* dialog = new SkeletonDialog(shell, Tr::tr("New Mod"), Tr::tr("Create"));
    QLineEdit* id = dialog->addLine(Tr::tr("Id"), Tr::tr("Letters, digits, _ and -"));
    QLineEdit* name = dialog->addLine(Tr::tr("Name for players"), Tr::tr("Optional"));
    const std::vector<const ModFormat*> formats = refactor::newModFormats(analysis->index.workspace());
    auto* format = new QComboBox;
    dialog->add(Tr::tr("Format"), format);
    for (const ModFormat* one : formats) {
        format->addItem(one->traits().name);
        if (!service.isEmpty() && refactor::takesServices(*one))
            format->setCurrentIndex(format->count() - 1);
    }
    QLineEdit* provides =
        dialog->addServiceLine(Tr::tr("Service to provide"), Tr::tr("Optional: a new one, or a known one to replace"));
    provides->setText(service);
    const auto followFormat = [=] {
        provides->setEnabled(refactor::takesServices(*formats[size_t(format->currentIndex())]));
        dialog->preview();
    };
    followFormat();
    QObject::connect(format, &QComboBox::currentIndexChanged, dialog, followFormat);
    QObject::connect(dialog, &QDialog::accepted, id,
                     [&shell, id] { shell.studio().selection.select(Subject::mod(id->text().trimmed())); });
    dialog->start(id, [=](const semantics::Index& index) -> std::optional<Result<Skeleton>> {
        if (id->text().isEmpty())
            return {};
        return refactor::newMod(index, {id->text().trimmed(), name->text(),
                                        provides->isEnabled() ? provides->text().trimmed() : QString(),
                                        formats[size_t(format->currentIndex())]});
    });
}

void askForNewService(Shell& shell, const QString& near)
{
    const check::AnalysisPtr analysis = shell.analysisOrNotice();
    if (!analysis)
        return;
    QStringList ids;
    for (const ModPtr& mod : analysis->index.workspace().mods) {
        if (refactor::takesServices(*mod))
            ids += mod->id;
    }
    if (ids.isEmpty())
        return askForNewMod(shell);
    ids.sort(Qt::CaseInsensitive);
    ids.removeDuplicates();

    auto* dialog = new SkeletonDialog(shell, Tr::tr("New Service"), Tr::tr("Create"));
    QLineEdit* id = dialog->addServiceLine(Tr::tr("Id"), Tr::tr("A new service, or a known one to replace"));
    auto* mod = new QComboBox;
    mod->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    dialog->add(Tr::tr("In the mod"), mod);
    mod->addItems(ids);
    const Mod* holder = ide::modOf(analysis->index, near);
    mod->setCurrentText(holder ? holder->id : shell.studio().selection.current().id);
    QObject::connect(dialog, &QDialog::accepted, id,
                     [&shell, id] { shell.studio().selection.select(Subject::service(id->text().trimmed())); });
    QObject::connect(mod, &QComboBox::currentIndexChanged, dialog, &SkeletonDialog::preview);
    dialog->start(id, [=](const semantics::Index& index) -> std::optional<Result<Skeleton>> {
        const ModIndex provider = index.resolution().find(mod->currentText());
        if (id->text().isEmpty() || provider < 0)
            return {};
        return refactor::newService(index, provider, id->text().trimmed());
    });
}

void askForNewFile(Shell& shell, const QString& folder)
{
    auto* dialog = new SkeletonDialog(shell, Tr::tr("New File"), Tr::tr("Create"));
    QLineEdit* name = dialog->addLine(Tr::tr("Name, in %1").arg(fileName(folder)), u"lib/helpers.lua"_s);
    dialog->start(name, [=](const semantics::Index& index) -> std::optional<Result<Skeleton>> {
        if (name->text().isEmpty())
            return {};
        const Result<QString> path = freePath(index, folder, name->text());
        Change change(Tr::tr("New file %1").arg(name->text()));
        const Result<> added = path ? change.write(*path, std::nullopt, {}) : path.failure();
        return added ? Result<Skeleton>({change, {*path}}) : added.failure();
    });
}

void askForNewName(Shell& shell, const QString& old, bool wasOpen)
{
    auto* dialog = new SkeletonDialog(shell, Tr::tr("Rename"), Tr::tr("Rename"));
    QLineEdit* name = dialog->addLine(Tr::tr("New name"));
    name->setText(fileName(old));
    name->selectAll();
    if (wasOpen)
        QObject::connect(dialog, &QDialog::rejected, name, [&shell, old] { shell.studio().selection.show({old}); });
    dialog->start(name, [=](const semantics::Index& index) -> std::optional<Result<Skeleton>> {
        if (name->text().isEmpty() || name->text() == fileName(old))
            return {};
        const Result<QString> path = freePath(index, parentFolder(old), name->text());
        Change change(Tr::tr("Rename %1").arg(fileName(old)));
        Result<> added = path ? change.place(*path, old) : path.failure();
        if (added)
            added = change.remove(old);
        return added ? Result<Skeleton>({change, wasOpen ? QStringList{*path} : QStringList()}) : added.failure();
    });
}

} // namespace mortise::studio
