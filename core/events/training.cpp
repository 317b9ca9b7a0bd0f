#include "core/events/training.hpp"

#include "core/events/published.hpp"
#include "core/events/refined_examples.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/disjoint_sets.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

namespace spliceglass::events {
namespace {

bool isPositive(const std::string& label, const FilePlace& place) {
    const std::string word = upperCase(label);
    const auto among = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::find(words, word) != words.end();
    };
    if (among({"0", "0.0", "NO", "FALSE", "NEGATIVE", "REJECTED"})) {
        return false;
    }
    if (!among({"", "1", "1.0", "YES", "TRUE", "POSITIVE", "ACCEPTED"})) {
        throw Error({msg::badLabel, excerpt(label)}, place);
    }
    return true;
}

std::vector<LabelledInputs> publishedExamples(const IsoformDatabase& database, const LabelledPair& pair,
                                              const Job& job) {
    std::vector<LabelledInputs> examples;
    Comparisons comparisons(job);
    for (const auto& [asked, answer] : pair.bothWays()) {
        const Event query = eventOf(database, asked);
        if (query.changes.empty() || isMicro(query.changes)) {
            continue;
        }
        const auto add = [&](IsoformPair candidate, bool homologous) {
            const Inputs inputs = publishedInputs(query, database[candidate.a], database[candidate.b], comparisons);
            examples.push_back({inputs, homologous, false,
                                meanIdentity(query, database[candidate.a], database[candidate.b], comparisons)});
        };
        add(answer, pair.homologous);
        for (const IsoformPair wrong : pair.homologous ? wrongPairings(database, answer) : std::vector<IsoformPair>()) {
            add(wrong, false);
        }
    }
    return examples;
}

} // namespace

std::vector<IsoformPair> wrongPairings(const IsoformDatabase& database, IsoformPair right) {
    std::vector<IsoformPair> wrong{right.swapped()};
    for (const IsoformIndex other : database.geneOf(right.a).isoforms) {
        if (other != right.a && other != right.b) {
            wrong.push_back({right.a, other});
            wrong.push_back({other, right.b});
        }
    }
    return wrong;
}

std::vector<LabelledPair> readLabelledPairs(const std::filesystem::path& path, const IsoformDatabase& database,
                                            const Job& job) {
    const std::vector<TableRow> rows = readTable(path,
                                                 {{"query_a", "query_b", "candidate_a", "candidate_b"},
                                                  {"label", "family"},
                                                  [&](std::string_view id) { return database.knows(id); }},
                                                 job);
    std::vector<LabelledPair> pairs;
    DisjointSets families(rows.size());
    std::map<std::string, std::size_t> firstWithName;
    std::map<GeneIndex, std::size_t> firstWithGene;
    for (const TableRow& row : rows) {
        const std::size_t index = pairs.size();
        pairs.push_back({findPair(database, row.cells[0], row.cells[1], row.place).pair,
                         findPair(database, row.cells[2], row.cells[3], row.place).pair,
                         isPositive(row.cells[4], row.place)});
        for (const IsoformPair event : {pairs.back().query, pairs.back().candidate}) {
            families.link(index, firstWithGene.try_emplace(database[event.a].gene, index).first->second);
        }
        if (!row.cells[5].empty()) {
            families.link(index, firstWithName.try_emplace(row.cells[5], index).first->second);
        }
    }
    const std::vector<std::vector<std::size_t>> groups = families.groups();
    for (std::size_t family = 0; family < groups.size(); ++family) {
        std::ranges::for_each(groups[family], [&](std::size_t index) { pairs[index].family = family; });
    }
    return pairs;
}

Ensemble trainOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs, Method method,
                      const Job& job) {
    if (method == Method::control) {
        return Ensemble({method, "nothing: this method has no networks"});
    }
    const auto examplesOf = [&](std::size_t index) {
        Random random(index);
        std::vector<LabelledInputs> made = method == Method::refined
                                               ? refinedExamples(database, pairs[index], random, job)
                                               : publishedExamples(database, pairs[index], job);
        std::ranges::for_each(made, [&](LabelledInputs& example) { example.family = pairs[index].family; });
        return made;
    };
    std::vector<LabelledInputs> examples;
    parallelStream(pairs.size(), job, msg::makingExamples, examplesOf,
                   [&](std::vector<LabelledInputs> made) { std::ranges::move(made, std::back_inserter(examples)); });
    EnsembleParameters parameters = trainNetworks(method, examples, job);
    parameters.trainedOn =
        fmt::format("{} labelled pairs, giving {} examples, of which {} are positive and {} simulated", pairs.size(),
                    examples.size(), std::ranges::count_if(examples, &LabelledInputs::homologous),
                    std::ranges::count_if(examples, &LabelledInputs::simulated));
    return Ensemble(std::move(parameters));
}

} // namespace spliceglass::events
