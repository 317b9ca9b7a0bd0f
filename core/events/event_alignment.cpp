#include "core/events/event_alignment.hpp"

#include "core/align/global_alignment.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/protein_alignment_files.hpp"

namespace spliceglass::events {
namespace {

/// Both isoforms of an event as one sequence that holds every residue of either.
struct MergedEvent {
    std::string residues;
    std::vector<Position> placesOfA;
    std::vector<Position> placesOfB;

    explicit MergedEvent(const Event& event) {
        const auto add = [&](std::string_view letters, std::initializer_list<std::vector<Position>*> owners) {
            for (const char letter : letters) {
                for (std::vector<Position>* places : owners) {
                    places->push_back(std::ssize(residues));
                }
                residues += letter;
            }
        };
        for (const Change& change : differencesBetween(event.a, event.b)) {
            add(slice(event.a.residues, {std::ssize(placesOfA), change.a.begin}), {&placesOfA, &placesOfB});
            add(slice(event.a.residues, change.a), {&placesOfA});
            add(slice(event.b.residues, change.b), {&placesOfB});
        }
        add(std::string_view(event.a.residues).substr(placesOfA.size()), {&placesOfA, &placesOfB});
    }
};

void addRows(std::vector<AlignedIsoform>& rows, const Event& event, const MergedEvent& merged,
             const std::vector<Position>& columns, Position width) {
    const auto add = [&](const Isoform& isoform, const std::vector<Position>& places, Interval Change::* side) {
        AlignedIsoform& row =
            rows.emplace_back(AlignedIsoform{isoform.id, isoform.name, std::string(width, '-'), {}, {}});
        for (const Position place : places) {
            row.letters[columns[place]] = merged.residues[place];
            row.columns.push_back(columns[place]);
        }
        std::ranges::transform(event.changes, std::back_inserter(row.stretches), side);
    };
    add(event.a, merged.placesOfA, &Change::a);
    add(event.b, merged.placesOfB, &Change::b);
}

} // namespace

Interval AlignedIsoform::columnsOf(Interval stretch) const {
    if (!stretch.empty()) {
        return {columns[stretch.begin], columns[stretch.end - 1] + 1};
    }
    const Position point = stretch.begin == 0 ? 0 : columns[stretch.begin - 1] + 1;
    return {point, point};
}

std::vector<AlignedIsoform> alignEvents(const Event& query, const std::optional<Event>& candidate, const Job& job) {
    const MergedEvent first(query);
    const MergedEvent second(candidate.value_or(Event{}));
    std::vector<Position> firstColumns;
    std::vector<Position> secondColumns;
    Position width = 0;
    const GlobalAlignment alignment = alignGlobally(first.residues, second.residues, job);
    for (const ColumnRun run : alignment.path.runs()) {
        for (const Position end = width + run.length; width < end; ++width) {
            if (run.column != Column::secondOnly) {
                firstColumns.push_back(width);
            }
            if (run.column != Column::firstOnly) {
                secondColumns.push_back(width);
            }
        }
    }
    std::vector<AlignedIsoform> rows;
    addRows(rows, query, first, firstColumns, width);
    if (candidate) {
        addRows(rows, *candidate, second, secondColumns, width);
    }
    return rows;
}

void writeAlignment(std::ostream& out, const std::filesystem::path& name, std::span<const AlignedIsoform> rows) {
    std::vector<NamedRow> named;
    for (const AlignedIsoform& row : rows) {
        // Viewers join rows of one name, and a rejected candidate can be the same isoform twice.
        const bool taken = std::ranges::find(named, row.id, &NamedRow::name) != named.end();
        named.push_back({taken ? fmt::format("{}_{}", row.id, named.size() + 1) : row.id, row.letters});
    }
    (extensionOf(name) == "aln" || extensionOf(name) == "clustal" ? writeClustal : writeAlignedFasta)(out, named);
}

} // namespace spliceglass::events
