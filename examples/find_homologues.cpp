// Prints the homologues of one splicing event. usage: find_homologues DATABASE ISOFORM_A ISOFORM_B
#include "core/events/search.hpp"
#include "core/formats/isoform_files.hpp"

#include <iostream>

using namespace spliceglass;

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "usage: find_homologues DATABASE ISOFORM_A ISOFORM_B\n";
        return 2;
    }
    const Job job{.onNote = [](const Message& note) { std::cerr << note.english() + '\n'; }};
    const std::vector<std::filesystem::path> files{argv[1]};
    const events::IndexedDatabase database(readIsoformDatabase(files, job), job);
    const IsoformDatabase& isoforms = database.isoforms();

    const events::IsoformPair query = events::findPair(isoforms, argv[2], argv[3]).pair;
    const events::Ensemble ensemble = events::loadEnsemble(events::Method::refined, std::nullopt, job);
    for (const events::Candidate& hit : events::searchEvent(database, query, ensemble, {}, job).candidates) {
        std::cout << isoforms.geneOf(hit.pair.a).species << ": " << isoforms[hit.pair.a].id << ", "
                  << isoforms[hit.pair.b].id << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
