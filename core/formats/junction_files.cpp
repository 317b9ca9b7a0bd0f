#include "core/formats/junction_files.hpp"

#include "core/formats/data_lines.hpp"
#include "core/formats/genome_rows.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <cmath>

namespace spliceglass {
namespace {

/// Nine fields, all numbers but the first, with codes for the strand and the motif.
bool isStarRow(std::span<const std::string_view> fields) {
    const auto isNumber = [](std::string_view field) { return parseNumber<Position>(field).has_value(); };
    return fields.size() == 9 && std::ranges::all_of(fields.subspan(1), isNumber) && fields[3].size() == 1 &&
           fields[4].size() == 1;
}

std::vector<Interval> intronsOf(const GenomeRow& row) {
    constexpr std::size_t blockSizes = 10;
    if (row.fields.size() < blockSizes + 2) {
        return {row.interval()};
    }
    const std::vector<Position> sizes = row.numbers(blockSizes);
    const std::vector<Position> starts = row.numbers(blockSizes + 1);
    std::vector<Interval> introns;
    for (std::size_t block = 1; block < std::min(sizes.size(), starts.size()); ++block) {
        introns.push_back(Interval{starts[block - 1] + sizes[block - 1], starts[block]}.shifted(row.interval().begin));
    }
    return introns;
}

void requireSpliceSites(std::span<const Junction> junctions, const DnaSource& genome, const FilePlace& file) {
    std::size_t tried = 0;
    std::size_t fitting = 0;
    for (std::size_t index = 0; index < junctions.size(); index += junctions.size() / 500 + 1, ++tried) {
        fitting += splicedStrand(genome, junctions[index].intron) ? 1 : 0;
    }
    if (3 * fitting < tried) {
        throw Error({msg::junctionsDoNotFit, fitting, tried}, file);
    }
}

} // namespace

bool startsAsStarJunctions(std::string_view start) {
    return isStarRow(firstWordsIn(start));
}

std::vector<Junction> readJunctions(const std::filesystem::path& path, const DnaSource& genome, const Job& job) {
    InputFile file(path, job);
    const bool isStar = startsAsStarJunctions(file.preview());
    std::vector<Junction> junctions;
    readGenomeRows(file, genome, isStar ? 9 : 3, [&](const GenomeRow& row) {
        // STAR counts from 1, and its seventh field holds the reads that map to one place only.
        constexpr std::size_t uniqueReads = 6;
        constexpr std::size_t score = 4;
        const std::int64_t reads = isStar ? row.number(uniqueReads)
                                          : std::llround(row.fields.size() > score && row.fields[score] != "."
                                                             ? std::min(row.value(score), 1e12)
                                                             : 1);
        for (const Interval intron :
             isStar ? std::vector{Interval{row.number(1) - 1, row.number(2)}} : intronsOf(row)) {
            // Tools that count nothing leave a BED's score at 0.
            if (const Locus locus = row.placed(intron); reads > 0 || !isStar) {
                junctions.push_back({locus, std::max<std::int64_t>(reads, 1)});
            }
        }
    });
    requireSpliceSites(junctions, genome, file.wholeFile());
    return junctions;
}

} // namespace spliceglass
