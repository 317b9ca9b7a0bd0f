#include "core/genes/markov_training.hpp"

#include "core/genes/strand_window.hpp"
#include "core/support/catalogue.hpp"

#include <cmath>

namespace spliceglass::genes {
namespace {

/// Counts a sequence's exons and non-coding DNA. `symbolsOf` reads a window, and `countsAt` says where the counts
/// for a position of the target go.
template <typename SymbolsOf, typename CountsAt>
void countSymbols(const DnaSource& target, std::size_t sequence, const KnownStructure& known,
                  const SymbolsOf& symbolsOf, const CountsAt& countsAt, const Job& job) {
    for (const Exon& exon : known.exons) {
        const StrandWindow window(target, {sequence, exon.interval.widened(signalMargin)}, exon.strand);
        countsAt(exon.interval.middle()).addExon(exon, window.toWindow(exon.interval), wordsOf(symbolsOf(window)));
    }
    constexpr Position pieceSize = 4096;
    for (const auto& [interval, strand] : known.nonCoding) {
        job.throwIfCancelled();
        for (const Locus piece : gridWindows({{sequence, interval}}, pieceSize)) {
            const StrandWindow window(target, {sequence, piece.interval.widened(signalMargin)}, strand);
            if (window.letters().find("NN") == std::string::npos) {
                const Words words = wordsOf(symbolsOf(window));
                countsAt(piece.interval.middle())
                    .addNonCoding(std::span(words).subspan(signalMargin, piece.interval.length()));
            }
        }
    }
}

class DnaTrainer {
public:
    void add(const TrainingRegion& region, const Job& job) {
        names_.push_back(region.name);
        const DnaSource& target = *region.evidence.target;
        for (const auto& [sequence, known] : region.bySequence) {
            const Isochores isochores(target, target.whole(sequence));
            countSymbols(
                target, sequence, known, [](const StrandWindow& window) { return encodeDna(window.letters()); },
                [&](Position at) -> MarkovCounts& { return counts_[isochores.at(at)]; }, job);
            std::ranges::copy(known.exons, std::back_inserter(exons_));
            for (const StrandedInterval& intron : known.introns) {
                introns_.push_back({intron.interval.length(), isochores.at(intron.interval.begin)});
            }
            for (const Interval gap : known.intergenic) {
                intergenic_.push_back({gap.length(), isochores.at(gap.begin)});
            }
        }
    }

    [[nodiscard]] CountedDna finish() const {
        DnaModel model{names_, {}, estimateExonLengths(exons_), estimateGaps(introns_, intergenic_)};
        // Each class borrows from the others, the more the nearer they are.
        constexpr double neighbourWeight = 0.2;
        MarkovCounts all;
        for (std::size_t own = 0; own < isochoreCount; ++own) {
            all.add(counts_[own], 1);
            MarkovCounts blend;
            for (std::size_t other = 0; other < isochoreCount; ++other) {
                blend.add(counts_[other], std::pow(neighbourWeight, std::max(own, other) - std::min(own, other)));
            }
            model.byIsochore[own] = blend.estimate(4);
        }
        return {std::move(model), all.estimate(4)};
    }

private:
    std::vector<std::string> names_;
    std::array<MarkovCounts, isochoreCount> counts_;
    std::vector<Exon> exons_;
    std::vector<ObservedGap> introns_;
    std::vector<ObservedGap> intergenic_;
};

class ConservationTrainer {
public:
    void add(const TrainingRegion& region, const Informant& informant, const Job& job) {
        names_.push_back(region.name);
        divergenceSum_ += informant.summary().divergence;
        const DnaSource& target = *region.evidence.target;
        for (const auto& [sequence, known] : region.bySequence) {
            // A sequence whose orthologue was not supplied would teach that exons do not align.
            if (!informant.blocksAt(target.whole(sequence)).empty()) {
                countSymbols(
                    target, sequence, known, [&](const StrandWindow& window) { return window.conservation(informant); },
                    [&](Position) -> MarkovCounts& { return counts_; }, job);
            }
        }
    }

    [[nodiscard]] ConservationModel finish(const std::string& informant) const {
        return {informant, names_, static_cast<float>(divergenceSum_ / static_cast<double>(names_.size())),
                counts_.estimate(symbol::count)};
    }

private:
    std::vector<std::string> names_;
    double divergenceSum_ = 0;
    MarkovCounts counts_;
};

} // namespace

CountedDna countDna(std::span<const TrainingRegion> regions, const Job& job) {
    DnaTrainer trainer;
    for (const TrainingRegion& region : regions) {
        job.report({msg::counting, region.name}, 0);
        trainer.add(region, job);
    }
    return trainer.finish();
}

std::vector<ConservationModel> countConservation(std::span<const TrainingRegion> regions, const Job& job) {
    std::map<std::string, ConservationTrainer> trainers;
    for (const TrainingRegion& region : regions) {
        job.report({msg::counting, region.name}, 0);
        for (const auto& informant : region.evidence.informants) {
            if (!informant->alignment().chains.empty()) {
                trainers[informant->name()].add(region, *informant, job);
            }
        }
    }
    std::vector<ConservationModel> models;
    std::ranges::transform(trainers, std::back_inserter(models),
                           [](const auto& entry) { return entry.second.finish(entry.first); });
    return models;
}

} // namespace spliceglass::genes
