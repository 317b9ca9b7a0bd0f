#include "core/genes/shard_records.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

// Structured bindings, where a struct allows them, stop the build when it gains a member that is not stored.
namespace cereal {

using namespace spliceglass;
using namespace spliceglass::genes;

template <typename Archive>
void serialize(Archive& archive, ColumnRun& value) {
    auto& [column, length] = value;
    archive(column, length);
}

template <typename Archive>
void save(Archive& archive, const AlignmentPath& path) {
    archive(path.runs());
}

template <typename Archive>
void load(Archive& archive, AlignmentPath& path) {
    std::vector<ColumnRun> runs;
    archive(runs);
    std::ranges::for_each(runs, [&](ColumnRun run) { path.append(run.column, run.length); });
}

template <typename Archive>
void serialize(Archive& archive, AlignedBlock& block) {
    archive(block.span, block.path, block.score, block.informantBases);
}

template <typename Archive>
void serialize(Archive& archive, Chain& value) {
    auto& [targetSequence, informantSequence, strand, blocks] = value;
    archive(targetSequence, informantSequence.name, informantSequence.length, strand, blocks);
}

template <typename Archive>
void serialize(Archive& archive, ChainsHeader& header) {
    auto& [alignedShare, identity, divergence] = header.summary;
    archive(header.informant, alignedShare, identity, divergence);
}

template <typename Archive>
void serialize(Archive& archive, ScoresHeader& header) {
    archive(header.informant, header.shard.index, header.shard.count);
}

template <typename Archive>
void serialize(Archive& archive, CandidateExon& exon) {
    archive(exon.interval, exon.strand, exon.kind, exon.phase, exon.isochore, exon.toTheRight, exon.toTheLeft);
}

template <typename Archive>
void serialize(Archive& archive, DnaScore& value) {
    auto& [opening, closing, coding, other] = value;
    archive(opening, closing, coding, other);
}

template <typename Archive>
void serialize(Archive& archive, IntronEvidence& sums) {
    archive(binary_data(sums.data(), sizeof(double) * sums.size()));
}

template <typename Archive>
void serialize(Archive& archive, ScoredLattice& lattice) {
    archive(lattice.span, lattice.exons, lattice.sequence, lattice.scores, lattice.features, lattice.intronSums,
            lattice.intronTotals);
}

template <typename Archive>
void serialize(Archive& archive, InformantScore& value) {
    auto& [logOdds, weight, aligned, flankIdentity] = value;
    archive(logOdds, weight, aligned, flankIdentity);
}

} // namespace cereal

namespace spliceglass::genes {

template <typename Value>
std::string ShardRecord<Value>::packed(const Value& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(value);
    return std::move(bytes).str();
}

template <typename Value>
Value ShardRecord<Value>::unpacked(std::string bytes) {
    std::istringstream in(std::move(bytes));
    Value value;
    cereal::BinaryInputArchive{in}(value);
    return value;
}

template struct ShardRecord<ChainsHeader>;
template struct ShardRecord<ScoresHeader>;
template struct ShardRecord<std::vector<Chain>>;
template struct ShardRecord<ScoredLattice>;
template struct ShardRecord<InformantScores>;

} // namespace spliceglass::genes
