// Apart from dna.cpp because it needs SeqAn3, which only GCC compiles.
#include "core/sequence/dna.hpp"

#include <seqan3/alphabet/aminoacid/translation.hpp>
#include <seqan3/alphabet/nucleotide/dna5.hpp>

namespace spliceglass {

std::string translate(std::string_view letters) {
    const auto at = [&](std::size_t place) { return seqan3::assign_char_to(letters[place], seqan3::dna5{}); };
    std::string residues;
    residues.reserve(letters.size() / 3);
    for (std::size_t first = 0; first + 3 <= letters.size(); first += 3) {
        residues += seqan3::translate_triplet(at(first), at(first + 1), at(first + 2)).to_char();
    }
    return residues;
}

} // namespace spliceglass
