#include "manage/PackCommand.h"

#include "manage/pack/PackagePlan.h"
#include "model/GameInterface.h"
#include "state/KnownFolders.h"
#include "widgets/PreviewDialog.h"

#include <QFileDialog>
#include <QMenu>

namespace mortise::studio {
namespace {

void preview(Manager& manager, const PackagePlan& plan, const QString& folder)
{
    const QString path = folder + u'/' + plan.fileName;
    auto* dialog = new PreviewDialog(manager.shell().studio().theme, manager.shell().widget(),
                                     Tr::tr("Pack %1").arg(plan.fileName));
    dialog->addParagraph(
        Tr::tr("Writes %1, with %n file(s).", nullptr, int(plan.files.size())).arg(friendlyPath(path)));
    if (!plan.leftOut.isEmpty())
        dialog->addParagraph(Tr::tr("Left out: %1.").arg(listOfNames(plan.leftOut, 20)), Tone::Muted);
    if (QFileInfo::exists(path))
        dialog->addParagraph(Tr::tr("This replaces the file of that name, and cannot be undone."), Tone::Warning);
    QObject::connect(dialog, &QDialog::accepted, &manager, [=, &manager] {
        manager.run(Tr::tr("Packing"), [=, &manager](const Setup& setup, Progress&) -> Result<Manager::Then> {
            if (const Result<> written = writePackage(setup.workspace(), plan, folder); !written)
                return written.failure();
            return Manager::Then(
                [&manager, path] { manager.shell().notify({Severity::Note, Tr::tr("Wrote %1.").arg(path)}); });
        });
    });
    dialog->present(Tr::tr("Pack"));
}

/// Without a mod, it packs the open folder.
void pack(Manager& manager, const ModPtr& mod)
{
    const QString folder = QFileDialog::getExistingDirectory(
        manager.shell().widget(), Tr::tr("Where Should the Archive Go?"), parentFolder(manager.session().root()));
    if (folder.isEmpty())
        return;
    manager.run(Tr::tr("Packing"), [=, &manager](const Setup& setup, Progress&) -> Result<Manager::Then> {
        const Result<PackagePlan> plan = planPackage(setup.workspace(), mod.get(), folder);
        if (!plan)
            return plan.failure();
        return Manager::Then([=, &manager] { preview(manager, *plan, folder); });
    });
}

/// Null unless the subject is a mod that can be packed.
ModPtr packable(const ResolutionPtr& resolution, const Subject& subject)
{
    const ModIndex index = resolution && subject.kind == Subject::Kind::Mod ? resolution->find(subject.id) : -1;
    const ModPtr mod = index < 0 ? nullptr : resolution->workspace->mods[size_t(index)];
    return mod && dynamic_cast<const PackageFormat*>(mod->format) && QFileInfo(mod->folder).isDir() ? mod : nullptr;
}

} // namespace

void addPackCommand(Manager& manager)
{
    Shell& shell = manager.shell();
    const QString text = Tr::tr("Pac&k for the Catalogue…");
    QAction* action = shell.addCommand(Shell::Menu::Mods, {u"mods.pack"_s, text, u"package"_s}, [&] {
        pack(manager, packable(manager.session().resolution(), shell.studio().selection.current()));
    });
    const auto follow = [&shell, action] {
        const WorkspacePtr workspace = shell.studio().session.workspace();
        action->setVisible(shell.audience() == Audience::Authors && workspace &&
                           gameInterface<PackageFormat>(*workspace));
    };
    QObject::connect(&manager.session(), &Session::resolutionChanged, action, follow);
    QObject::connect(shell.command(u"view.player"_s), &QAction::toggled, action, follow);
    follow();
    shell.addSubjectActions([&manager, action, text](QMenu& menu, const Subject& subject) {
        if (const ModPtr mod = packable(manager.session().resolution(), subject); mod && action->isVisible())
            menu.addAction(action->icon(), text, &manager, [&manager, mod] { pack(manager, mod); });
    });
}

} // namespace mortise::studio
