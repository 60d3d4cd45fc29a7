#include "manage/DownloadDialog.h"

#include "semantics/FactReader.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMutex>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace mortise::studio {
namespace {

/// The task writes it, and the dialog reads it now and then.
struct DownloadProgress {
    QMutex mutex;
    QString step;
    double fraction = -1;
};

class DownloadDialog : public QDialog {
public:
    DownloadDialog(Manager& manager, const QString& title, DownloadTask task, QWidget* parent, const Notice& fallback);
    ~DownloadDialog() override { m_cancellation.request(); }

private:
    void start();
    void showProgress();
    void finish(const Result<Manager::Then>& then);
    /// An empty one stands for a task that runs.
    void showFailure(const QString& failure);

    Manager& m_manager;
    DownloadTask m_task;
    Cancellation m_cancellation;
    std::shared_ptr<DownloadProgress> m_progress;
    QLabel* m_text = plainLabel();
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_retry = primaryButton(Tr::tr("Try Again"));
    QPushButton* m_fallback = new QPushButton;
    QTimer m_tick;
};

DownloadDialog::DownloadDialog(Manager& manager, const QString& title, DownloadTask task, QWidget* parent,
                               const Notice& fallback)
    : QDialog(parent), m_manager(manager), m_task(std::move(task))
{
    setObjectName(u"download"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Mortise"));
    QLabel* heading = plainLabel(title, "title");
    heading->setWordWrap(true);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFixedWidth(480);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_retry->setObjectName(u"download.retry"_s);
    m_fallback->setObjectName(u"download.fallback"_s);
    m_fallback->setText(fallback.button);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setObjectName(u"download.cancel"_s);
    buttons->addButton(m_fallback, QDialogButtonBox::ActionRole);
    buttons->addButton(m_retry, QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading, m_text, m_bar, buttons})
        column->addWidget(widget);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&manager.session(), &Session::rootChanged, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { m_cancellation.request(); });
    connect(m_retry, &QPushButton::clicked, this, &DownloadDialog::start);
    connect(m_fallback, &QPushButton::clicked, this, [this, action = fallback.action] { finish(action); });
    connect(&m_tick, &QTimer::timeout, this, &DownloadDialog::showProgress);
    start();
    open();
}

void DownloadDialog::start()
{
    m_progress = std::make_shared<DownloadProgress>();
    showFailure({});
    showProgress();
    m_tick.start(100);
    const catalogue::Work work{m_cancellation,
                               [progress = m_progress](const QString& step, double fraction) {
                                   const QMutexLocker lock(&progress->mutex);
                                   progress->step = step;
                                   progress->fraction = fraction;
                               },
                               m_manager.shell().studio().extensions.all<semantics::FactReader>()};
    m_manager.run({}, [work, task = m_task, dialog = QPointer(this)](const Setup& setup, Progress&) {
        const Result<catalogue::Client> client = catalogue::Client::open(setup.resolution->workspace);
        const Result<Manager::Then> then = client ? task(*client, setup, work) : client.failure();
        return Manager::Then([dialog, then] {
            if (dialog && dialog->isVisible())
                dialog->finish(then);
        });
    });
}

void DownloadDialog::showProgress()
{
    constexpr int steps = 1000;
    const QMutexLocker lock(&m_progress->mutex);
    m_text->setText(m_progress->step.isEmpty() ? Tr::tr("Asking the catalogue") : m_progress->step);
    m_bar->setRange(0, m_progress->fraction < 0 ? 0 : steps);
    m_bar->setValue(int(m_progress->fraction * steps));
}

void DownloadDialog::finish(const Result<Manager::Then>& then)
{
    m_tick.stop();
    if (!then)
        return showFailure(then.error());
    accept();
    if (*then)
        (*then)();
}

void DownloadDialog::showFailure(const QString& failure)
{
    constexpr int longest = 1000;
    const bool failed = !failure.isEmpty();
    setRole(m_text, failed ? "error" : "muted");
    m_text->setText(failure.left(longest));
    m_bar->setVisible(!failed);
    m_fallback->setVisible(failed && !m_fallback->text().isEmpty());
    m_retry->setVisible(failed);
    if (failed)
        m_retry->setFocus();
}

} // namespace

void download(Manager& manager, const QString& title, const DownloadTask& task, QWidget* parent, const Notice& fallback)
{
    new DownloadDialog(manager, title, task, parent ? parent : manager.shell().widget(), fallback);
}

} // namespace mortise::studio
