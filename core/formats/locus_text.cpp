#include "core/formats/locus_text.hpp"

#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>

namespace spliceglass {

Locus parseLocus(std::string_view text, const DnaSource& genome) {
    text = trimmed(text);
    NameMatcher names(genome);
    if (const auto sequence = names.find(text, std::nullopt)) {
        return genome.whole(*sequence);
    }
    const std::size_t colon = text.rfind(':');
    const std::string_view name = trimmed(text.substr(0, colon));
    const auto sequence = names.find(name, std::nullopt);
    if (!sequence) {
        throw Error({msg::unknownSequence, excerpt(name), genome.someNames()});
    }
    std::string range = withoutSpaces(text.substr(colon + 1));
    std::erase(range, ',');
    // Ensembl and GenBank write two dots, and papers an en dash.
    for (const std::string_view dash : {"..", "\xE2\x80\x93"}) {
        if (const std::size_t at = range.find(dash); at != std::string::npos) {
            range.replace(at, dash.size(), "-");
        }
    }
    const auto first = parseNumber<Position>(before(range, "-"));
    const auto last = range.find('-') == std::string::npos ? first : parseNumber<Position>(after(range, "-"));
    const Position length = genome.sequences()[*sequence].length;
    if (!first || !last || *first < 1 || *last < *first || *first > length) {
        throw Error({msg::badLocus, excerpt(text), name, length});
    }
    return {*sequence, {*first - 1, std::min(*last, length)}};
}

std::string labelOf(Locus locus, const DnaSource& genome) {
    return fmt::format("{}:{}-{}", genome.sequences()[locus.sequence].name, fmt::group_digits(locus.interval.begin + 1),
                       fmt::group_digits(locus.interval.end));
}

std::string plainLabelOf(std::string_view sequence, Interval interval) {
    return fmt::format("{}:{}-{}", sequence, interval.begin + 1, interval.end);
}

} // namespace spliceglass
