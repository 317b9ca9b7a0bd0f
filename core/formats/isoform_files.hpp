// Isoform databases from files of any supported format, and back to FASTA.
#pragma once

#include "core/sequence/isoform_database.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>

namespace spliceglass {

/// Every record of the files, in order and without merging any.
void readIsoforms(std::span<const std::filesystem::path> paths, const Job& job, const Sink<IsoformRecord>& sink);

[[nodiscard]] IsoformDatabase readIsoformDatabase(std::span<const std::filesystem::path> paths, const Job& job);

/// One record for each name of each isoform, with headers that read back into the same genes.
void writeIsoformFasta(std::ostream& out, const IsoformDatabase& database);

} // namespace spliceglass
