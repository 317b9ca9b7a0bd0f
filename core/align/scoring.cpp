#include "core/align/scoring.hpp"

#include <seqan3/alignment/scoring/aminoacid_scoring_scheme.hpp>
#include <seqan3/alphabet/aminoacid/aa10murphy.hpp>

namespace spliceglass {
namespace {

/// BLAST scores selenocysteine as cysteine and pyrrolysine as unknown.
char scoredAs(std::size_t code) {
    const auto letter = static_cast<char>('A' + code);
    if (letter == 'U') {
        return 'C';
    }
    return letter == 'O' ? 'X' : letter;
}

} // namespace

const Scoring& proteinScoring() {
    static const Scoring scoring = Scoring::tabulate(residueCount, 11, [](std::size_t one, std::size_t other) {
        static const seqan3::aminoacid_scoring_scheme blosum62{seqan3::aminoacid_similarity_matrix::blosum62};
        return blosum62.score(seqan3::assign_char_to(scoredAs(one), seqan3::aa27{}),
                              seqan3::assign_char_to(scoredAs(other), seqan3::aa27{}));
    });
    return scoring;
}

const std::array<std::uint8_t, Scoring::codeCount>& residueClasses() {
    static const auto classes = [] {
        std::array<std::uint8_t, Scoring::codeCount> table{};
        table.fill(residueClassCount);
        for (std::size_t code = 0; code < residueCount; ++code) {
            if (scoredAs(code) != 'X') {
                table[code] = seqan3::assign_char_to(scoredAs(code), seqan3::aa10murphy{}).to_rank();
            }
        }
        return table;
    }();
    return classes;
}

} // namespace spliceglass
