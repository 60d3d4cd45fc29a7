#include "RunFlags.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/Consent.h"

namespace mortise::cli {

QList<QCommandLineOption> runFlags()
{
    return {
        {u"dt"_s, Tr::tr("The simulated seconds of a frame (default 1/60)."), u"S"_s},
        {u"seed"_s, Tr::tr("Seed each mod's math.random (default 0)."), u"N"_s},
        {u"shuffle"_s, Tr::tr("Load the mods in another order that their dependencies allow, picked by N."), u"N"_s},
        {u"allow-native"_s, Tr::tr("Run native libraries, which are not confined.")},
        {u"time-limit"_s, Tr::tr("Stop a mod whose callback takes longer (default 2)."), u"S"_s},
        {u"stuck-limit"_s, Tr::tr("End the run when a callback cannot be interrupted for so long (default 10)."),
         u"S"_s},
        {u"memory-limit"_s, Tr::tr("Stop the mod that holds the most when scripts take more (default 1024)."),
         u"MIB"_s},
        {u"event-limit"_s, Tr::tr("How many events may wait (default 1000000)."), u"N"_s},
        {u"depth-limit"_s, Tr::tr("How deep a value may be (default 128)."), u"N"_s},
        {u"size-limit"_s, Tr::tr("How large a value may be (default 16)."), u"MIB"_s},
    };
}

RunOptions readRunFlags(const Invocation& call)
{
    using Whole = std::numeric_limits<qint64>;
    constexpr double year = 365 * 24 * 3600;
    const auto mebibytes = [&](const QString& option, size_t fallback, qint64 most) {
        return size_t(call.integer(option, qint64(fallback >> 20), 1, most)) << 20;
    };
    RunOptions options;
    options.dt = call.number(u"dt"_s, options.dt, 0, year);
    options.seed = call.integer(u"seed"_s, 0, Whole::min(), Whole::max());
    options.shuffle = uint32_t(call.integer(u"shuffle"_s, 0, 1, std::numeric_limits<uint32_t>::max()));
    options.native = storedConsent();
    options.native.everything = call.arguments.isSet(u"allow-native"_s);

    RunLimits& limits = options.limits;
    limits.callbackSeconds = call.number(u"time-limit"_s, limits.callbackSeconds, 0.01, year);
    // A longer time limit would otherwise never be reached.
    const double stuck = std::max(limits.stuckSeconds, limits.callbackSeconds + 8);
    limits.stuckSeconds = call.number(u"stuck-limit"_s, stuck, 0.01, year);
    limits.memoryBytes = mebibytes(u"memory-limit"_s, limits.memoryBytes, 1 << 20);
    limits.waitingEvents = size_t(call.integer(u"event-limit"_s, qint64(limits.waitingEvents), 1, Whole::max()));
    limits.value.depth = int(call.integer(u"depth-limit"_s, limits.value.depth, 1, ValueLimits::mostDepth));
    limits.value.bytes = mebibytes(u"size-limit"_s, limits.value.bytes, 1024);
    return options;
}

} // namespace mortise::cli
