#include "core/discovery/primers.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>

namespace spliceglass::discovery {
namespace {

constexpr Position shortestPrimer = 18;
constexpr Position shortestProduct = 70;
/// Primers lie this near to the event, which keeps products short and their difference plain on a gel.
constexpr Position reach = 250;
constexpr Position longestLongProduct = 1'500;
constexpr std::size_t pairsTried = 8;

/// Where `place` of the genome lies in the messenger.
Interval inMessenger(const Transcript& transcript, Interval place) {
    Transcript whole = transcript;
    whole.coding = {transcript.span()};
    return codingBasesWithin(whole, place);
}

/// What Primer3 is asked, or why it need not be.
using Question = std::variant<std::string, Message>;

/// The template is `part` of the messenger, and `demands` count from its start.
std::string recordFor(const Transcript& form, const DnaSource& genome, Interval part, const std::string& demands,
                      Position longest) {
    std::string letters(slice(splicedDna(form, form.exons, genome), part));
    std::ranges::replace_if(letters, [](char letter) { return baseCode(letter) == base::unknown; }, 'N');
    return fmt::format("SEQUENCE_TEMPLATE={}\n{}\nPRIMER_PRODUCT_SIZE_RANGE={}-{}\nPRIMER_NUM_RETURN={}\nPRIMER_"
                       "EXPLAIN_FLAG=1\nPRIMER_MAX_POLY_X=4\n"
                       "PRIMER_MIN_THREE_PRIME_DISTANCE=2\nPRIMER_MIN_3_PRIME_OVERLAP_OF_JUNCTION=6\nPRIMER_MIN_5_"
                       "PRIME_OVERLAP_OF_JUNCTION=7\nPRIMER_PAIR_MAX_DIFF_TM=3\n=\n",
                       letters, demands, shortestProduct, longest, pairsTried);
}

Interval around(const Transcript& form, Interval core) {
    return core.widened(reach).clippedTo({0, totalLength(form.exons)});
}

Question flankingQuestion(const Candidate& candidate, const DnaSource& genome) {
    if (!candidate.event.left || !candidate.event.right) {
        return msg::noSharedFlank;
    }
    const Transcript& shorter = candidate.forms[1];
    const Interval variable = inMessenger(shorter, candidate.event.variableSpan());
    const Interval part = around(shorter, variable);
    const Position longest =
        longestLongProduct - (totalLength(candidate.event.ownParts[0]) - totalLength(candidate.event.ownParts[1]));
    if (variable.begin - part.begin < shortestPrimer || part.end - variable.end < shortestPrimer ||
        part.length() < shortestProduct) {
        return msg::flanksTooShort;
    }
    if (longest < std::max(shortestProduct, variable.length() + 2 * shortestPrimer)) {
        return Message(msg::productTooLong, longestLongProduct);
    }
    return recordFor(shorter, genome, part,
                     fmt::format("SEQUENCE_PRIMER_PAIR_OK_REGION_LIST=0,{},{},{}", variable.begin - part.begin,
                                 variable.end - part.begin, part.end - variable.end),
                     std::min(longest, variable.length() + reach + 50));
}

Question specificQuestion(const Candidate& candidate, std::size_t form, const DnaSource& genome) {
    const Transcript& own = candidate.forms.at(form);
    const std::vector<Interval> others = intronsBetween(candidate.forms.at(1 - form).exons);
    std::vector<Position> junctions;
    for (const Interval intron : intronsBetween(own.exons)) {
        if (candidate.event.span.contains(intron) && !std::ranges::binary_search(others, intron)) {
            junctions.push_back(inMessenger(own, intron).begin);
        }
    }
    std::ranges::sort(junctions);
    // Of a long run of junctions, the two nearest to what is shared.
    const bool sharesStart = (own.isReverse() ? candidate.event.right : candidate.event.left).has_value();
    if (junctions.size() > 2) {
        junctions = sharesStart ? std::vector(junctions.begin(), junctions.begin() + 2)
                                : std::vector(junctions.end() - 2, junctions.end());
    }
    const std::vector<Interval>& parts = candidate.event.ownParts.at(form);
    const Interval stretch = parts.empty() ? Interval() : inMessenger(own, parts.front());
    const Interval part =
        around(own, junctions.empty() ? Interval{stretch.begin, std::min(stretch.end, stretch.begin + reach)}
                                      : Interval{junctions.front(), junctions.back()});
    if ((junctions.empty() && stretch.length() < shortestPrimer) || part.length() < shortestProduct) {
        return msg::nothingSpecific;
    }
    // Primer3 names a junction by the base before it.
    std::ranges::for_each(junctions, [&](Position& at) { at -= part.begin + 1; });
    const Interval inside = stretch.clippedTo(part).shifted(-part.begin);
    return recordFor(own, genome, part,
                     junctions.empty()
                         ? fmt::format("SEQUENCE_PRIMER_PAIR_OK_REGION_LIST=,,{},{}", inside.begin, inside.length())
                         : fmt::format("SEQUENCE_OVERLAP_JUNCTION_LIST={}", fmt::join(junctions, " ")),
                     reach);
}

/// The pairs that Primer3 offers, the best first, or one assay that says why there are none.
std::vector<Assay> offersFor(const Assay& blank, const Question& question, const Primer3& primer3, const Job& job) {
    std::vector<Assay> offers;
    std::optional<Message> failure;
    if (const auto* input = std::get_if<std::string>(&question)) {
        const std::string output = primer3(*input, job);
        std::map<std::string, std::string> tags;
        std::ranges::for_each(lines(output),
                              [&](std::string_view line) { tags.emplace(before(line, "="), after(line, "=")); });
        for (std::size_t rank = 0; tags.contains(fmt::format("PRIMER_RIGHT_{}_SEQUENCE", rank)); ++rank) {
            const auto tagOf = [&](const char* side, const char* name) {
                return tags[fmt::format("PRIMER_{}_{}_{}", side, rank, name)];
            };
            Assay& offer = offers.emplace_back(blank);
            offer.primers = {tagOf("LEFT", "SEQUENCE"), tagOf("RIGHT", "SEQUENCE")};
            offer.meltingPoints = {parseNumber<double>(tagOf("LEFT", "TM")).value_or(0),
                                   parseNumber<double>(tagOf("RIGHT", "TM")).value_or(0)};
        }
        failure = {msg::noPrimerFits, tags.contains("PRIMER_ERROR")
                                          ? tags["PRIMER_ERROR"]
                                          : fmt::format("left {}; right {}; pairs {}", tags["PRIMER_LEFT_EXPLAIN"],
                                                        tags["PRIMER_RIGHT_EXPLAIN"], tags["PRIMER_PAIR_EXPLAIN"])};
    } else {
        failure = std::get<Message>(question);
    }
    if (offers.empty()) {
        offers.emplace_back(blank).failure = failure;
    }
    return offers;
}

/// Fills in the products, and says whether they are those that the assay is for.
bool check(Assay& assay, const Candidate& candidate, const std::vector<Locus>& genomic, const DnaSource& genome) {
    const auto productsIn = [&](const Transcript& transcript) {
        return productsOf(assay.primers, splicedDna(transcript, transcript.exons, genome));
    };
    for (std::size_t form = 0; form < 2; ++form) {
        const std::vector<Interval> products = productsIn(candidate.forms.at(form));
        if (products.size() != (assay.onlyForm.value_or(form) == form ? 1U : 0U)) {
            return false;
        }
        assay.products.at(form) = products.empty() ? std::nullopt : std::optional(products.front().length());
    }
    std::set<Position> others;
    for (const Transcript& transcript : *candidate.gene) {
        for (const Interval product : productsIn(transcript)) {
            if (assay.onlyForm && candidate.event.isIn(transcript, 1 - *assay.onlyForm)) {
                return false;
            }
            if (std::ranges::find(assay.products, std::optional(product.length())) == assay.products.end()) {
                others.insert(product.length());
            }
        }
    }
    assay.otherProducts.assign(others.begin(), others.end());
    assay.genomicProduct = genomic.empty() ? std::nullopt : std::optional(genomic.front().interval.length());
    const Interval own = candidate.forms[0].span().joinedWith(candidate.forms[1].span());
    return genomic.size() <= 1 && std::ranges::all_of(genomic, [&](const Locus& product) {
               return product.sequence == candidate.sequence && own.contains(product.interval);
           });
}

} // namespace

std::vector<Assay> designPrimers(std::span<const Candidate> candidates, const DnaSource& genome, const Primer3& primer3,
                                 const Job& job) {
    constexpr std::size_t assaysEach = 3;
    std::vector<std::vector<Assay>> offers =
        parallelMap(assaysEach * candidates.size(), job, msg::designingPrimers, [&](std::size_t index) {
            const Candidate& candidate = candidates[index / assaysEach];
            const Assay blank{candidate.id(),
                              index % assaysEach == 0 ? std::nullopt : std::optional(index % assaysEach - 1)};
            return offersFor(blank,
                             blank.onlyForm ? specificQuestion(candidate, *blank.onlyForm, genome)
                                            : flankingQuestion(candidate, genome),
                             primer3, job);
        });
    std::vector<PrimerPair> pairs;
    for (const std::vector<Assay>& own : offers) {
        if (!own.front().failure) {
            std::ranges::transform(own, std::back_inserter(pairs), &Assay::primers);
        }
    }
    const std::vector<std::vector<Locus>> genomic = productsOf(pairs, genome, job);
    auto next = genomic.begin();
    std::vector<Assay> assays;
    for (std::vector<Assay>& own : offers) {
        const Assay& first = own.front();
        Assay chosen{first.event, first.onlyForm, first.failure.value_or(Message(msg::primersNotSpecific, own.size()))};
        for (Assay& offer : first.failure ? std::span<Assay>() : own) {
            const std::vector<Locus>& products = *next++;
            if (chosen.failure && check(offer, candidates[assays.size() / assaysEach], products, genome)) {
                chosen = offer;
            }
        }
        assays.push_back(std::move(chosen));
    }
    return assays;
}

ResultTable orderSheet(std::span<const Assay> assays) {
    ResultTable sheet{term::primers,
                      {term::name, term::sequence, term::meltingPoint, term::pair, term::productA, term::productB,
                       term::otherProducts, term::genomicProduct, term::event, term::reason}};
    const auto sizeOf = [](const std::optional<Position>& size) { return size ? Cell(countOf(*size)) : Cell(); };
    for (const Assay& assay : assays) {
        const std::string name =
            fmt::format("{}_{}", assay.event, assay.onlyForm ? std::string(1, "AB"[*assay.onlyForm]) : "AB");
        const Phrase kind = assay.onlyForm ? term::specific : term::flanking;
        if (assay.failure) {
            sheet.rows.push_back({name, {}, {}, kind, {}, {}, {}, {}, assay.event, *assay.failure});
        }
        for (std::size_t side = 0; side < 2 && !assay.failure; ++side) {
            sheet.rows.push_back({name + (side == 0 ? "_F" : "_R"),
                                  assay.primers.at(side),
                                  Number{assay.meltingPoints.at(side), 1},
                                  kind,
                                  sizeOf(assay.products[0]),
                                  sizeOf(assay.products[1]),
                                  fmt::format("{}", fmt::join(assay.otherProducts, ", ")),
                                  sizeOf(assay.genomicProduct),
                                  assay.event,
                                  {}});
        }
    }
    return sheet;
}

} // namespace spliceglass::discovery
