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

/// The names of all subjects, made safe once and kept close together.
class SubjectCells {
public:
    explicit SubjectCells(const IsoformDatabase& database) {
        for (const IsoformEntry& isoform : database.isoforms()) {
            std::ranges::transform(isoform.names, std::back_inserter(cells_),
                                   [](const IsoformName& name) { return tableCell(name.fastaId); });
            starts_.push_back(cells_.size());
        }
    }

    [[nodiscard]] std::span<const std::string> of(IsoformIndex subject) const {
        const auto index = static_cast<std::size_t>(subject);
        return std::span(cells_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
    }

private:
    std::vector<std::string> cells_;
    std::vector<std::size_t> starts_{0};
};

} // namespace

void writeProteinHits(std::ostream& out, const IsoformDatabase& database, std::span<const IsoformRecord> queries,
                      const Job& job) {
    const ProteinIndex index(database, job);
    const SubjectCells subjectCells(database);
    // Files list the isoforms of a gene together.
    constexpr std::size_t queriesTogether = 24;
    const auto rowsOf = [&](std::size_t group) {
        const auto records = queries.subspan(group * queriesTogether) | std::views::take(queriesTogether);
        std::vector<std::string_view> proteins(records.size());
        std::ranges::transform(records, proteins.begin(),
                               [](const IsoformRecord& record) -> std::string_view { return record.isoform.residues; });
        const std::vector<std::vector<ProteinHit>> hits = searchProteins(index, proteins, job);
        std::string rows;
        for (std::size_t query = 0; query < hits.size(); ++query) {
            const IsoformRecord& record = records[static_cast<std::ptrdiff_t>(query)];
            const std::string queryName = tableCell(record.fastaId.empty() ? record.isoform.id : record.fastaId) + '\t';
            for (const ProteinHit& hit : hits[query]) {
                const std::string figures = figuresOf(hit);
                for (const std::string& name : subjectCells.of(hit.subject)) {
                    rows.append(queryName).append(name).append(figures);
                }
            }
        }
        return rows;
    };
    parallelStream((queries.size() + queriesTogether - 1) / queriesTogether, job, msg::searching, rowsOf,
                   [&](const std::string& rows) { out << rows; });
}

} // namespace spliceglass
