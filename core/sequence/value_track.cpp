#include "core/sequence/value_track.hpp"

namespace spliceglass {

void ValueTrack::add(Locus locus, float value) {
    if (value != 0) {
        bySequence_[locus.sequence].steps.push_back(
            {static_cast<std::uint32_t>(locus.interval.begin), static_cast<std::uint32_t>(locus.interval.end), value});
        ++size_;
    }
}

void ValueTrack::finish() {
    for (auto& [sequence, own] : bySequence_) {
        if (!std::ranges::is_sorted(own.steps, {}, &Step::begin)) {
            std::ranges::stable_sort(own.steps, {}, &Step::begin);
        }
        double sum = 0;
        for (std::size_t index = 0; index < own.steps.size(); ++index) {
            Step& step = own.steps[index];
            // Where two overlap, the later one holds.
            step.end = index + 1 < own.steps.size() ? std::min(step.end, own.steps[index + 1].begin) : step.end;
            if (index % Steps::blockSize == 0) {
                own.beforeBlock.push_back(sum);
            }
            sum += static_cast<double>(step.value) * (step.end - step.begin);
        }
    }
}

double ValueTrack::Steps::sumBefore(Position position) const {
    const auto begun = static_cast<std::size_t>(
        std::ranges::lower_bound(steps, position, {}, [](const Step& step) { return Position{step.begin}; }) -
        steps.begin());
    const std::size_t block = begun == 0 ? 0 : (begun - 1) / blockSize;
    double sum = beforeBlock[block];
    for (std::size_t index = block * blockSize; index < begun; ++index) {
        sum += steps[index].value *
               static_cast<double>(std::min<Position>(steps[index].end, position) - steps[index].begin);
    }
    return sum;
}

std::vector<float> ValueTrack::means(Locus locus, Position parts) const {
    std::vector<float> values(parts);
    const auto found = bySequence_.find(locus.sequence);
    for (Position part = 0; found != bySequence_.end() && part < parts; ++part) {
        const Interval bases = locus.interval.part(part, parts);
        values[part] = static_cast<float>((found->second.sumBefore(bases.end) - found->second.sumBefore(bases.begin)) /
                                          static_cast<double>(bases.length()));
    }
    return values;
}

} // namespace spliceglass
