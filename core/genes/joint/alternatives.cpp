#include "core/genes/joint/alternatives.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace spliceglass::genes {
namespace {

/// Exons, introns and genes' ends that fewer paths have are not followed.
constexpr double leastLogChance = -5.5;
constexpr std::size_t mostSuccessors = 80;
constexpr double impossible = -std::numeric_limits<double>::infinity();

/// The likely exons, and the best way to complete a gene on either side of each.
class LikelyGenes {
public:
    LikelyGenes(const Decoder& decoder, const Job& job) {
        for (std::uint32_t exon = 0; exon < decoder.lattice().exons.size(); ++exon) {
            if (decoder.logChanceOf(exon) > leastLogChance) {
                nodes_.push_back({exon, {decoder.logChanceToBegin(exon)}, {decoder.logChanceToEnd(exon)}});
            }
        }
        for (std::size_t from = 0; from < nodes_.size(); ++from) {
            job.throwIfCancelled();
            for (std::size_t to = from + 1; to < std::min(nodes_.size(), from + mostSuccessors); ++to) {
                const double chance = decoder.canJoin(nodes_[from].exon, nodes_[to].exon)
                                          ? decoder.logChanceToGoOn(nodes_[from].exon, nodes_[to].exon)
                                          : impossible;
                if (decoder.logChanceOf(nodes_[from].exon) + chance > leastLogChance) {
                    introns_.push_back({from, to, chance});
                    nodes_[to].left.include(nodes_[from].left.logChance + chance, from);
                }
            }
        }
        for (auto intron = introns_.rbegin(); intron != introns_.rend(); ++intron) {
            nodes_[intron->from].right.include(nodes_[intron->to].right.logChance + intron->logChance, intron->to);
        }
    }

    /// The best gene through each exon and through each intron.
    void addTo(std::set<ExonPath>& genes) const {
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            add(genes, node, node, 0);
        }
        for (const auto& [from, to, logChance] : introns_) {
            add(genes, from, to, logChance);
        }
    }

private:
    struct Way {
        double logChance;
        std::optional<std::size_t> through{};

        void include(double other, std::size_t node) {
            if (other > logChance) {
                *this = {other, node};
            }
        }
    };
    struct Node {
        std::uint32_t exon;
        Way left;
        Way right;
    };
    struct Intron {
        std::size_t from;
        std::size_t to;
        double logChance;
    };

    void add(std::set<ExonPath>& genes, std::size_t from, std::size_t to, double between) const {
        if (nodes_[from].left.logChance + between + nodes_[to].right.logChance < 2 * leastLogChance) {
            return;
        }
        ExonPath gene;
        for (std::optional<std::size_t> node = from; node; node = nodes_[*node].left.through) {
            gene.push_back(nodes_[*node].exon);
        }
        std::ranges::reverse(gene);
        for (std::optional<std::size_t> node = from == to ? nodes_[to].right.through : to; node;
             node = nodes_[*node].right.through) {
            gene.push_back(nodes_[*node].exon);
        }
        genes.insert(std::move(gene));
    }

    std::vector<Node> nodes_;
    std::vector<Intron> introns_;
};

/// Even an exon that every path has may be skipped in some transcripts.
void addSkips(const Decoder& decoder, const ExonPath& gene, std::set<ExonPath>& genes) {
    for (std::ptrdiff_t skipped = 1; skipped + 1 < std::ssize(gene); ++skipped) {
        if (decoder.canJoin(gene[skipped - 1], gene[skipped + 1])) {
            ExonPath shorter = gene;
            shorter.erase(shorter.begin() + skipped);
            genes.insert(std::move(shorter));
        }
    }
}

class PrimaryFinder {
public:
    PrimaryFinder(const Lattice& lattice, std::span<const Candidate> primaries) : lattice_(lattice) {
        for (std::size_t gene = 0; gene < primaries.size(); ++gene) {
            for (const std::uint32_t exon : primaries[gene].exons) {
                exons_.emplace_back(lattice.exons[exon], gene);
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> of(const ExonPath& gene) const {
        std::map<std::size_t, Position> shared;
        for (const std::uint32_t index : gene) {
            const Exon& exon = lattice_.exons[index];
            for (auto other = std::ranges::upper_bound(exons_, exon.interval.begin, {},
                                                       [](const auto& entry) { return entry.first.interval.end; });
                 other != exons_.end() && other->first.interval.begin < exon.interval.end; ++other) {
                if (other->first.strand == exon.strand) {
                    shared[other->second] += other->first.interval.clippedTo(exon.interval).length();
                }
            }
        }
        const auto most = std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; });
        return most == shared.end() ? std::nullopt : std::optional(most->first);
    }

private:
    const Lattice& lattice_;
    std::vector<std::pair<Exon, std::size_t>> exons_;
};

} // namespace

std::vector<Candidate> findCandidates(const Decoder& decoder, std::span<const ExonPath> proposed, const Job& job) {
    std::vector<Candidate> candidates;
    std::set<ExonPath> others(proposed.begin(), proposed.end());
    LikelyGenes(decoder, job).addTo(others);
    for (const ExonPath& gene : genesOf(decoder.lattice(), decoder.bestPath(job))) {
        others.erase(gene);
        addSkips(decoder, gene, others);
        candidates.push_back({gene, decoder.logChanceOf(gene), candidates.size()});
    }
    const PrimaryFinder finder(decoder.lattice(), candidates);
    for (const ExonPath& gene : others) {
        candidates.push_back({gene, decoder.logChanceOf(gene), finder.of(gene)});
    }
    return candidates;
}

} // namespace spliceglass::genes
