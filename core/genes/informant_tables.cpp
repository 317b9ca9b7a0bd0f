// The tables of an analysis of informants.
#include "core/genes/informant_analysis.hpp"
#include "core/support/terms.hpp"

namespace spliceglass::genes {
namespace {

ResultTable accuracyTable(Phrase title, Phrase first) {
    return {title,
            {first, term::exonSensitivity, term::exonSpecificity, term::transcriptSensitivity,
             term::transcriptSpecificity, term::geneSensitivity, term::geneSpecificity}};
}

std::vector<Cell> accuracyRow(Cell first, const Performance& performance) {
    std::vector<Cell> row{std::move(first)};
    for (const std::array<double, 2>& level : performance.accuracy) {
        std::ranges::for_each(level, [&](double share) { row.emplace_back(percentOf(share)); });
    }
    return row;
}

} // namespace

std::vector<ResultTable> InformantAnalysis::tables() const {
    ResultTable accuracy = accuracyTable(term::accuracy, term::informant);
    ResultTable counts{term::transcriptCounts, {term::informant, term::transcripts, term::exonsPerTranscript}};
    ResultTable aligned{term::alignedShares, {term::informant, term::allDna, term::codingDna}};
    ResultTable gains{term::information, {term::informant, term::codingBits, term::endsBits}};
    ResultTable subsets = accuracyTable(term::subsets, term::informants);
    ResultTable kept{term::recommendation, {term::informant, term::meanF1, term::keep}};
    subsets.headings.insert(subsets.headings.end(), {term::transcriptsPerGene, term::exonsPerTranscript});
    const auto addSubsets = [&](Cell label, const Performance& mean) {
        std::vector<Cell>& row = subsets.rows.emplace_back(accuracyRow(std::move(label), mean));
        row.insert(row.end(), {Number{mean.transcriptsPerGene, 2}, Number{mean.exonsPerTranscript, 2}});
    };
    for (std::size_t index = 0; index < names.size(); ++index) {
        accuracy.rows.push_back(accuracyRow(names[index], alone[index]));
        counts.rows.push_back(
            {names[index], countOf(alone[index].transcripts), Number{alone[index].exonsPerTranscript, 2}});
        aligned.rows.push_back({names[index], percentOf(information[index].alignedShare),
                                percentOf(information[index].codingAlignedShare)});
        gains.rows.push_back(
            {names[index], Number{information[index].codingBits, 5}, Number{information[index].endsBits, 6}});
        addSubsets(countOf(index + 1), bySize[index]);
        kept.rows.push_back({names[recommendation[index].informant], percentOf(recommendation[index].meanF1),
                             recommendation[index].keep ? term::yes : term::no});
    }
    addSubsets(term::annotation, annotation);

    ResultTable sets = accuracyTable(term::commonSets, term::set);
    for (const auto& [label, performance] :
         {std::pair(term::allTranscripts, std::optional(all)), std::pair(term::common, common),
          std::pair(term::commonInGroup, commonInGroup)}) {
        if (performance) {
            sets.rows.push_back(accuracyRow(label, *performance));
        }
    }
    const ResultTable alternatives{term::alternatives,
                                   {term::measure, term::count},
                                   {{term::alternativeGenes, countOf(evaluation.alternativeGenes)},
                                    {term::alternativeGenesFound, countOf(evaluation.alternativeGenesFound)},
                                    {term::cassettes, countOf(cassettes.annotated)},
                                    {term::cassettesFound, countOf(cassettes.found)},
                                    {term::cassettesFoundAsSuch, countOf(cassettes.foundAsSuch)},
                                    {term::cassettesPredicted, countOf(cassettes.predicted)}}};
    return {accuracy, gains, subsets, counts, aligned, sets, alternatives, kept};
}

} // namespace spliceglass::genes
