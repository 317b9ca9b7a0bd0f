#include "core/sequence/genetic_code.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/text.hpp"

#include <algorithm>
#include <map>

namespace spliceglass {
namespace {

/// Where each code differs from the standard one, as codons followed by their residues.
const std::map<std::size_t, std::string_view>& reassignments() {
    static const std::map<std::size_t, std::string_view> codes{{1, ""},
                                                               {2, "AGA* AGG* ATAM TGAW"},
                                                               {3, "ATAM CTAT CTCT CTGT CTTT TGAW"},
                                                               {4, "TGAW"},
                                                               {5, "AGAS AGGS ATAM TGAW"},
                                                               {6, "TAAQ TAGQ"},
                                                               {9, "AAAN AGAS AGGS TGAW"},
                                                               {10, "TGAC"},
                                                               {11, ""},
                                                               {12, "CTGS"},
                                                               {13, "AGAG AGGG ATAM TGAW"},
                                                               {14, "AAAN AGAS AGGS TAAY TGAW"},
                                                               {15, "TAGQ"},
                                                               {16, "TAGL"},
                                                               {21, "AAAN AGAS AGGS ATAM TGAW"},
                                                               {22, "TAGL TCA*"},
                                                               {23, "TTA*"},
                                                               {24, "AGAS AGGK TGAW"},
                                                               {25, "TGAG"},
                                                               {26, "CTGA"},
                                                               {27, "TAAQ TAGQ TGAW"},
                                                               {28, "TAAQ TAGQ TGAW"},
                                                               {29, "TAAY TAGY"},
                                                               {30, "TAAE TAGE"},
                                                               {31, "TAAE TAGE TGAW"},
                                                               {32, "TAGW"},
                                                               {33, "AGAS AGGK TAAY TGAW"}};
    return codes;
}

} // namespace

bool isGeneticCode(std::size_t number) {
    return reassignments().contains(number);
}

std::string translate(std::string_view letters, std::uint8_t code) {
    std::string residues = translate(letters);
    for (const std::string_view rule : words(reassignments().at(code))) {
        for (std::size_t codon = 0; codon < residues.size(); ++codon) {
            if (std::ranges::equal(letters.substr(3 * codon, 3), rule.substr(0, 3), sameBase)) {
                residues[codon] = rule.back();
            }
        }
    }
    return residues;
}

} // namespace spliceglass
