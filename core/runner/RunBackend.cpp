#include "runner/RunBackend.h"

#include "base/Tr.h"
#include "runtime/RunCommands.h"

namespace mortise {
namespace {

class EmbeddedRun final : public ActiveRun {
public:
    explicit EmbeddedRun(const RunRequest& request)
        : m_runtime(request.resolution, request.languages, request.options, request.sink), m_sink(request.sink)
    {
        m_runtime.captureOutput(request.streams);
        m_runtime.reportCrashes();
    }

    void start() override { m_runtime.start(); }
    void step() override { m_runtime.step(); }
    void obey(std::string_view command) override { obeyCommand(m_runtime, command, m_sink); }
    void refreshLater(const QStringList& paths) override { m_runtime.refreshLater(paths); }
    bool finish() override
    {
        m_runtime.finish();
        return !m_runtime.hadFailures();
    }

private:
    Runtime m_runtime;
    RecordSink& m_sink;
};

} // namespace

Result<std::unique_ptr<ActiveRun>> EmbeddedBackend::createRun(const RunRequest& request) const
{
    return std::unique_ptr<ActiveRun>(std::make_unique<EmbeddedRun>(request));
}

const RunBackend* backendOf(const ModFormat& format)
{
    return dynamic_cast<const RunBackend*>(&format);
}

Result<const RunBackend*> backendFor(const Resolution& resolution)
{
    // With nothing to start, a run still reports the refusals.
    static const EmbeddedBackend forNoMods;
    if (resolution.order.empty())
        return &forNoMods;
    const RunBackend* first = nullptr;
    for (const ModIndex index : resolution.order) {
        const RunBackend* backend = backendOf(*resolution.mod(index).format);
        if (backend && backend->runTraits().hasBus)
            return backend;
        first = first ? first : backend;
    }
    if (first)
        return first;
    return Failure{Tr::tr("These are %1 mods, which need their game to run.")
                       .arg(resolution.mod(resolution.order.front()).format->traits().name)};
}

QStringList nativeLibraries(const Resolution& resolution)
{
    QStringList libraries;
    for (const ModIndex index : resolution.order)
        libraries << resolution.mod(index).nativeLibrary;
    libraries.removeAll(QString());
    return libraries;
}

} // namespace mortise
