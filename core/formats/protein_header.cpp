#include "core/formats/protein_header.hpp"

#include "core/support/text.hpp"

namespace spliceglass {
namespace {

/// `text` up to the next field of the form " XX=".
std::string_view untilNextField(std::string_view text) {
    for (std::size_t equals = text.find('=', 3); equals != std::string_view::npos;
         equals = text.find('=', equals + 1)) {
        if (trimmed(text.substr(equals - 3, 1)).empty() && isUpper(text[equals - 2]) && isUpper(text[equals - 1])) {
            return trimmed(text.substr(0, equals - 3));
        }
    }
    return trimmed(text);
}

} // namespace

void markAsFragment(Isoform& isoform) {
    isoform.missingStart = !isoform.residues.starts_with('M');
    isoform.missingEnd = true;
}

IsoformRecord describeProtein(std::string_view header, std::string residues) {
    const std::string_view firstWord = words(header).front();
    std::string rest(header.substr(firstWord.size()));
    std::ranges::replace(rest, '\t', ' ');

    IsoformRecord record;
    record.fastaId = firstWord;
    const bool fromUniProt = firstWord.starts_with("sp|") || firstWord.starts_with("tr|");
    record.isoform.id = fromUniProt ? before(firstWord.substr(3), "|") : firstWord;
    record.isoform.residues = std::move(residues);
    record.species = untilNextField(after(rest, " OS="));
    record.gene = untilNextField(after(rest, " GN="));

    std::string_view description = untilNextField(rest);
    if (description.starts_with("Isoform ") && !after(description, " of ").empty()) {
        record.isoform.name = before(after(description, " "), " of ");
        description = after(description, " of ");
    }
    record.description = description;
    if (description.find("(Fragment") != std::string_view::npos) {
        markAsFragment(record.isoform);
    }
    return record;
}

} // namespace spliceglass
