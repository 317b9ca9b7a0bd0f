#include "core/formats/protein_header.hpp"

#include "core/support/text.hpp"

#include <map>

namespace spliceglass {
namespace {

/// `text` up to the next field of the form " XX=".
std::string_view untilNextField(std::string_view text) {
    for (std::size_t equals = text.find('=', 3); equals != std::string_view::npos;
         equals = text.find('=', equals + 1)) {
        if (text[equals - 3] == ' ' && isUpper(text[equals - 2]) && isUpper(text[equals - 1])) {
            return trimmed(text.substr(0, equals - 3));
        }
    }
    return trimmed(text);
}

bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix) {
    const bool has = text.starts_with(prefix) && text.ends_with(suffix) && text.size() > prefix.size() + suffix.size();
    if (has) {
        text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
    }
    return has;
}

/// "Isoform 2 of Name (Fragment) OS=Species OX=1 GN=gene".
void readUniProtFields(std::string_view rest, IsoformRecord& record) {
    record.species = untilNextField(after(rest, " OS="));
    record.gene = untilNextField(after(rest, " GN="));
    std::string_view description = untilNextField(rest);
    if (description.starts_with("Isoform ") && !after(description, " of ").empty()) {
        record.isoform.name = before(after(description, " "), " of ");
        description = after(description, " of ");
    }
    record.description = description;
}

/// Ensembl's headers do not say which proteins are incomplete. One that simply stops inside another nearly always
/// is, since a real other end brings residues of its own.
void readEnsembl(std::string_view geneId, std::string_view symbol, IsoformRecord& record) {
    record.geneId = withoutEnsemblVersion(geneId);
    record.gene = symbol.empty() || symbol == "-" ? record.geneId : symbol;
    markAsFragment(record.isoform);
}

/// "PROTEIN|TRANSCRIPT|GENE|havana gene|havana transcript|transcript name|gene name|length"; old releases lack the
/// first.
void readGencode(std::span<const std::string_view> fields, IsoformRecord& record) {
    const std::span<const std::string_view> last = fields.last(7);
    record.isoform.id = fields.front();
    record.isoform.name = last[4];
    record.otherId = last[0];
    readEnsembl(last[1], last[5], record);
}

/// "GENE [organism=Species] [GeneID=1] [isoform=2]".
void readNcbiDatasets(std::string_view rest, IsoformRecord& record) {
    const auto field = [&](std::string_view key) { return before(after(rest, key), "]"); };
    record.species = field("[organism=");
    record.geneId = field("[GeneID=");
    record.isoform.name = field("[isoform=");
    record.gene = trimmed(before(rest, "[")).empty() ? record.geneId : trimmed(before(rest, "["));
}

/// "name isoform 2 precursor [Species]". RefSeq names no gene, but its isoforms share the name before "isoform".
void readRefSeq(std::string_view rest, IsoformRecord& record) {
    const std::size_t bracket = rest.rfind(" [");
    record.species = rest.substr(bracket + 2, rest.size() - bracket - 3);
    std::string_view name = trimmed(rest.substr(0, bracket));
    strip(name, "PREDICTED: ", "");
    strip(name, "LOW QUALITY PROTEIN: ", "");
    if (strip(name, "", ", partial")) {
        markAsFragment(record.isoform);
    }
    record.description = before(name, " isoform ");
    if (const std::string_view isoform = after(name, " isoform "); !isoform.empty() &&
                                                                   record.description != "hypothetical protein" &&
                                                                   record.description != "uncharacterized protein") {
        record.gene = record.description;
        record.isoform.name = before(isoform, " ");
    }
}

} // namespace

void markAsFragment(Isoform& isoform) {
    isoform.missingStart = !isoform.residues.starts_with('M');
    isoform.missingEnd = true;
}

std::string withoutEnsemblVersion(std::string_view id) {
    return std::string(speciesOfEnsemblId(id).empty() ? id : before(id, "."));
}

std::string speciesOfEnsemblId(std::string_view id) {
    static const std::map<std::string_view, std::string_view> species{{"", "Homo sapiens"},
                                                                      {"MUS", "Mus musculus"},
                                                                      {"RNO", "Rattus norvegicus"},
                                                                      {"CAF", "Canis lupus familiaris"},
                                                                      {"BTA", "Bos taurus"},
                                                                      {"SSC", "Sus scrofa"},
                                                                      {"GAL", "Gallus gallus"},
                                                                      {"DAR", "Danio rerio"},
                                                                      {"XET", "Xenopus tropicalis"},
                                                                      {"MOD", "Monodelphis domestica"},
                                                                      {"OAN", "Ornithorhynchus anatinus"},
                                                                      {"PTR", "Pan troglodytes"},
                                                                      {"GGO", "Gorilla gorilla gorilla"},
                                                                      {"PPY", "Pongo abelii"},
                                                                      {"MMU", "Macaca mulatta"},
                                                                      {"MFA", "Macaca fascicularis"},
                                                                      {"CJA", "Callithrix jacchus"},
                                                                      {"ECA", "Equus caballus"},
                                                                      {"FCA", "Felis catus"},
                                                                      {"OCU", "Oryctolagus cuniculus"},
                                                                      {"CPO", "Cavia porcellus"},
                                                                      {"OAR", "Ovis aries"},
                                                                      {"CHI", "Capra hircus"},
                                                                      {"LAF", "Loxodonta africana"},
                                                                      {"CHO", "Choloepus hoffmanni"},
                                                                      {"DNO", "Dasypus novemcinctus"},
                                                                      {"TGU", "Taeniopygia guttata"},
                                                                      {"MGA", "Meleagris gallopavo"},
                                                                      {"ACA", "Anolis carolinensis"},
                                                                      {"ORL", "Oryzias latipes"},
                                                                      {"TRU", "Takifugu rubripes"},
                                                                      {"TNI", "Tetraodon nigroviridis"},
                                                                      {"GAC", "Gasterosteus aculeatus"},
                                                                      {"LOC", "Lepisosteus oculatus"},
                                                                      {"LAC", "Latimeria chalumnae"},
                                                                      {"PMA", "Petromyzon marinus"},
                                                                      {"CIN", "Ciona intestinalis"}};
    constexpr std::size_t digitCount = 11;
    const std::string_view plain = before(id, ".");
    if (!plain.starts_with("ENS") || plain.size() < digitCount + 4 ||
        !std::ranges::all_of(plain.substr(plain.size() - digitCount), isDigit)) {
        return {};
    }
    // A species that is not listed keeps its prefix for a name, which still tells it from the others.
    const std::string_view prefix = plain.substr(0, plain.size() - digitCount - 1);
    const auto found = species.find(prefix.substr(3));
    return std::string(found == species.end() ? prefix : found->second);
}

IsoformRecord describeProtein(std::string_view header, std::string residues) {
    const std::string_view firstWord = words(header).front();
    const std::vector<std::string_view> piped = split(firstWord, '|');
    std::string rest(header.substr(firstWord.size()));
    std::ranges::replace(rest, '\t', ' ');

    IsoformRecord record{.isoform = {std::string(firstWord), std::move(residues)}, .fastaId = std::string(firstWord)};
    if (piped.size() > 1 && (piped[0] == "sp" || piped[0] == "tr" || piped[0] == "ref") && !piped[1].empty()) {
        record.isoform.id = piped[1];
    } else if (piped.size() > 3 && piped[0] == "gi" && !piped[3].empty()) {
        record.isoform.id = piped[3];
    }
    const auto word = [&](std::string_view key) { return before(after(rest, key), " "); };
    if (!word(" OS=").empty() || !word(" GN=").empty()) {
        readUniProtFields(rest, record);
    } else if (!word(" gene:").empty()) {
        record.description = before(after(rest, " description:"), " [Source:");
        record.otherId = word(" transcript:");
        readEnsembl(word(" gene:"), word(" gene_symbol:"), record);
    } else if (piped.size() >= 7 && !speciesOfEnsemblId(piped[0]).empty()) {
        readGencode(piped, record);
    } else if (!word("[GeneID=").empty()) {
        readNcbiDatasets(rest, record);
    } else if (rest.ends_with(']') && rest.find(" [") != std::string::npos) {
        readRefSeq(rest, record);
    } else {
        record.gene = word(" gene=");
    }
    if (rest.find("(Fragment") != std::string::npos) {
        markAsFragment(record.isoform);
    }
    if (record.species.empty()) {
        record.species = speciesOfEnsemblId(record.isoform.id);
    }
    return record;
}

} // namespace spliceglass
