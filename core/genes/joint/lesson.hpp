// A piece of annotated DNA as a lattice, with the paths that its genes take.
#pragma once

#include "core/genes/scoring.hpp"
#include "core/genes/training_region.hpp"

namespace spliceglass::genes {

class Lesson {
public:
    /// Leaves out the candidates about which the annotation is silent, and the genes that no one path can hold.
    Lesson(Piece piece, const LocusScorer& scorer, const Job& job);

    [[nodiscard]] const Piece& piece() const { return piece_; }
    [[nodiscard]] ScoredLattice& lattice() { return lattice_; }
    [[nodiscard]] const ScoredLattice& lattice() const { return lattice_; }

    /// The gradient, by each exon's score, of how unlikely `decoder` finds the genes.
    [[nodiscard]] Eigen::VectorXf slopes(const Decoder& decoder) const;

    [[nodiscard]] bool isAnnotated(std::uint32_t exon) const;
    [[nodiscard]] bool isAnnotated(const ExonPath& gene) const;

private:
    Piece piece_;
    ScoredLattice lattice_;
    std::vector<std::vector<ExonPath>> genes_;
};

} // namespace spliceglass::genes
