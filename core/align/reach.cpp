#include "core/align/reach.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <tuple>
#include <utility>

namespace spliceglass {
namespace {

/// A band keeps scores alone, so each step back is found by asking which neighbour explains the score.
class Traceback {
public:
    Traceback(const Band& band, const Scoring& scoring)
        : band_(band), scoring_(scoring), width_(band.width()), score_(band.bestScore) {
        const Band::Chunk chunk = band.chunks[band.bestChunk];
        const std::uint8_t* const cells = band.cells() + band.bestChunk * Band::chunkRows * width_;
        const Position best =
            static_cast<const std::uint8_t*>(std::memchr(cells, score_ - chunk.floor, Band::chunkRows * width_)) -
            cells;
        row_ = (band.bestChunk - 1) * Band::chunkRows + 1 + best / width_;
        diagonal_ = chunk.firstDiagonal + best % width_;
    }

    [[nodiscard]] Reach run() {
        Reach reach{row_, row_ + diagonal_, score_, {}};
        reach.path.append(Column::both, followDiagonal());
        while (row_ > 0 || diagonal_ != 0) {
            const ColumnRun gap = crossGap();
            reach.path.append(gap.column, gap.length);
            reach.path.append(Column::both, followDiagonal());
        }
        return reach;
    }

private:
    [[nodiscard]] bool holds(Position row, Position diagonal, std::int32_t score) const {
        const auto stored = static_cast<std::size_t>(row + Band::chunkRows - 1);
        const Band::Chunk chunk = band_.chunks[stored / Band::chunkRows];
        const auto lane = static_cast<std::size_t>(diagonal - chunk.firstDiagonal);
        return lane < static_cast<std::size_t>(width_) && score > chunk.floor &&
               band_.cells()[stored * width_ + lane] == score - chunk.floor;
    }

    [[nodiscard]] Position followDiagonal() {
        const std::uint8_t* const down = band_.down.data();
        const std::uint8_t* const across = band_.across.data() + Band::margin + diagonal_;
        const Position edge = std::max<Position>(0, -diagonal_);
        Position row = row_;
        std::int32_t score = score_;
        for (bool follows = true; follows && row > edge;) {
            const Position chunkIndex = (row - 2 + Band::chunkRows) / Band::chunkRows;
            const Band::Chunk chunk = band_.chunks[chunkIndex];
            const Position lane = diagonal_ - chunk.firstDiagonal;
            follows = lane >= 0 && lane < width_;
            const Position top = std::max(edge, (chunkIndex - 1) * Band::chunkRows + 1);
            while (follows && row > top) {
                const std::int32_t before = score - scoring_(down[row - 1], across[row - 1]);
                const std::uint8_t above = band_.cells()[(row - 2 + Band::chunkRows) * width_ + lane];
                if (above == 0 || above != before - chunk.floor) {
                    follows = false;
                } else {
                    score = before;
                    --row;
                }
            }
        }
        score_ = score;
        return std::exchange(row_, row) - row;
    }

    [[nodiscard]] ColumnRun crossGap() {
        for (std::int32_t length = 1; length <= std::max(row_, row_ + diagonal_); ++length) {
            const std::int32_t before = score_ + scoring_.gapCost(length);
            const bool vertical = length <= row_ && holds(row_ - length, diagonal_ + length, before);
            if (vertical || holds(row_, diagonal_ - length, before)) {
                row_ -= vertical ? length : 0;
                diagonal_ += vertical ? length : -length;
                score_ = before;
                return {vertical ? Column::firstOnly : Column::secondOnly, length};
            }
        }
        throw std::logic_error("no way back through the band");
    }

    const Band& band_;
    const Scoring& scoring_;
    Position width_;
    std::int32_t score_;
    Position row_ = 0;
    Position diagonal_ = 0;
};

/// The first `count` letters, or all of a shorter ray, in the order in which they are stored.
std::string_view startOf(const Ray& ray, Position count) {
    count = std::min(count, ray.length);
    // NOLINTNEXTLINE(*-reinterpret-cast): bytes may be read as characters
    return {reinterpret_cast<const char*>(ray.codes) + (ray.step > 0 ? ray.origin : ray.origin + 1 - count),
            static_cast<std::size_t>(count)};
}

std::uint32_t hashOf(const Excursion& excursion) {
    constexpr Position lettersHashed = 16;
    const std::hash<std::string_view> hash;
    return static_cast<std::uint32_t>(31 * hash(startOf(excursion.down, lettersHashed)) +
                                      hash(startOf(excursion.across, lettersHashed)));
}

auto rulesOf(const Excursion& one) {
    return std::tuple(one.down.step, one.across.step, one.width, one.credit, one.leastDropOff, one.dropOff);
}

/// Neighbours are often isoforms. Spread apart, one is finished and remembered before the next begins.
std::vector<std::size_t> spreadOut(std::span<const Excursion> excursions, BandWidth width) {
    constexpr std::size_t stride = 8;
    std::vector<std::size_t> order;
    order.reserve(excursions.size());
    for (std::size_t first = 0; first < stride; ++first) {
        for (std::size_t index = first; index < excursions.size(); index += stride) {
            if (excursions[index].width == width) {
                order.push_back(index);
            }
        }
    }
    return order;
}

/// As one band finishes, the next excursion of this width takes its place.
void reachInBands(BandWidth width, std::span<const Excursion> excursions, const Scoring& scoring,
                  std::span<Reach> reaches, ReachMemory* memory) {
    constexpr std::size_t mostBands = bandsInStep(BandWidth::narrow);
    thread_local std::vector<Band> reused(mostBands);
    std::array<Band*, mostBands> bands{};
    std::ranges::transform(reused, bands.begin(), [](Band& band) { return &band; });
    std::array<std::size_t, mostBands> owners{};
    std::size_t busy = 0;
    const std::vector<std::size_t> order = spreadOut(excursions, width);
    for (auto waiting = order.begin();;) {
        for (; busy < bandsInStep(width) && waiting != order.end(); ++waiting) {
            const std::size_t next = *waiting;
            if (const Reach* const known = memory == nullptr ? nullptr : memory->find(excursions[next])) {
                reaches[next] = *known;
            } else {
                bands[busy]->start(excursions[next], scoring);
                owners[busy++] = next;
            }
        }
        if (busy == 0) {
            return;
        }
        advanceBands(std::span(bands).first(busy), scoring);
        for (std::size_t slot = busy; slot-- > 0;) {
            if (bands[slot]->finished) {
                Reach& reach = reaches[owners[slot]];
                reach = bands[slot]->bestScore > 0 ? Traceback(*bands[slot], scoring).run() : Reach();
                if (memory != nullptr) {
                    memory->keep(*bands[slot], reach);
                }
                std::swap(bands[slot], bands[--busy]);
                owners[slot] = owners[busy];
            }
        }
    }
}

} // namespace

const Reach* ReachMemory::find(const Excursion& excursion) const {
    const std::uint32_t hash = hashOf(excursion);
    const Slot slot = slots_[hash & (slots_.size() - 1)];
    // Repeats give many entries that start alike.
    constexpr std::int32_t mostTries = 6;
    std::uint32_t next = slot.hash == hash ? slot.entry : 0;
    for (std::int32_t tries = 0; next != 0 && tries < mostTries; ++tries) {
        const auto& [earlier, downRead, acrossRead, reach, following] = entries_[next - 1];
        next = following;
        if (rulesOf(earlier) == rulesOf(excursion) &&
            startOf(earlier.down, downRead) == startOf(excursion.down, downRead) &&
            startOf(earlier.across, acrossRead) == startOf(excursion.across, acrossRead)) {
            return &reach;
        }
    }
    return nullptr;
}

void ReachMemory::keep(const Band& finished, const Reach& reach) {
    // One more row tells a ray that ended from one that goes on.
    const Position rows = (std::ssize(finished.chunks) - 1) * Band::chunkRows;
    const std::uint32_t hash = hashOf(finished.excursion);
    Slot& slot = slots_[hash & (slots_.size() - 1)];
    entries_.push_back({finished.excursion, rows + 1, finished.acrossRead, reach, slot.hash == hash ? slot.entry : 0});
    slot = {hash, static_cast<std::uint32_t>(entries_.size())};
}

std::vector<Reach> reachesOf(std::span<const Excursion> excursions, const Scoring& scoring, ReachMemory* memory) {
    std::vector<Reach> reaches(excursions.size());
    for (const BandWidth width : {BandWidth::narrow, BandWidth::wide}) {
        reachInBands(width, excursions, scoring, reaches, memory);
    }
    return reaches;
}

} // namespace spliceglass
