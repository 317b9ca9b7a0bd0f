#include "tests/helpers/reference_aligner.hpp"

#include <seqan3/alignment/pairwise/align_pairwise.hpp>
#include <seqan3/alignment/scoring/aminoacid_scoring_scheme.hpp>
#include <seqan3/alignment/scoring/nucleotide_scoring_scheme.hpp>
#include <seqan3/alphabet/nucleotide/dna4.hpp>

namespace spliceglass::testing {
namespace {

namespace cfg = seqan3::align_cfg;

template <typename Letter, typename Method, typename Scheme>
int score(std::string_view first, std::string_view second, Method method, const Scheme& scheme, int gapOpen) {
    const auto encoded = [](std::string_view text) {
        std::vector<Letter> letters(text.size());
        std::ranges::transform(text, letters.begin(),
                               [](char letter) { return seqan3::assign_char_to(letter, Letter{}); });
        return letters;
    };
    const auto one = encoded(first);
    const auto other = encoded(second);
    const auto settings = method | cfg::scoring_scheme{scheme} |
                          cfg::gap_cost_affine{cfg::open_score{-gapOpen}, cfg::extension_score{-1}} |
                          cfg::output_score{};
    auto results = seqan3::align_pairwise(std::tie(one, other), settings);
    return (*results.begin()).score();
}

const seqan3::aminoacid_scoring_scheme blosum62{seqan3::aminoacid_similarity_matrix::blosum62};

} // namespace

int referenceGlobalProteinScore(std::string_view first, std::string_view second) {
    return score<seqan3::aa27>(first, second, cfg::method_global{}, blosum62, 11);
}

int referenceLocalProteinScore(std::string_view first, std::string_view second) {
    return score<seqan3::aa27>(first, second, cfg::method_local{}, blosum62, 11);
}

int referenceLocalDnaScore(std::string_view first, std::string_view second) {
    const seqan3::nucleotide_scoring_scheme unit{seqan3::match_score{1}, seqan3::mismatch_score{-1}};
    return score<seqan3::dna4>(first, second, cfg::method_local{}, unit, 4);
}

} // namespace spliceglass::testing
