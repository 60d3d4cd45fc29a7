#include "refactor/ContractWarnings.h"

#include "author/assist/Symbol.h"
#include "author/diff/ContractDiff.h"
#include "author/edit/ContractEdit.h"
#include "check/Analysis.h"
#include "editor/document/Documents.h"
#include "ulmod/ContractReader.h"

namespace mortise::studio {
namespace {

using author::ServiceDiff;

const QString noticeId = u"breaking"_s;

void raiseVersion(Document& document, const Version& old)
{
    const QString next = QString::number(QString(old.text()).remove(u'v').section(u'.', 0, 0).toULongLong() + 1);
    const SourceText source = document.source();
    const Result<QByteArray> text = author::editContract(source, {author::ContractEdit::Action::SetVersion, {}, next});
    if (text)
        document.setSource({source.path(), *text});
    else
        emit document.noticePosted({Severity::Error, text.error()});
}

/// `shown` is the warning so far. One that the user has dismissed comes back only when it changes.
void updateWarning(const Project& project, Document& document, QString& shown)
{
    ServiceDiff diff;
    if (document.isModified() && document.stored() && project.analysis()) {
        std::vector<Diagnostic> faults;
        const Contract saved = ulmod::readContract({document.path(), *document.stored()}, faults);
        const Contract typed = ulmod::readContract(document.source(), faults);
        if (!saved.usable || !typed.usable)
            return;
        const author::OwnedContract before{{}, &saved}, after{{}, &typed};
        for (ServiceDiff& found : author::compareContracts({&before, 1}, {&after, 1})) {
            if (found.fails())
                diff = std::move(found);
        }
    }
    if (!diff.fails()) {
        shown.clear();
        emit document.noticeWithdrawn(noticeId);
        return;
    }
    const check::Index& code = project.analysis()->index;
    author::findBrokenSites({&diff, 1}, code);
    Notice notice{.severity = Severity::Warning, .id = noticeId};
    notice.text = Tr::tr("This edit breaks callers.") + u' ' + author::breakageText(diff, code.workspace());
    if (diff.after) {
        notice.button = Tr::tr("Raise the Version");
        notice.action = [&document, old = *diff.before] { raiseVersion(document, old); };
    }
    if (std::exchange(shown, notice.text) != notice.text)
        emit document.noticePosted(notice);
}

} // namespace

void warnOfBreakingEdits(Shell& shell, Documents& documents)
{
    const Project& project = shell.studio().project;
    QObject::connect(&documents, &Documents::opened, &documents, [&project](Document* document) {
        if (author::fileKind(document->path()) != author::FileKind::Contract)
            return;
        const auto update = [&project, document, shown = std::make_shared<QString>()] {
            updateWarning(project, *document, *shown);
        };
        QObject::connect(&project, &Project::analysisChanged, document, update);
        QObject::connect(document, &Document::stateChanged, document, update);
    });
}

} // namespace mortise::studio
