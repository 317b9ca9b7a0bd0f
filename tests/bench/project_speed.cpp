#include "tests/app/session.hpp"
#include "tests/helpers/example_queue.hpp"

#include <QElapsedTimer>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// Real hits under many keys, with scores spread over the scale.
void makeProject(const fs::path& path) {
    project::Project made(path, project::Access::create);
    Random random(1);
    for (int batch = 0; batch < 100; ++batch) {
        std::vector<project::NewItem> items;
        for (std::size_t index = 0; index < 1'000; ++index) {
            project::NewItem& added = items.emplace_back(exampleItems()[index % exampleItems().size()]);
            added.item.key = randomLetters(random, "0123456789abcdef", 32);
            added.item.score = random.unit();
        }
        made.add(items);
    }
}

/// Until the jobs are done and the window is painted.
double millisecondsOf(const Session& session, const std::function<void()>& act) {
    QElapsedTimer timer;
    timer.start();
    act();
    while (session.window.jobs().isBusy()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void measure() {
    const Scratch scratch;
    const fs::path path = scratch.path("large.spliceglass");
    makeProject(path);
    Session session([](window::MainWindow&) {});
    fmt::print("opening {} MB: {:.0f} ms\n", fs::file_size(path) >> 20,
               millisecondsOf(session, [&] { session.window.open({path}); }));
    for (const auto& [name, key] : {std::pair("step", Qt::Key_Down), std::pair("verdict and step", Qt::Key_A)}) {
        const auto press = [&session, pressed = key] {
            QTest::keyClick(&session.find<widgets::ListTable>("queue"), pressed);
        };
        std::vector<double> times(200);
        std::ranges::generate(times, [&] { return millisecondsOf(session, press); });
        std::ranges::sort(times);
        fmt::print("{}: median {:.0f} ms, slowest {:.0f} ms\n", name, times[times.size() / 2], times.back());
    }
    fmt::print("verdicts stored: {}\n", session.window.session().project()->judgements().size());
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    measure();
}
