// Searches many proteins and reports the hits in BLAST's twelve columns.
#pragma once

#include "core/sequence/isoform_database.hpp"
#include "core/support/job.hpp"

#include <iosfwd>

namespace spliceglass {

void writeProteinHits(std::ostream& out, const IsoformDatabase& database, std::span<const IsoformRecord> queries,
                      const Job& job);

} // namespace spliceglass
