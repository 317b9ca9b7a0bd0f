#include "core/genes/joint/dna_labels.hpp"

#include <bit>
#include <cmath>
#include <ranges>

namespace spliceglass::genes {
namespace {

/// At a window's ends the network sees too little to be blamed.
constexpr Position unjudgedEdge = 48;

// Neighbouring bases say much the same, so each counts for little beside a site.
constexpr float codingWeight = 0.02F;
constexpr float intronWeight = 0.004F;
constexpr float usageWeight = 0.5F;

float crossEntropy(float logOdds, float target, float weight, float& slope) {
    const float small = std::exp(-std::abs(logOdds));
    slope = weight * ((logOdds > 0 ? 1 : small) / (1 + small) - target);
    return weight * (std::max(logOdds, 0.0F) - target * logOdds + std::log1p(small));
}

} // namespace

DnaLabels::DnaLabels(const KnownStructure& known, const StrandWindow& window, Interval own)
    : own_(own), bases_(own.length()) {
    const Interval onTarget = window.toTarget(own);
    for (const KnownGene& gene : known.genes) {
        if (gene.strand == window.strand() && gene.span.widened(1).overlaps(onTarget)) {
            addGene(gene, window);
        }
    }
    for (const auto& [interval, strand] : known.unsure) {
        if (strand == window.strand()) {
            for (Base& base : basesOf(window.toWindow(interval.widened(1)))) {
                base.unsure = base.codonPlaces == 0;
            }
        }
    }
}

std::span<DnaLabels::Base> DnaLabels::basesOf(Interval inWindow) {
    const Interval inside = inWindow.clippedTo(own_);
    return inside.empty() ? std::span<Base>() : std::span(bases_).subspan(inside.begin - own_.begin, inside.length());
}

void DnaLabels::addGene(const KnownGene& gene, const StrandWindow& window) {
    for (Base& base : basesOf(window.toWindow(gene.span))) {
        base.inGene = true;
    }
    for (const Exon& exon : gene.transcripts | std::views::join) {
        const Interval place = window.toWindow(exon.interval);
        if (!place.widened(1).overlaps(own_)) {
            continue;
        }
        // A transcript that begins or ends elsewhere does not skip a splice site.
        const auto spanning = std::ranges::count_if(gene.transcripts, [&](const std::vector<Exon>& exons) {
            return exons.front().interval.joinedWith(exons.back().interval).overlaps(exon.interval);
        });
        for (const auto& [signal, boundary] :
             {std::pair(exon.opening(), place.begin), std::pair(exon.closing(), place.end)}) {
            const bool isSplice = signal == Signal::acceptor || signal == Signal::donor;
            for (Base& base : basesOf({boundary, boundary + 1})) {
                base.usage[static_cast<std::size_t>(signal)] +=
                    1 / static_cast<float>(isSplice ? spanning : std::ssize(gene.transcripts));
            }
        }
        Position offset = std::max(place.begin, own_.begin) - place.begin + 3 - exon.phase;
        for (Base& base : basesOf(place)) {
            base.codonPlaces |= static_cast<std::uint8_t>(1U << offset++ % 3);
        }
    }
}

void DnaLabels::mutate(Codes& codes, double share, Random& random) const {
    constexpr Position siteReach = 6;
    const auto isSite = [](const Base& base) { return std::ranges::max(base.usage) > 0; };
    for (auto count = static_cast<Position>(share * static_cast<double>(own_.length())); count > 0; --count) {
        const Position row = siteReach + static_cast<Position>(random.below(bases_.size() - 2 * siteReach));
        const Position at = own_.begin + row;
        if (codes[at] == base::unknown ||
            std::ranges::any_of(std::span(bases_).subspan(row - siteReach, 2 * siteReach), isSite)) {
            continue;
        }
        // Mostly transitions, which in a codon's last place are silent unless the first two spell AT or TG.
        const std::uint8_t places = bases_[row].codonPlaces;
        const auto changed =
            static_cast<std::uint8_t>(codes[at] ^ (places != 0 || random.below(3) > 0 ? 2 : 1 + 2 * random.below(2)));
        const bool silent = places == 1U << 2 && (codes[at - 2] != base::a || codes[at - 1] != base::t) &&
                            (codes[at - 2] != base::t || codes[at - 1] != base::g);
        const bool makesCpG =
            (changed == base::c && codes[at + 1] == base::g) || (changed == base::g && codes[at - 1] == base::c);
        if ((places == 0 || silent) && (!makesCpG || random.below(6) == 0)) {
            codes[at] = changed;
        }
    }
}

double DnaLabels::siteLoss(const Codes& codes, Position row, const Rows& outputs, Rows& slopes) const {
    double loss = 0;
    for (const Signal signal : allSignals) {
        const float usage = std::min(1.0F, bases_[row].usage[static_cast<std::size_t>(signal)]);
        if (!allows(signal, codes, own_.begin + row) || (usage == 0 && bases_[row].unsure)) {
            continue;
        }
        // A rare site is often an accident of annotation.
        const float weight = usage > 0 ? (1 + usage) / 2 : 1;
        loss += crossEntropy(outputs(row, output::site(signal)), usage > 0 ? 1 : 0, weight,
                             slopes(row, output::site(signal)));
        if (usage > 0) {
            crossEntropy(outputs(row, output::usage(signal)), usage, usageWeight, slopes(row, output::usage(signal)));
        }
    }
    return loss;
}

double DnaLabels::loss(const Codes& codes, const Rows& outputs, Rows& slopes) const {
    slopes.setZero(outputs.rows(), outputs.cols());
    double loss = 0;
    for (Position row = unjudgedEdge; row < own_.length() - unjudgedEdge; ++row) {
        const Base& base = bases_[row];
        loss += siteLoss(codes, row, outputs, slopes);
        if (base.unsure || codes[own_.begin + row] == base::unknown) {
            continue;
        }
        const Eigen::Array4f odds = outputs.row(row).segment<4>(output::coding).array().min(30).max(-30).exp();
        const float total = 1 + odds.head<3>().sum();
        for (Position place = 0; place < 3; ++place) {
            const float target =
                (base.codonPlaces >> place & 1) != 0 ? 1 / static_cast<float>(std::popcount(base.codonPlaces)) : 0;
            slopes(row, output::coding + place) = codingWeight * (odds[place] / total - target);
            loss -= codingWeight * target * outputs(row, output::coding + place);
        }
        loss += codingWeight * std::log(total);
        if (base.codonPlaces == 0) {
            slopes(row, output::intron) = intronWeight * (odds[3] / (1 + odds[3]) - (base.inGene ? 1.0F : 0.0F));
        }
    }
    return loss;
}

} // namespace spliceglass::genes
