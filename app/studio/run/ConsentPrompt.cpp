#include "run/ConsentPrompt.h"

#include "widgets/Controls.h"

#include <QMessageBox>
#include <QPushButton>

namespace mortise::studio {
namespace {

constexpr size_t mostListed = 8;

QString listOf(const std::vector<UnapprovedLibrary>& libraries, const Workspace& workspace)
{
    QStringList lines;
    for (const UnapprovedLibrary& library : std::span(libraries).first(std::min(libraries.size(), mostListed)))
        lines += u"%1:  %2"_s.arg(library.mod, workspace.relativePath(library.path));
    if (libraries.size() > mostListed)
        lines += Tr::tr("and %n more", nullptr, int(libraries.size() - mostListed));
    return lines.join(u'\n');
}

void store(Shell& shell, const NativeConsent& consent)
{
    if (const Result<> stored = storeConsent(consent); !stored)
        shell.notify({Severity::Error, stored.error()});
}

void ask(Shell& shell, const std::vector<UnapprovedLibrary>& libraries)
{
    const WorkspacePtr workspace = shell.studio().session.workspace();
    auto* box = new QMessageBox(shell.widget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIcon(QMessageBox::Warning);
    box->setWindowTitle(Tr::tr("Run Native Code?"));
    box->setTextFormat(Qt::PlainText);
    box->setText(Tr::tr("These mods have native code, which is not confined: it can do whatever you can do on this "
                        "computer.\n\n%1\n\nAn allowed file is asked about again when it changes. Trusting the folder "
                        "covers every library in it, now and later.")
                     .arg(listOf(libraries, *workspace)));
    const auto addButton = [box](const QString& name, const QString& text, QMessageBox::ButtonRole role) {
        QPushButton* button = box->addButton(text, role);
        button->setObjectName(name);
        return button;
    };
    const QPushButton* files = addButton(u"consent.files"_s, Tr::tr("&Allow These Files"), QMessageBox::AcceptRole);
    const QPushButton* folder = addButton(u"consent.folder"_s, Tr::tr("&Trust This Folder"), QMessageBox::AcceptRole);
    QPushButton* without = addButton(u"consent.without"_s, Tr::tr("Run &Without Them"), QMessageBox::AcceptRole);
    box->setEscapeButton(addButton(u"consent.cancel"_s, Tr::tr("Cancel"), QMessageBox::RejectRole));
    box->setDefaultButton(without);

    QObject::connect(box, &QMessageBox::finished, shell.widget(), [=, &shell] {
        const QAbstractButton* chosen = box->clickedButton();
        RunController& run = shell.studio().run;
        if (chosen == without)
            return run.proceed(libraries);
        if (chosen != files && chosen != folder)
            return run.stop();
        NativeConsent consent = storedConsent();
        if (chosen == folder)
            consent.folders += workspace->root;
        for (const UnapprovedLibrary& library : libraries) {
            if (chosen == files || !isWithin(library.path, workspace->root))
                consent.hashes += library.hash;
        }
        store(shell, consent);
        run.proceed();
    });
    box->open();
}

} // namespace

void addConsentPrompt(Shell& shell)
{
    RunController& run = shell.studio().run;
    QObject::connect(&run, &RunController::consentNeeded, shell.widget(),
                     [&shell](const std::vector<UnapprovedLibrary>& libraries) { ask(shell, libraries); });
    shell.addCommand(Shell::Menu::Run,
                     {u"run.forgetConsent"_s,
                      Tr::tr("Forget Answers on &Native Code"),
                      u"shield"_s,
                      {},
                      false,
                      Audience::BusRunners},
                     [&shell, &run] {
                         run.forgetDeclined();
                         shell.notify({Severity::Note, Tr::tr("The next run will ask about every native library.")});
                         store(shell, {});
                     });
}

} // namespace mortise::studio
