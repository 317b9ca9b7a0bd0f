#include "core/sequence/composition.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

namespace spliceglass {

Composition compositionOf(const DnaSource& dna, const std::vector<Locus>& loci, const Job& job) {
    std::array<Position, base::unknown + 1> counts{};
    Position bases = 0;
    Position masked = 0;
    for (const Locus window : gridWindows(loci, 1 << 20)) {
        job.throwIfCancelled();
        bases += window.interval.length();
        for (const char letter : dna.fetch(window)) {
            ++counts[baseCode(letter)];
            masked += isLower(letter) || letter == 'N' ? 1 : 0;
        }
    }
    return {bases, shareOf(counts[base::c] + counts[base::g], bases - counts[base::unknown]), shareOf(masked, bases)};
}

} // namespace spliceglass
