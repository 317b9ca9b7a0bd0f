#include "core/align/protein_table.hpp"

#include "core/align/protein_index.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <fmt/format.h>

#include <ostream>

namespace spliceglass {
namespace {

/// The ten columns after the two names.
std::string figuresOf(const ProteinHit& hit, std::string_view query, std::string_view subject) {
    Position columns = 0;
    Position pairs = 0;
    Position identities = 0;
    Position gaps = 0;
    for (const ColumnRun run : hit.path.runs()) {
        columns += run.length;
        pairs += run.column == Column::both ? run.length : 0;
        gaps += run.column == Column::both ? 0 : 1;
    }
    hit.path.forEachPair(hit.span.first.begin, hit.span.second.begin, [&](Position first, Position second) {
        identities += query[first] == subject[second] ? 1 : 0;
    });
    constexpr double smallestShown = 1e-180;
    return fmt::format("{:.3f}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.1f}\n",
                       100.0 * static_cast<double>(identities) / static_cast<double>(columns), columns,
                       pairs - identities, gaps, hit.span.first.begin + 1, hit.span.first.end,
                       hit.span.second.begin + 1, hit.span.second.end,
                       hit.eValue < smallestShown ? "0.0" : fmt::format("{:.2e}", hit.eValue), hit.bits);
}

} // namespace

void writeProteinHits(std::ostream& out, const IsoformDatabase& database, std::span<const IsoformRecord> queries,
                      const Job& job) {
    const ProteinIndex index(database, job);
    const auto rowsOf = [&](std::size_t number) {
        const Isoform& query = queries[number].isoform;
        const std::string queryName = tableCell(queries[number].fastaId.empty() ? query.id : queries[number].fastaId);
        std::string rows;
        for (const ProteinHit& hit : index.search(query.residues, job)) {
            const std::string figures = figuresOf(hit, query.residues, database[hit.subject].residues);
            for (const IsoformName& name : database[hit.subject].names) {
                fmt::format_to(std::back_inserter(rows), "{}\t{}\t{}", queryName, tableCell(name.fastaId), figures);
            }
        }
        return rows;
    };
    parallelStream(queries.size(), job, msg::searching, rowsOf, [&](const std::string& rows) { out << rows; });
}

} // namespace spliceglass
