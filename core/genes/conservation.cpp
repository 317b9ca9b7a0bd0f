#include "core/genes/conservation.hpp"

#include "core/sequence/transcript.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <numeric>

namespace spliceglass::genes {
namespace {

constexpr Position windowSize = 1'000'000;
/// A lone block says nothing about how much DNA between blocks is lost, and short chains are often paralogues.
constexpr std::size_t fewestBlocksToSpan = 5;
constexpr Position longBlock = 2'000;

} // namespace

Informant::Informant(GenomeAlignment alignment, const DnaSource& target, const std::vector<Locus>& loci, const Job& job,
                     std::shared_ptr<const DnaSource> dna, std::optional<AlignmentSummary> whole)
    : alignment_(std::move(alignment)), dna_(std::move(dna)) {
    for (std::uint32_t chain = 0; chain < alignment_.chains.size(); ++chain) {
        const Chain& own = alignment_.chains[chain];
        for (std::uint32_t block = 0; block < own.blocks.size(); ++block) {
            bySequence_[own.targetSequence].push_back({own.blocks[block].span.first, 0, chain, block});
        }
    }
    for (auto& [sequence, entries] : bySequence_) {
        std::ranges::stable_sort(entries, {}, &Entry::span);
        Position furthest = 0;
        for (Entry& entry : entries) {
            entry.furthestEnd = furthest = std::max(furthest, entry.span.end);
        }
    }
    measure(target, loci, job);
    summary_ = whole.value_or(summary_);
}

std::vector<ChainedBlock> Informant::blocksAt(Locus locus) const {
    std::vector<ChainedBlock> blocks;
    const auto found = bySequence_.find(locus.sequence);
    if (found == bySequence_.end()) {
        return blocks;
    }
    const std::vector<Entry>& entries = found->second;
    for (auto entry = std::ranges::upper_bound(entries, locus.interval.begin, {}, &Entry::furthestEnd);
         entry != entries.end() && entry->span.begin < locus.interval.end; ++entry) {
        if (entry->span.overlaps(locus.interval)) {
            const Chain& chain = alignment_.chains[entry->chain];
            blocks.push_back({&chain, &chain.blocks[entry->block]});
        }
    }
    std::ranges::stable_sort(blocks, {}, [](const ChainedBlock& one) { return one.block->score; });
    return blocks;
}

Opposite Informant::oppositeOf(Locus locus) const {
    std::string letters(locus.interval.length(), ' ');
    std::vector<std::uint8_t> inserted(letters.size());
    for (const ChainedBlock& found : blocksAt(locus)) {
        const AlignedBlock* const block = found.block;
        const Interval covered = block->span.first.clippedTo(locus.interval).shifted(-locus.interval.begin);
        std::fill_n(inserted.begin() + covered.begin, covered.length(), 0);
        block->path.walk(block->span.first.begin, 0, [&](Column column, const IntervalPair& run) {
            if (const Position extra = run.second.length();
                column == Column::secondOnly && locus.interval.contains(run.first.begin)) {
                inserted[run.first.begin - locus.interval.begin] =
                    static_cast<std::uint8_t>(std::min(extra, 240 + extra % 3));
            }
            const Interval shown = run.first.clippedTo(locus.interval);
            if (shown.empty()) {
                return;
            }
            const auto place = letters.begin() + (shown.begin - locus.interval.begin);
            if (column == Column::both) {
                std::ranges::copy(slice(block->informantBases, shown.shifted(run.second.begin - run.first.begin)),
                                  place);
            } else {
                std::fill_n(place, shown.length(), '-');
            }
        });
    }
    return {std::move(letters), std::move(inserted)};
}

Position Informant::alignedBases(Locus locus) const {
    const auto found = bins_.find(locus.sequence);
    if (found == bins_.end()) {
        return 0;
    }
    const auto before = [&](Position at) {
        return found->second[std::clamp<Position>(at / binSize, 0, std::ssize(found->second) - 1)].aligned;
    };
    return before(locus.interval.end) - before(locus.interval.begin);
}

Codes Informant::conservation(Locus locus, std::string_view targetBases) const {
    Codes symbols(targetBases.size());
    std::ranges::transform(oppositeOf(locus).letters, targetBases, symbols.begin(), [](char opposite, char own) {
        return static_cast<std::uint8_t>(static_cast<int>(opposite != ' ') + static_cast<int>(sameBase(opposite, own)));
    });
    return symbols;
}

std::vector<ConservedShare> Informant::profile(const DnaSource& target, Locus locus, Position parts) const {
    std::vector<ConservedShare> shares(parts);
    const auto found = bins_.find(locus.sequence);
    if (found == bins_.end()) {
        return shares;
    }
    const bool binned = locus.interval.length() >= binSize * parts;
    const Codes symbols = binned ? Codes() : conservation(locus, target.fetch(locus));
    for (Position part = 0; part < parts; ++part) {
        const Interval bases = locus.interval.part(part, parts);
        if (binned) {
            const Bin& low = found->second[bases.begin / binSize];
            const Bin& high = found->second[bases.end / binSize];
            const auto counted = static_cast<float>((&high - &low) * binSize);
            shares[part] = {static_cast<float>(high.aligned - low.aligned) / counted,
                            static_cast<float>(high.matching - low.matching) / counted};
        } else {
            const std::span own = std::span(symbols).subspan(bases.begin - locus.interval.begin, bases.length());
            shares[part] = {1 - static_cast<float>(shareOf(std::ranges::count(own, symbol::unaligned), own.size())),
                            static_cast<float>(shareOf(std::ranges::count(own, symbol::match), own.size()))};
        }
    }
    return shares;
}

void Informant::addToBins(Locus window, const Codes& symbols) {
    std::vector<Bin>& bins = bins_[window.sequence];
    for (Position at = 0; at < std::ssize(symbols); ++at) {
        Bin& bin = bins[(window.interval.begin + at) / binSize + 1];
        if (symbols[at] != symbol::unaligned) {
            ++bin.aligned;
        }
        if (symbols[at] == symbol::match) {
            ++bin.matching;
        }
    }
}

void Informant::measure(const DnaSource& target, const std::vector<Locus>& loci, const Job& job) {
    std::map<std::size_t, std::vector<Interval>> spans;
    for (const Chain& chain : alignment_.chains) {
        if (chain.blocks.size() >= fewestBlocksToSpan || chain.blocks.front().span.first.length() >= longBlock) {
            spans[chain.targetSequence].push_back(chain.targetSpan());
        }
    }
    for (auto& [sequence, intervals] : spans) {
        intervals = merged(std::move(intervals));
    }
    Position total = 0;
    Position aligned = 0;
    Position matches = 0;
    Position spanned = 0;
    Position spannedMatches = 0;
    for (const Locus window : gridWindows(loci, windowSize)) {
        job.throwIfCancelled();
        total += window.interval.length();
        if (!bySequence_.contains(window.sequence)) {
            continue;
        }
        const std::string letters = target.fetch(window);
        const Codes symbols = conservation(window, letters);
        bins_[window.sequence].resize(target.sequences()[window.sequence].length / binSize + 2);
        addToBins(window, symbols);
        aligned += std::ssize(symbols) - std::ranges::count(symbols, symbol::unaligned);
        matches += std::ranges::count(symbols, symbol::match);
        for (const Interval span : spans[window.sequence]) {
            const Interval inside = span.clippedTo(window.interval).shifted(-window.interval.begin);
            for (Position at = inside.begin; at < inside.end; ++at) {
                const bool counts = isUpper(letters[at]) && letters[at] != 'N';
                spanned += counts ? 1 : 0;
                spannedMatches += counts && symbols[at] == symbol::match ? 1 : 0;
            }
        }
    }
    for (auto& [sequence, bins] : bins_) {
        std::partial_sum(bins.begin(), bins.end(), bins.begin(),
                         [](Bin sum, Bin own) { return Bin{sum.aligned + own.aligned, sum.matching + own.matching}; });
    }
    summary_ = {shareOf(aligned, total), shareOf(matches, aligned), 1 - shareOf(spannedMatches, spanned)};
}

} // namespace spliceglass::genes
