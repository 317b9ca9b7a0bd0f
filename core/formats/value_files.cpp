#include "core/formats/value_files.hpp"

#include "core/formats/data_lines.hpp"
#include "core/formats/genome_rows.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <bigWig.h>

#include <cmath>

namespace spliceglass {
namespace {

constexpr std::string_view bigWigMagic = "\x26\xFC\x8F\x88";

using Keep = std::function<void(Locus, float)>;

void readBigWig(const InputFile& file, const std::filesystem::path& path, const DnaSource& genome,
                std::optional<Locus> region, const Keep& keep) {
    // The library takes a name that starts with "http://" for an address, which an absolute path never does.
    const std::unique_ptr<bigWigFile_t, decltype(&bwClose)> open(
        file.isPlainOnDisk() ? bwOpen(std::filesystem::absolute(path).c_str(), nullptr, "r") : nullptr, bwClose);
    if (!open) {
        throw Error(msg::damagedBigWig, file.wholeFile());
    }
    const std::span names(open->cl->chrom, open->cl->nKeys);
    NameMatcher matcher(genome);
    bool anyPlaced = false;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::optional<std::size_t> sequence =
            names[index] == nullptr ? std::nullopt : matcher.find(names[index], open->cl->len[index]);
        anyPlaced = anyPlaced || sequence;
        if (!sequence || (region && region->sequence != *sequence)) {
            continue;
        }
        const Locus wanted = region.value_or(genome.whole(*sequence));
        if (const Position length = genome.whole(*sequence).interval.end; open->cl->len[index] != length) {
            throw Error({msg::otherAssemblyTrack, excerpt(names[index]), open->cl->len[index], length},
                        file.wholeFile());
        }
        for (const Locus window : gridWindows({wanted}, 1 << 22)) {
            file.job().report({msg::reading, path.filename().string()},
                              static_cast<double>(window.interval.begin) / static_cast<double>(wanted.interval.end));
            const std::unique_ptr<bwOverlappingIntervals_t, decltype(&bwDestroyOverlappingIntervals)> found(
                bwGetOverlappingIntervals(open.get(), names[index], static_cast<std::uint32_t>(window.interval.begin),
                                          static_cast<std::uint32_t>(window.interval.end)),
                bwDestroyOverlappingIntervals);
            if (!found) {
                throw Error(msg::damagedBigWig, file.wholeFile());
            }
            for (std::uint32_t step = 0; step < found->l; ++step) {
                keep({*sequence, Interval{found->start[step], found->end[step]}.clippedTo(window.interval)},
                     found->value[step]);
            }
        }
    }
    if (!anyPlaced) {
        throw Error({msg::noSequenceInCommon, names.empty() || names.front() == nullptr ? "" : excerpt(names.front()),
                     genome.someNames()},
                    file.wholeFile());
    }
    matcher.noteRenamed(file.job());
}

} // namespace

bool startsAsValues(std::string_view start) {
    const std::vector<std::string_view> fields = firstWordsIn(start);
    return start.starts_with(bigWigMagic) || (fields.size() == 4 && parseNumber<Position>(fields[1]) &&
                                              parseNumber<Position>(fields[2]) && parseNumber<double>(fields[3]));
}

ValueTrack readValues(const std::filesystem::path& path, const DnaSource& genome, std::optional<Locus> region,
                      const Job& job) {
    InputFile file(path, job);
    ValueTrack track;
    const Keep keep = [&](Locus locus, float value) {
        if (std::isfinite(value) &&
            (!region || (region->sequence == locus.sequence && region->interval.overlaps(locus.interval)))) {
            track.add(locus, value);
        }
        if (track.size() > ValueTrack::mostSteps) {
            throw Error({msg::tooManyValues, ValueTrack::mostSteps}, file.wholeFile());
        }
    };
    if (file.preview().starts_with(bigWigMagic)) {
        readBigWig(file, path, genome, region, keep);
    } else {
        readGenomeRows(file, genome, 4, [&](const GenomeRow& row) {
            // deepTools and bigWigToBedGraph write "nan" where there is no value.
            const std::optional<double> value = parseNumber<double>(row.fields[3]);
            keep(row.placed(row.interval()), static_cast<float>(value ? *value : row.value(3)));
        });
    }
    track.finish();
    return track;
}

} // namespace spliceglass
