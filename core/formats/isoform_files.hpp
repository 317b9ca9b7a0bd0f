// Isoform databases from files of any supported format, and back to FASTA and tables.
#pragma once

#include "core/sequence/isoform_database.hpp"
#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>

namespace spliceglass {

struct IsoformReading {
    std::filesystem::path cacheFolder{};
    std::size_t geneticCode = 1; ///< For annotation that declares none.
};

/// Every record of the files, without merging any. Among them may be tables of id, gene and species, which overrule
/// FASTA headers, and annotations: the first of those belongs to the first genome, and so on, or all to the only one.
void readIsoforms(std::span<const std::filesystem::path> paths, const Job& job, const Sink<IsoformRecord>& sink,
                  const IsoformReading& reading = {});

[[nodiscard]] IsoformDatabase readIsoformDatabase(std::span<const std::filesystem::path> paths, const Job& job,
                                                  const IsoformReading& reading = {});

/// One record for each name of each isoform, with headers that read back into the same genes.
void writeIsoformFasta(std::ostream& out, const IsoformDatabase& database);

/// What the inputs say about each gene: notes, domains and citations, with their evidence.
void writeStatements(std::ostream& out, const IsoformDatabase& database);

/// As tables spell it.
[[nodiscard]] std::string wordFor(Statement::Kind kind);

} // namespace spliceglass
