#include "refactor/ContractWarnings.h"

#include "check/Analysis.h"
#include "edit/ContractEdit.h"
#include "editor/document/Documents.h"
#include "ide/Symbol.h"
#include "refactor/diff/ContractDiff.h"
#include "ulmod/ContractReader.h"

namespace mortise::studio {
namespace {

using refactor::ServiceDiff;

const QString noticeId = u"breaking"_s;

void raiseVersion(Document& document, const Version& old)
{
    const QString next = QString::number(QString(old.text()).remove(u'v').section(u'.', 0, 0).toULongLong() + 1);
    const SourceText source = document.source();
    const Result<QByteArray> text = editContract(source, {ContractEdit::Action::SetVersion, {}, next});
    if (text)
        document.setSource({source.path(), *text});
    else
        emit document.noticePosted({Severity::Error, text.error()});
}

/// `shown` is the warning so far. One that the user has dismissed comes back only when it changes.
void updateWarning(const Session& session, Document& document, QString& shown)
{
    ServiceDiff diff;
    if (document.isModified() && document.stored() && session.analysis()) {
        std::vector<Diagnostic> faults;
        const Contract saved = ulmod::readContract({document.path(), *document.stored()}, faults);
        const Contract typed = ulmod::readContract(document.source(), faults);
        if (!saved.usable || !typed.usable)
            return;
        const refactor::OwnedContract before{{}, &saved}, after{{}, &typed};
        for (ServiceDiff& found :
             refactor::compareContracts({&before, 1}, {&after, 1}, &session.analysis()->index.workspace())) {
            if (found.fails())
                diff = std::move(found);
        }
    }
    if (!diff.fails()) {
        shown.clear();
        emit document.noticeWithdrawn(noticeId);
        return;
    }
    const semantics::Index& code = session.analysis()->index;
    refactor::findBrokenSites({&diff, 1}, code);
    Notice notice{.severity = Severity::Warning, .id = noticeId};
    notice.text = Tr::tr("This edit breaks callers.") + u' ' + refactor::breakageText(diff, code.workspace());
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
    const Session& session = shell.studio().session;
    QObject::connect(&documents, &Documents::opened, &documents, [&session](Document* document) {
        if (ide::fileKind(document->path()) != ide::FileKind::Contract)
            return;
        const auto update = [&session, document, shown = std::make_shared<QString>()] {
            updateWarning(session, *document, *shown);
        };
        QObject::connect(&session, &Session::analysisChanged, document, update);
        QObject::connect(document, &Document::stateChanged, document, update);
    });
}

} // namespace mortise::studio
