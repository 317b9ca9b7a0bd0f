// A gapped alignment of two sequences as runs of columns, for proteins and DNA alike.
#pragma once

#include "core/sequence/interval.hpp"

#include <vector>

namespace spliceglass {

enum class Column : std::uint8_t { both, firstOnly, secondOnly };

struct ColumnRun {
    Column column = Column::both;
    std::int32_t length = 0;

    auto operator<=>(const ColumnRun&) const = default;
};

/// A stretch of each of two sequences.
struct IntervalPair {
    Interval first;
    Interval second;

    [[nodiscard]] constexpr bool contains(const IntervalPair& other) const {
        return first.contains(other.first) && second.contains(other.second);
    }
    void serialize(auto& archive) { archive(first, second); }
    auto operator<=>(const IntervalPair&) const = default;
};

class AlignmentPath {
public:
    void append(Column column, Position length) {
        if (length <= 0) {
            return;
        }
        if (runs_.empty() || runs_.back().column != column) {
            runs_.push_back({column, 0});
        }
        runs_.back().length += static_cast<std::int32_t>(length);
    }

    void append(const AlignmentPath& other) {
        for (const ColumnRun run : other.runs_) {
            append(run.column, run.length);
        }
    }

    void reverse() { std::ranges::reverse(runs_); }
    void swapSides() {
        for (ColumnRun& run : runs_) {
            const Column other = run.column == Column::firstOnly ? Column::secondOnly : Column::firstOnly;
            run.column = run.column == Column::both ? Column::both : other;
        }
    }
    void clear() { runs_.clear(); }

    [[nodiscard]] const std::vector<ColumnRun>& runs() const { return runs_; }

    /// Calls `visit(column, stretches)` for each run of a path that starts at the given positions.
    template <typename Visit>
    void walk(Position first, Position second, const Visit& visit) const {
        for (const ColumnRun run : runs_) {
            const IntervalPair stretches{{first, first + (run.column == Column::secondOnly ? 0 : run.length)},
                                         {second, second + (run.column == Column::firstOnly ? 0 : run.length)}};
            visit(run.column, stretches);
            first = stretches.first.end;
            second = stretches.second.end;
        }
    }

    /// Calls `visit(first, second)` with the positions of each column that holds two letters.
    template <typename Visit>
    void forEachPair(Position first, Position second, const Visit& visit) const {
        walk(first, second, [&](Column column, IntervalPair stretches) {
            for (Position step = 0; column == Column::both && step < stretches.first.length(); ++step) {
                visit(stretches.first.begin + step, stretches.second.begin + step);
            }
        });
    }

    auto operator<=>(const AlignmentPath&) const = default;

private:
    std::vector<ColumnRun> runs_;
};

struct LocalAlignment {
    IntervalPair span;
    AlignmentPath path;
    std::int32_t score = 0;

    auto operator<=>(const LocalAlignment&) const = default;
};

} // namespace spliceglass
