// The records of MAF, axt, chain and PAF files, before anything is known about the target.
#pragma once

#include "core/sequence/alignment_path.hpp"
#include "core/support/input_file.hpp"

namespace spliceglass {

enum class AlignmentSyntax : std::uint8_t { maf, axt, chain, paf };

[[nodiscard]] std::optional<AlignmentSyntax> alignmentSyntaxOf(std::string_view start);

/// In a row's text, a base that is the same as the one opposite, and that the file does not spell.
inline constexpr char sameAsOpposite = '=';

struct AlignedRow {
    std::string source;
    Interval interval; ///< Along `strand`.
    Strand strand = Strand::forward;
    std::optional<Position> sourceLength; ///< axt does not give it.
    std::string text;                     ///< With "-" for gaps; empty where the format has no bases.
    std::int64_t line = 0;
};

struct AlignmentRecord {
    std::vector<AlignedRow> rows;
    AlignmentPath path{}; ///< Between two rows without text.
};

/// Names an informant even if nothing of it aligned, so that its pass is not lost.
inline constexpr std::string_view mafInformantComment = "# informant ";

/// Returns the informants that comments name.
std::vector<std::string> readMaf(InputFile& file, const Sink<AlignmentRecord>& sink);
void readAxt(InputFile& file, const Sink<AlignmentRecord>& sink);
void readChain(InputFile& file, const Sink<AlignmentRecord>& sink);
void readPaf(InputFile& file, const Sink<AlignmentRecord>& sink);

} // namespace spliceglass
