// Times the frames of the genome view while it pans and zooms at every scale.
// usage: view_speed TARGET ANNOTATION [INFORMANT | --track FILE]...
#include "app/window/genome_request.hpp"
#include "core/support/random.hpp"
#include "widgets/track_view.hpp"

#include <QApplication>
#include <QElapsedTimer>

using namespace spliceglass;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    window::GenomeRequest request{
        .target = arguments.at(0), .reference = arguments.at(1), .method = genes::Method::mars};
    for (std::size_t index = 2; index < arguments.size(); ++index) {
        if (arguments[index] == "--track") {
            request.tracks.emplace_back(arguments.at(++index));
        } else {
            request.informants.push_back({"", arguments[index]});
        }
    }
    const widgets::Scene scene = window::sceneFor(request, {});
    widgets::TrackView view;
    view.resize(1400, 900);
    view.setScene(scene, scene->target().whole(0));
    view.show();
    QApplication::processEvents();

    Random random(1);
    const std::span<const widgets::TrackGene> genes = scene->study().reference->near(scene->target().whole(0));
    fmt::print("{} tracks, {} annotated transcripts\nbases\tmedian_ms\t99th_ms\n", scene->tracks().size(),
               scene->study().annotation().size());
    for (Position length = 60; length < 3 * scene->target().whole(0).interval.end; length *= 3) {
        std::vector<double> times;
        for (std::size_t frame = 0; frame < 200; ++frame) {
            if (frame % 10 == 0) {
                const Position middle = genes[random.below(genes.size())].folded.exons.front().end;
                view.changeOptions([&](widgets::ViewOptions& options) {
                    options = {frame % 30 == 0, frame % 20 == 0, static_cast<widgets::Colouring>(frame / 50)};
                });
                view.setLocus({0, Interval{middle, middle}.widened(length / 2)});
            }
            QElapsedTimer timer;
            timer.start();
            view.setLocus(
                {0, view.locus().interval.shifted(length / 20).widened(frame % 2 == 0 ? length / 10 : -length / 10)});
            view.viewport()->repaint();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        fmt::print("{}\t{:.1f}\t{:.1f}\n", length, times[times.size() / 2], times[times.size() * 99 / 100 - 1]);
    }
}
