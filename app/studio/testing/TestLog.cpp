#include "testing/TestLog.h"

#include "log/LogPanel.h"
#include "state/RunArguments.h"
#include "widgets/Controls.h"

#include <QBoxLayout>

namespace mortise::studio {

TestLog::TestLog(Shell& shell)
    : m_shell(shell),
      m_model(new LogModel(shell.studio().theme, this)),
      m_view(new LogView(shell.studio().theme, *m_model)),
      m_content(new EmptyState(shell.studio().theme, m_view)),
      m_opening(shell.studio().jobs)
{
    m_view->setAccessibleName(Tr::tr("Records of the test"));
    m_view->setToolTip(Tr::tr("Double-click a record to open it in the Event Log."));
    m_view->setColumnWidth(LogModel::Frame, 52);
    m_view->setColumnWidth(LogModel::Mod, 96);
    panelLayout(this)->addWidget(m_content);
    connect(m_view, &LogView::activated, this,
            [this] { m_shell.service<LogPanel>().showLog(m_model->store(), m_name, m_view->chosen()); });
}

void TestLog::forget()
{
    m_child.reset();
    m_opening.cancel();
    m_view->choose({});
    m_model->setStore(std::make_shared<EventStore>());
    hide();
}

void TestLog::showTest(const QString& mod, const QString& name)
{
    forget();
    const ResolutionPtr& resolution = m_shell.studio().session.resolution();
    const debug::RecordingPtr recording = debug::Recording::temporary();
    if (!resolution || !recording)
        return;
    m_name = name;
    m_content->showMessage(u"list"_s, Tr::tr("Running…"), {});
    show();
    m_child = std::make_unique<ChildProcess>();
    m_child->setStandardOutputFile(QProcess::nullDevice());
    connect(m_child.get(), &QProcess::finished, this, [this, recording] { open(recording, m_child->errors()); });
    m_child->startMortise(
        QStringList{u"run"_s, u"--mod="_s + mod, u"--test="_s + name, u"--record="_s + recording->path()} +
        runArguments(*resolution));
}

void TestLog::open(const debug::RecordingPtr& recording, const QString& errors)
{
    m_opening.start(
        {}, [recording](Progress&) { return EventStore::open(recording->path()); },
        [this, recording, errors](Result<EventStore> store) {
            if (!store || store->size() == 0)
                return m_content->showMessage(u"list"_s, Tr::tr("No records"), errors.section(u'\n', -1));
            store->setRecording(recording);
            m_model->setStore(std::make_shared<EventStore>(std::move(*store)));
            m_content->showContent();
            m_view->setFollowing(true);
        });
}

} // namespace mortise::studio
