#include "core/align/protein_table.hpp"

#include "core/align/protein_search.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <ostream>
#include <ranges>

namespace spliceglass {
namespace {

/// The ten columns after the two names.
std::string figuresOf(const ProteinHit& hit) {
    Position columns = 0;
    Position pairs = 0;

    Position gaps = 0;
    for (const ColumnRun run : hit.path.runs()) {
        columns += run.length;
        pairs += run.column == Column::both ? run.length : 0;
        gaps += run.column == Column::both ? 0 : 1;
    }
    constexpr double smallestShown = 1e-180;
    return fmt::format(FMT_COMPILE("\t{:.3f}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.1f}\n"),
                       100.0 * static_cast<double>(hit.identities) / static_cast<double>(columns), columns,
                       pairs - hit.identities, gaps, hit.span.first.begin + 1, hit.span.first.end,
                       hit.span.second.begin + 1, hit.span.second.end,
                       hit.eValue < smallestShown ? "0.0" : fmt::format("{:.2e}", hit.eValue), hit.bits);
}

} // namespace

void writeProteinHits(std::ostream& out, const IsoformDatabase& database, std::span<const IsoformRecord> queries,
                      const Job& job) {
    const ProteinIndex index(database, job);
    // Files list the isoforms of a gene together.
    constexpr std::size_t queriesTogether = 24;
    const auto rowsOf = [&](std::size_t group) {
        ProteinSearch search(index);
        std::string rows;
        for (const IsoformRecord& record :
             queries.subspan(group * queriesTogether) | std::views::take(queriesTogether)) {
            const Isoform& query = record.isoform;
            const std::string queryName = tableCell(record.fastaId.empty() ? query.id : record.fastaId) + '\t';
            for (const ProteinHit& hit : search.hitsOf(query.residues, job)) {
                const std::string figures = figuresOf(hit);
                for (const IsoformName& name : database[hit.subject].names) {
                    rows.append(queryName).append(tableCell(name.fastaId)).append(figures);
                }
            }
        }
        return rows;
    };
    parallelStream((queries.size() + queriesTogether - 1) / queriesTogether, job, msg::searching, rowsOf,
                   [&](const std::string& rows) { out << rows; });
}

} // namespace spliceglass
