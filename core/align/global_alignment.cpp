#include "core/align/global_alignment.hpp"

#include "core/align/scoring.hpp"
#include "core/sequence/exact_matches.hpp"
#include "core/support/share.hpp"

#include <parasail.h>

#include <memory>
#include <new>

namespace spliceglass {
namespace {

/// Bounds the memory of the traceback and the time that a cancellation waits.
constexpr Position mostCells = 16'000'000;
constexpr Position shortestAnchor = 7;

template <typename Pointee>
auto owned(Pointee* pointer, void (*release)(Pointee*)) {
    if (pointer == nullptr) {
        throw std::bad_alloc();
    }
    return std::unique_ptr<Pointee, void (*)(Pointee*)>(pointer, release);
}

/// Our own scores, since parasail's BLOSUM62 takes U, O and J for stops.
const parasail_matrix_t* matrix() {
    static const auto table = [] {
        auto created = owned(parasail_matrix_create("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0, 0), parasail_matrix_free);
        for (std::uint8_t one = 0; one < residueCount; ++one) {
            for (std::uint8_t other = 0; other < residueCount; ++other) {
                parasail_matrix_set_value(created.get(), one, other, proteinScoring()(one, other));
            }
        }
        return created;
    }();
    return table.get();
}

void appendOptimal(AlignmentPath& path, std::string_view first, std::string_view second) {
    const auto firstLength = static_cast<int>(first.size());
    const auto secondLength = static_cast<int>(second.size());
    const auto run = [&](parasail_function_t* kernel) {
        // parasail's cost of opening includes the gap's first residue.
        return owned(kernel(first.data(), firstLength, second.data(), secondLength, proteinScoring().gapCost(1),
                            Scoring::gapExtend, matrix()),
                     parasail_result_free);
    };
    auto result = run(parasail_nw_trace_scan_16);
    if (parasail_result_is_saturated(result.get()) != 0) {
        result = run(parasail_nw_trace_scan_32);
    }
    const auto cigar =
        owned(parasail_result_get_cigar(result.get(), first.data(), firstLength, second.data(), secondLength, matrix()),
              parasail_cigar_free);
    for (int index = 0; index < cigar->len; ++index) {
        const char operation = parasail_cigar_decode_op(cigar->seq[index]);
        const Column gap = operation == 'I' ? Column::firstOnly : Column::secondOnly;
        path.append(operation == 'I' || operation == 'D' ? gap : Column::both,
                    parasail_cigar_decode_len(cigar->seq[index]));
    }
}

/// The middle of the longest exact match in the middle half of `first`, or else the middle of both.
std::pair<Position, Position> cutPoint(std::string_view first, std::string_view second) {
    const Interval middleHalf{std::ssize(first) / 4, std::ssize(first) * 3 / 4};
    std::pair cut(std::ssize(first) / 2, std::ssize(second) / 2);
    Position longest = 0;
    for (const IntervalPair& match : chainExactMatches(first, second, shortestAnchor)) {
        const Interval inside = match.first.clippedTo(middleHalf);
        // A match outside the middle half still beats a blind cut.
        const Position merit = inside.empty() ? match.first.length() : inside.length() * std::ssize(first);
        if (merit > longest) {
            longest = merit;
            const Position at = (inside.empty() ? match.first : inside).middle();
            cut = {at, at - match.first.begin + match.second.begin};
        }
    }
    return cut;
}

void appendAlignment(AlignmentPath& path, std::string_view first, std::string_view second, const Job& job) {
    job.throwIfCancelled();
    if (first == second) {
        path.append(Column::both, std::ssize(first));
    } else if (first.empty() || second.empty()) {
        path.append(Column::firstOnly, std::ssize(first));
        path.append(Column::secondOnly, std::ssize(second));
    } else if (std::ssize(first) * std::ssize(second) <= mostCells) {
        appendOptimal(path, first, second);
    } else {
        const auto [inFirst, inSecond] = cutPoint(first, second);
        appendAlignment(path, first.substr(0, inFirst), second.substr(0, inSecond), job);
        appendAlignment(path, first.substr(inFirst), second.substr(inSecond), job);
    }
}

} // namespace

GlobalAlignment alignGlobally(std::string_view first, std::string_view second, const Job& job) {
    GlobalAlignment alignment;
    appendAlignment(alignment.path, first, second, job);
    const Scoring& scoring = proteinScoring();
    alignment.path.forEachPair(0, 0, [&](Position one, Position other) {
        alignment.score += scoring(residueCode(first[one]), residueCode(second[other]));
    });
    for (const ColumnRun run : alignment.path.runs()) {
        alignment.score -= run.column == Column::both ? 0 : scoring.gapCost(run.length);
    }
    return alignment;
}

Identities::Identities(std::string_view first, std::string_view second, const AlignmentPath& path)
    : identical(first.size()) {
    path.forEachPair(0, 0, [&](Position one, Position other) {
        identical[one] = first[one] == second[other];
        ++pairs;
    });
}

double Identities::global() const {
    return shareOf(std::ranges::count(identical, true), pairs);
}

double Identities::within(Interval stretch) const {
    return shareOf(std::count(identical.begin() + stretch.begin, identical.begin() + stretch.end, true),
                   stretch.length());
}

} // namespace spliceglass
