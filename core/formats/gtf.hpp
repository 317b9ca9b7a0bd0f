// Transcripts in GTF 2.2.
#pragma once

#include "core/sequence/transcript.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>
#include <span>

namespace spliceglass {

/// Sorted by sequence and position. A start or stop counts as present where a row says so.
[[nodiscard]] std::vector<Transcript> readGtf(const std::filesystem::path& path, const Job& job);

struct GtfAttribute {
    std::string key;
    std::string value;
};

/// Rows for exons, CDS, start and stop. As the format demands, CDS rows leave the stop codon out.
void writeGtf(std::ostream& out, const Transcript& transcript, std::span<const GtfAttribute> attributes = {});

} // namespace spliceglass
