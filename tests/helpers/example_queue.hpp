// The example's database, and queue items from real searches in it.
#pragma once

#include "core/formats/isoform_files.hpp"
#include "core/project/queue.hpp"
#include "tests/helpers/fixtures.hpp"

namespace spliceglass::testing {

inline const events::IndexedDatabase& exampleDatabase() {
    static const events::IndexedDatabase database(readIsoformDatabase(std::vector{exampleFile("swissprot.dat.gz")}, {}),
                                                  {});
    return database;
}

/// For the changes of two human adducins. The first is the end of human ADD1 in rat.
inline const std::vector<project::NewItem>& exampleItems() {
    static const std::vector<project::NewItem> items = [] {
        const IsoformDatabase& isoforms = exampleDatabase().isoforms();
        std::vector<project::NewItem> made;
        std::vector<events::DistinctChange> changes;
        for (const char* id : {"P35611-1", "P35612-1"}) {
            std::ranges::copy(events::distinctChanges(isoforms, isoforms.geneOf(isoforms.find(id)), {}),
                              std::back_inserter(changes));
        }
        project::queueChanges(exampleDatabase(), changes, events::loadEnsemble(std::nullopt, std::nullopt, {}), {},
                              [&](project::NewItem item) { made.push_back(std::move(item)); });
        return made;
    }();
    return items;
}

inline constexpr std::string_view awkwardNote = "=SUM(A1)\t\"quoted\"\n<b>bold</b> & 外显子";

} // namespace spliceglass::testing
