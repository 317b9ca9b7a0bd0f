#include "core/discovery/species_names.hpp"

#include "core/support/text.hpp"

#include <functional>
#include <map>

namespace spliceglass::discovery {
namespace {

std::string lettersOf(std::string_view text) {
    std::string letters = upperCase(text);
    std::erase_if(letters, std::not_fn(isUpper));
    return letters;
}

} // namespace

bool namesSpecies(std::string_view name, std::string_view species) {
    static const std::map<std::string, std::string_view> binomials{{"HUMAN", "HOMOSAPIENS"},
                                                                   {"HG", "HOMOSAPIENS"},
                                                                   {"GRCH", "HOMOSAPIENS"},
                                                                   {"MOUSE", "MUSMUSCULUS"},
                                                                   {"MM", "MUSMUSCULUS"},
                                                                   {"GRCM", "MUSMUSCULUS"},
                                                                   {"RAT", "RATTUSNORVEGICUS"},
                                                                   {"RN", "RATTUSNORVEGICUS"},
                                                                   {"DOG", "CANIS"},
                                                                   {"CANFAM", "CANIS"},
                                                                   {"COW", "BOSTAURUS"},
                                                                   {"CATTLE", "BOSTAURUS"},
                                                                   {"PIG", "SUSSCROFA"},
                                                                   {"SHEEP", "OVISARIES"},
                                                                   {"HORSE", "EQUUSCABALLUS"},
                                                                   {"CAT", "FELISCATUS"},
                                                                   {"RABBIT", "ORYCTOLAGUSCUNICULUS"},
                                                                   {"CHIMP", "PANTROGLODYTES"},
                                                                   {"MACAQUE", "MACACAMULATTA"},
                                                                   {"RHEMAC", "MACACAMULATTA"},
                                                                   {"OPOSSUM", "MONODELPHISDOMESTICA"},
                                                                   {"PLATYPUS", "ORNITHORHYNCHUSANATINUS"},
                                                                   {"CHICKEN", "GALLUSGALLUS"},
                                                                   {"FROG", "XENOPUSTROPICALIS"},
                                                                   {"ZEBRAFISH", "DANIORERIO"},
                                                                   {"FLY", "DROSOPHILAMELANOGASTER"},
                                                                   {"WORM", "CAENORHABDITISELEGANS"}};
    const std::string own = lettersOf(name);
    const std::string other = lettersOf(species);
    const std::vector<std::string_view> parts = words(species);
    // UCSC names an assembly by three letters of the genus and three of the species.
    const std::string assembly =
        parts.size() < 2 ? "" : lettersOf(parts[0].substr(0, 3)) + lettersOf(parts[1].substr(0, 3));
    const auto binomial = binomials.find(own);
    return !own.empty() && !other.empty() &&
           (upperCase(name) == upperCase(species) || own == assembly || (parts.size() >= 2 && own.starts_with(other)) ||
            (binomial != binomials.end() && other.starts_with(binomial->second)));
}

} // namespace spliceglass::discovery
