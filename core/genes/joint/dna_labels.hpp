// What the DNA network should say about a window, and how far it is from that.
#pragma once

#include "core/genes/joint/dna_network.hpp"
#include "core/genes/strand_window.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

class DnaLabels {
public:
    /// For `own`, a stretch of `window`.
    DnaLabels(const KnownStructure& known, const StrandWindow& window, Interval own);

    /// Changes a share of the window's bases without touching a signal or an amino acid, as evolution would. The
    /// network then cannot learn its few thousand exons by heart.
    void mutate(Codes& codes, double share, Random& random) const;

    /// Cross-entropy, summed over the window. `slopes` gets its gradient by `outputs`.
    double loss(const Codes& codes, const Rows& outputs, Rows& slopes) const;

private:
    struct Base {
        std::array<float, signalCount> usage{}; ///< Above 0 for a real site.
        std::uint8_t codonPlaces = 0;           ///< A bit for each.
        bool inGene = false;
        bool unsure = false;
    };

    void addGene(const KnownGene& gene, const StrandWindow& window);
    [[nodiscard]] std::span<Base> basesOf(Interval inWindow);
    [[nodiscard]] double siteLoss(const Codes& codes, Position row, const Rows& outputs, Rows& slopes) const;

    Interval own_;
    std::vector<Base> bases_;
};

} // namespace spliceglass::genes
