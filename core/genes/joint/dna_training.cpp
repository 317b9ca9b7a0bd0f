#include "core/genes/joint/dna_training.hpp"

#include "core/genes/joint/dna_labels.hpp"
#include "core/learn/descent.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>

namespace spliceglass::genes {
namespace {

constexpr Position windowLength = 1024;
/// A batch is cut into a fixed number of shards, so that sums do not depend on the number of threads.
constexpr std::size_t shardCount = 8;
constexpr std::size_t windowsPerShard = 4;
constexpr std::size_t batchSize = shardCount * windowsPerShard;

/// With fewer mutations or less decay, the network learns its exons by heart.
constexpr double mostMutated = 0.25;
constexpr DescentStep fullStep{0.003F, 0.12F};

struct Place {
    const Piece* piece;
    Position middle;
    Strand strand;
    float lastLoss = 0;
};

/// Exons are one base in a hundred, so windows are drawn by what can be learned from them: the exons, and of the
/// rest those not seen for long and those that were got most wrong.
class Curriculum {
public:
    Curriculum(std::span<const Piece> pieces, Random& random) : random_(random) {
        for (const Piece& piece : pieces) {
            for (const Exon& exon : piece.known().exons) {
                for (const Locus part :
                     gridWindows({{0, exon.interval.shifted(-exon.interval.begin)}}, windowLength / 2)) {
                    if (piece.locus.interval.contains(exon.interval)) {
                        exons_.push_back({&piece, exon.interval.begin + part.interval.middle(), exon.strand});
                    }
                }
            }
            for (const Locus tile : gridWindows({piece.locus}, windowLength)) {
                if (piece.target().fetch({tile.sequence, {tile.interval.middle(), tile.interval.middle() + 1}}) !=
                    "N") {
                    tiles_.push_back({&piece, tile.interval.middle(), Strand::forward});
                    tiles_.push_back({&piece, tile.interval.middle(), Strand::reverse});
                }
            }
        }
        random_.shuffle(tiles_);
    }

    [[nodiscard]] std::vector<Place*> nextPass() {
        std::vector<Place*> places;
        std::ranges::transform(exons_, std::back_inserter(places), [](Place& place) { return &place; });
        const auto each = std::min(tiles_.size(), exons_.size() * 7 / 10 + 1);
        const std::size_t hard = exons_.size() / 2 + 1;
        for (std::size_t count = 0; count < each; ++count) {
            places.push_back(&tiles_[nextTile_++ % tiles_.size()]);
        }
        std::vector<double> cumulative(tiles_.size());
        std::transform_inclusive_scan(tiles_.begin(), tiles_.end(), cumulative.begin(), std::plus<>(),
                                      [](const Place& tile) { return std::min(tile.lastLoss, 2.0F) + 1e-6; });
        for (std::size_t count = 0; count < hard; ++count) {
            places.push_back(
                &tiles_[std::ranges::lower_bound(cumulative, random_.unit() * cumulative.back()) - cumulative.begin()]);
        }
        random_.shuffle(places);
        return places;
    }

private:
    Random& random_;
    std::vector<Place> exons_;
    std::vector<Place> tiles_;
    std::size_t nextTile_ = 0;
};

struct Shard {
    ConvolutionRun run;
    Random random;
    Layers gradient;
    SequenceInputs inputs{};
    Rows slopes{};

    float learnFrom(const Place& place, const DnaNetwork& network) {
        constexpr Position jitter = 512;
        const Position begin = place.middle - (windowLength + jitter) / 2 + static_cast<Position>(random.below(jitter));
        const Interval onTarget{begin, begin + windowLength};
        const StrandWindow window(place.piece->target(),
                                  {place.piece->locus.sequence, onTarget.widened(DnaNetwork::context)}, place.strand);
        const DnaLabels labels(place.piece->known(), window, window.toWindow(onTarget));
        Codes codes = encodeDna(window.letters());
        labels.mutate(codes, random.between(0, mostMutated), random);
        network.describe(codes, inputs);
        const double loss = labels.loss(codes, run.forward(inputs, ConvolutionRun::Purpose::learn), slopes);
        run.backward(inputs, slopes, gradient);
        return static_cast<float>(loss);
    }
};

} // namespace

void trainDnaNetwork(DnaNetwork& network, std::span<const Piece> pieces, std::size_t passes, const Job& job) {
    Random random(pieces.size());
    Curriculum curriculum(pieces, random);
    std::vector<Shard> shards;
    shards.reserve(shardCount);
    for (std::size_t shard = 0; shard < shardCount; ++shard) {
        shards.push_back({{network.shape, network.weights}, Random(shard), zeroLayers(network.shape)});
    }
    std::vector<Descent> descents(network.weights.size());
    const Job quiet = job.withoutProgress();
    const auto descend = [&](std::size_t layer, DescentStep step) {
        Rows gradient = Rows::Zero(network.weights[layer].rows(), network.weights[layer].cols());
        for (Shard& shard : shards) {
            gradient += shard.gradient[layer];
            shard.gradient[layer].setZero();
        }
        if (layer < 2 || layer + 1 == descents.size()) {
            descents[layer].stepEachWeight(network.weights[layer], gradient, step);
        } else {
            descents[layer].stepOrthogonally(network.weights[layer], gradient, step);
        }
    };

    for (std::size_t pass = 0; pass < passes; ++pass) {
        const std::vector<Place*> places = curriculum.nextPass();
        std::vector<float> losses(places.size());
        for (std::size_t first = 0; first < places.size(); first += batchSize) {
            const double done =
                (static_cast<double>(pass) + static_cast<double>(first) / static_cast<double>(places.size())) /
                static_cast<double>(passes);
            job.report(msg::trainingNetworks, done);
            parallelFor(shardCount, quiet, {}, [&](std::size_t shard) {
                for (std::size_t index = first + shard; index < std::min(first + batchSize, places.size());
                     index += shardCount) {
                    losses[index] = shards[shard].learnFrom(*places[index], network);
                }
            });
            parallelFor(descents.size(), quiet, {}, [&](std::size_t layer) {
                descend(layer, {fullStep.rate * rateAt(done), fullStep.weightDecay});
            });
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            places[index]->lastLoss = losses[index];
        }
    }
}

} // namespace spliceglass::genes
