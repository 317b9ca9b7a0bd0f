#include "core/genes/strand_window.hpp"

#include "core/support/text.hpp"

namespace spliceglass::genes {

StrandWindow::StrandWindow(const DnaSource& target, Locus locus, Strand strand)
    : span_(locus.interval), real_(target.around(locus, 0)), strand_(strand), forwardLetters_(target.fetch(real_)),
      letters_(span_.length(), 'N') {
    std::ranges::copy(strand == Strand::forward ? forwardLetters_ : reverseComplement(forwardLetters_),
                      letters_.begin() + toWindow(real_.interval).begin);
}

Opposite StrandWindow::opposite(const Informant& informant) const {
    Opposite opposite = informant.oppositeOf({real_.sequence, span_});
    if (strand_ == Strand::reverse) {
        opposite.letters = reverseComplement(opposite.letters);
        std::reverse(opposite.inserted.begin() + 1, opposite.inserted.end());
    }
    return opposite;
}

std::vector<std::int32_t> StrandWindow::maskedBefore() const {
    std::vector<std::int32_t> counts(letters_.size() + 1);
    for (std::size_t at = 0; at < letters_.size(); ++at) {
        counts[at + 1] = counts[at] + (isLower(letters_[at]) ? 1 : 0);
    }
    return counts;
}

Codes StrandWindow::conservation(const Informant& informant) const {
    Codes symbols(span_.length(), symbol::unaligned);
    std::ranges::copy(informant.conservation(real_, forwardLetters_),
                      symbols.begin() + (real_.interval.begin - span_.begin));
    if (strand_ == Strand::reverse) {
        std::ranges::reverse(symbols);
    }
    return symbols;
}

} // namespace spliceglass::genes
