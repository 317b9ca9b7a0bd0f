#include "core/formats/genome_rows.hpp"

#include "core/formats/data_lines.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <cmath>

namespace spliceglass {
namespace {

Position positionIn(std::string_view text, std::size_t field, const InputFile& file) {
    const std::optional<Position> number = parseNumber<Position>(text);
    if (!number || *number < 0 || *number > Position{1} << 48) {
        file.fail({msg::notAPosition, field + 1, excerpt(text)});
    }
    return *number;
}

} // namespace

Position GenomeRow::number(std::size_t field) const {
    return positionIn(fields[field], field, file);
}

double GenomeRow::value(std::size_t field) const {
    const std::optional<double> number = parseNumber<double>(fields[field]);
    if (!number || !std::isfinite(*number)) {
        file.fail({msg::notANumber, field + 1, excerpt(fields[field])});
    }
    return *number;
}

std::vector<Position> GenomeRow::numbers(std::size_t field) const {
    std::vector<Position> all;
    for (const std::string_view text : split(fields[field], ',')) {
        if (!text.empty()) {
            all.push_back(positionIn(text, field, file));
        }
    }
    return all;
}

Locus GenomeRow::placed(Interval interval) const {
    if (interval.empty() || !sequence.interval.contains(interval)) {
        file.fail({msg::rowOffSequence, interval.begin + 1, interval.end, excerpt(fields[0]), sequence.interval.end});
    }
    return {sequence.sequence, interval};
}

void readGenomeRows(InputFile& file, const DnaSource& genome, std::size_t fewestFields,
                    const std::function<void(const GenomeRow&)>& visit) {
    NameMatcher names(genome);
    std::optional<std::string> name;
    std::optional<std::size_t> sequence;
    bool anyPlaced = false;
    while (const auto line = nextData(file)) {
        std::vector<std::string_view> fields = fieldsOf(*line);
        if (fields.size() < fewestFields) {
            file.fail({msg::tooFewFields, fields.size(), fewestFields});
        }
        if (name != fields[0]) {
            sequence = names.find(name.emplace(fields[0]), std::nullopt);
        }
        if (sequence) {
            anyPlaced = true;
            visit({file, genome.whole(*sequence), std::move(fields)});
        }
    }
    if (!anyPlaced) {
        throw Error(name ? Message(msg::noSequenceInCommon, excerpt(*name), genome.someNames()) : msg::emptyFile,
                    file.wholeFile());
    }
    names.noteRenamed(file.job());
}

} // namespace spliceglass
