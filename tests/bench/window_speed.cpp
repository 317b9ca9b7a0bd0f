// Times the real window on the example, and then on the isoform files that the arguments name.
#include "app/window/candidate_panel.hpp"
#include "app/window/events_page.hpp"
#include "tests/app/session.hpp"

#include <QElapsedTimer>
#include <QTimer>

#include <sys/resource.h>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Keeps the longest time for which the window's thread took no events.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&ticks_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, millisecondsOf(sinceTick_));
            sinceTick_.start();
        });
        sinceTick_.start();
        ticks_.start(1);
    }

    double takeLongest() { return std::exchange(longest_, 0); }

private:
    QTimer ticks_;
    QElapsedTimer sinceTick_;
    double longest_ = 0;
};

double millisecondsUntil(const std::function<void()>& act, const std::function<bool()>& isDone) {
    QElapsedTimer timer;
    timer.start();
    act();
    while (!isDone()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    return millisecondsOf(timer);
}

void measure(const std::vector<fs::path>& database, const QElapsedTimer& sinceStart) {
    window::MainWindow window;
    window.resize(1400, 900);
    window.show();
    std::ignore = QTest::qWaitForWindowExposed(&window);
    fmt::print("window: up after {:.0f} ms\n", millisecondsOf(sinceStart));
    StallWatch stalls;
    const auto isIdle = [&] { return !window.jobs().isBusy(); };
    millisecondsUntil([&] { window.openExample(); }, isIdle);
    fmt::print("  the example's results after {:.0f} ms; longest stall {:.0f} ms\n", millisecondsOf(sinceStart),
               stalls.takeLongest());

    auto* const page = window.findChild<window::EventsPage*>();
    for (const std::string_view name : {"opening the database", "reopening it"}) {
        millisecondsUntil([&] { page->open({exampleFile("swissprot.dat.gz")}); }, isIdle);
        const window::OpenDatabase* const earlier = page->database().get();
        const double time =
            millisecondsUntil([&] { page->open(database); }, [&] { return page->database().get() != earlier; });
        millisecondsUntil([] {}, isIdle);
        fmt::print("  {}: {:.0f} ms; longest stall {:.0f} ms\n", name, time, stalls.takeLongest());
    }

    auto* const list = window.findChild<widgets::ListTable*>("events");
    const auto* const panel = page->findChild<window::CandidatePanel*>();
    Random random(1);
    std::vector<double> times(300);
    for (double& time : times) {
        const auto earlier = panel->search();
        time = millisecondsUntil([&] { list->choose(random.below(list->model()->rowCount())); },
                                 [&] { return (panel->search() && panel->search() != earlier) || isIdle(); });
        millisecondsUntil([] {}, isIdle);
    }
    std::ranges::sort(times);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("  one event: median {:.0f} ms, 99% {:.0f} ms, slowest {:.0f} ms; longest stall {:.0f} ms; {} MB\n",
               times[times.size() / 2], times[times.size() * 99 / 100 - 1], times.back(), stalls.takeLongest(),
               usage.ru_maxrss / 1024); // NOLINT(*-union-access)
}

} // namespace

int main(int argc, char** argv) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    const std::vector<fs::path> database(argv + 1, argv + argc);
    const QApplication application(argc, argv);
    measure(database, sinceStart);
}
