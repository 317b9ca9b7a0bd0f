#include "core/events/training.hpp"

#include "core/events/published.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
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

std::vector<LabelledInputs> publishedExamples(const IsoformDatabase& database, const LabelledPair& pair,
                                              const Job& job) {
    std::vector<LabelledInputs> examples;
    Comparisons comparisons(job);
    for (const auto& [asked, answer] : {std::pair(pair.query, pair.candidate), std::pair(pair.candidate, pair.query)}) {
        const Event query = eventOf(database, asked);
        if (query.changes.empty() || isMicro(query.changes)) {
            continue;
        }
        const auto add = [&](IsoformPair candidate, bool homologous) {
            examples.push_back(
                {publishedInputs(query, database[candidate.a], database[candidate.b], comparisons), homologous});
        };
        add(answer, pair.homologous);
        for (const IsoformPair wrong : pair.homologous ? wrongPairings(database, answer) : std::vector<IsoformPair>()) {
            add(wrong, false);
        }
    }
    return examples;
}

} // namespace

std::vector<LabelledPair> readLabelledPairs(const std::filesystem::path& path, const IsoformDatabase& database,
                                            const Job& job) {
    std::vector<LabelledPair> pairs;
    for (const TableRow& row :
         readTable(path, {{"query_a", "query_b", "candidate_a", "candidate_b"}, {"label", "family"}}, job)) {
        pairs.push_back({findPair(database, row.cells[0], row.cells[1], row.place).pair,
                         findPair(database, row.cells[2], row.cells[3], row.place).pair,
                         isPositive(row.cells[4], row.place), row.cells[5]});
    }
    return pairs;
}

Ensemble trainOnPairs(const IsoformDatabase& database, std::span<const LabelledPair> pairs, Method method,
                      const Job& job) {
    if (method == Method::control) {
        return {method, "nothing: this method has no networks", {}, {}, 0, {}};
    }
    std::vector<LabelledInputs> examples;
    parallelStream(
        pairs.size(), job, msg::makingExamples,
        [&](std::size_t index) { return publishedExamples(database, pairs[index], job); },
        [&](std::vector<LabelledInputs> made) { std::ranges::move(made, std::back_inserter(examples)); });
    Ensemble ensemble = trainEnsemble(method, examples, job);
    const auto positives = std::ranges::count_if(examples, &LabelledInputs::homologous);
    ensemble.trainedOn = fmt::format("{} labelled pairs, giving {} positive and {} negative examples", pairs.size(),
                                     positives, std::ssize(examples) - positives);
    return ensemble;
}

} // namespace spliceglass::events
