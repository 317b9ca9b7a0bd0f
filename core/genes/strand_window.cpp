#include "core/genes/strand_window.hpp"

namespace spliceglass::genes {

StrandWindow::StrandWindow(const DnaSource& target, Locus locus, Strand strand)
    : span_(locus.interval), real_(target.around(locus, 0)), strand_(strand), forwardLetters_(target.fetch(real_)),
      letters_(span_.length(), 'N') {
    std::ranges::copy(strand == Strand::forward ? forwardLetters_ : reverseComplement(forwardLetters_),
                      letters_.begin() + toWindow(real_.interval).begin);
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
