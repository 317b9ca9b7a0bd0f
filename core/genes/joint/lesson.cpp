#include "core/genes/joint/lesson.hpp"

#include <cmath>
#include <numeric>

namespace spliceglass::genes {
namespace {

/// Nobody vouches for what lies far before a sequence's first gene or after its last.
Locus vouchedFor(const Piece& piece) {
    const Position flank = 6'000;
    Interval genes = piece.known().genes.front().span;
    std::ranges::for_each(piece.known().genes, [&](const KnownGene& gene) { genes = genes.joinedWith(gene.span); });
    return {piece.locus.sequence, piece.locus.interval.clippedTo(genes.widened(flank))};
}

std::vector<ExonPath> pathsOf(const KnownGene& gene, const Lattice& lattice, Position shortestIntron) {
    std::vector<ExonPath> paths;
    for (const std::vector<Exon>& exons : gene.transcripts) {
        const auto tooClose = [&](const Exon& left, const Exon& right) {
            return right.interval.begin - left.interval.end < shortestIntron;
        };
        if (const std::optional<ExonPath> path = pathOf(lattice, exons);
            path && std::ranges::adjacent_find(exons, tooClose) == exons.end()) {
            paths.push_back(*path);
        }
    }
    return paths;
}

} // namespace

Lesson::Lesson(Piece piece, const LocusScorer& scorer, const Job& job) : piece_(piece) {
    const ScoredLattice all = scorer.scoreDna(vouchedFor(piece), vouchedFor(piece).interval.end, job);
    const Position shortest = scorer.gaps().shortest;
    std::vector<const KnownGene*> longestFirst;
    for (const KnownGene& gene : piece.known().genes) {
        if (all.span.overlaps(gene.span)) {
            longestFirst.push_back(&gene);
        }
    }
    std::ranges::stable_sort(longestFirst, std::greater(), [](const KnownGene* gene) { return gene->span.length(); });
    std::vector<const KnownGene*> taught;
    std::vector<StrandedInterval> silent;
    std::ranges::copy_if(piece.known().unsure, std::back_inserter(silent),
                         [&](const StrandedInterval& part) { return all.span.overlaps(part.interval); });
    for (const KnownGene* gene : longestFirst) {
        const bool nested = std::ranges::any_of(
            taught, [&](const KnownGene* other) { return other->span.widened(shortest).overlaps(gene->span); });
        if (nested || pathsOf(*gene, all, shortest).empty()) {
            silent.push_back({gene->span.widened(500), gene->strand});
        } else {
            taught.push_back(gene);
        }
    }

    std::vector<bool> isTaught(all.exons.size());
    for (const KnownGene* gene : taught) {
        for (const ExonPath& path : pathsOf(*gene, all, shortest)) {
            std::ranges::for_each(path, [&](std::uint32_t exon) { isTaught[exon] = true; });
        }
    }
    ExonPath kept;
    for (std::uint32_t index = 0; index < all.exons.size(); ++index) {
        const Exon& exon = all.exons[index];
        if (isTaught[index] || std::ranges::none_of(silent, [&](const StrandedInterval& part) {
                return part.strand == exon.strand && part.interval.overlaps(exon.interval);
            })) {
            kept.push_back(index);
        }
    }
    lattice_ = all.selected(kept);
    for (const KnownGene* gene : taught) {
        genes_.push_back(pathsOf(*gene, lattice_, shortest));
    }
}

Eigen::VectorXf Lesson::slopes(const Decoder& decoder) const {
    Eigen::VectorXf slopes(lattice_.exons.size());
    for (std::uint32_t exon = 0; exon < slopes.size(); ++exon) {
        slopes[exon] = static_cast<float>(std::exp(decoder.logChanceOf(exon)));
    }
    // Any of a gene's transcripts will do, but those that the model can already explain count for more.
    const double preference = 0.8;
    for (const std::vector<ExonPath>& gene : genes_) {
        Eigen::ArrayXd shares(gene.size());
        std::ranges::transform(gene, shares.begin(),
                               [&](const ExonPath& path) { return preference * decoder.logChanceOf(path); });
        shares = (shares - shares.maxCoeff()).exp();
        shares /= shares.sum();
        for (Eigen::Index path = 0; path < shares.size(); ++path) {
            slopes(gene[path]).array() -= static_cast<float>(shares[path]);
        }
    }
    return slopes;
}

bool Lesson::isAnnotated(std::uint32_t exon) const {
    const Exon& own = lattice_.exons[exon];
    return std::ranges::any_of(
        std::ranges::equal_range(piece_.known().exons, own.interval, {}, &Exon::interval),
        [&](const Exon& known) { return known.strand == own.strand && known.phase == own.phase; });
}

bool Lesson::isAnnotated(const ExonPath& gene) const {
    return std::ranges::any_of(
        genes_, [&](const std::vector<ExonPath>& paths) { return std::ranges::find(paths, gene) != paths.end(); });
}

} // namespace spliceglass::genes
