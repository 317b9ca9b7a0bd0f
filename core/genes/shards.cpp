#include "core/genes/shards.hpp"

#include "core/align/genome_aligner.hpp"
#include "core/genes/locus_prediction.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/even_cuts.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"

namespace spliceglass::genes {
namespace {

constexpr std::string_view dnaCommand = "shards score-dna";
constexpr std::string_view informantCommand = "shards score-informant";

template <typename Value>
void add(RecordWriter& file, const Value& value) {
    file.add(ShardRecord<Value>::packed(value));
}

template <typename Value>
Value headerOf(const RecordFile& file) {
    return ShardRecord<Value>::unpacked(file.read(0));
}

/// Counted after the header.
template <typename Value>
Value recordOf(const RecordFile& file, std::size_t index) {
    return ShardRecord<Value>::unpacked(file.read(index + 1));
}

/// Tells assemblies apart without reading their bases.
std::string settingOf(const DnaSource& target) {
    std::string sequences;
    for (const auto& [name, length] : target.sequences()) {
        sequences += fmt::format("{} {}\n", name, length);
    }
    return fmt::format("target={:08x}", checksumOf(sequences));
}

RecordLabel chainsLabel(const DnaSource& target) {
    return {"shards align", fmt::format("{} aligner={:08x}", settingOf(target), checksumOf(GenomeAligner::settings))};
}

std::vector<std::size_t> cutsOf(std::span<const Locus> windows, std::size_t shardCount) {
    std::vector<std::int64_t> lengths(windows.size());
    std::ranges::transform(windows, lengths.begin(), [](Locus window) { return window.interval.length(); });
    return evenCuts(lengths, shardCount);
}

/// The informant as a whole run sees it from `windows`, which follow one another.
Informant informantAround(const RecordFile& file, std::span<const Locus> windows, const Evidence& evidence,
                          const Job& job) {
    const auto header = headerOf<ChainsHeader>(file);
    std::vector<Locus> loci;
    GenomeAlignment alignment{header.informant, {}};
    for (const Locus window : windows) {
        const Locus flanked = evidence.target->around(window, evidence.flank);
        if (loci.empty() || loci.back().sequence != window.sequence) {
            loci.push_back(flanked);
            std::ranges::move(recordOf<std::vector<Chain>>(file, window.sequence),
                              std::back_inserter(alignment.chains));
        }
        loci.back().interval.end = flanked.interval.end;
    }
    return {std::move(alignment), *evidence.target, loci, job, nullptr, header.summary};
}

/// Decoding asks only where blocks lie, and the bases of several whole genomes would fill the memory.
std::shared_ptr<const Informant> outlineOf(const RecordFile& file, const DnaSource& target, const Job& job) {
    const auto header = headerOf<ChainsHeader>(file);
    GenomeAlignment alignment{header.informant, {}};
    for (std::size_t sequence = 0; sequence < target.sequences().size(); ++sequence) {
        job.throwIfCancelled();
        for (Chain& chain : recordOf<std::vector<Chain>>(file, sequence)) {
            std::vector<AlignedBlock> blocks(chain.blocks.size());
            std::ranges::transform(chain.blocks, blocks.begin(), [](const AlignedBlock& block) {
                return AlignedBlock{{block.span, {}, block.score}, {}};
            });
            chain.blocks = std::move(blocks);
            alignment.chains.push_back(std::move(chain));
        }
    }
    return std::make_shared<const Informant>(std::move(alignment), target, std::vector<Locus>(), job, nullptr,
                                             header.summary);
}

/// The files of scores, by what they hold.
class ScoreFiles {
public:
    void add(std::span<const std::filesystem::path> paths, const RecordLabel& label) {
        for (const std::filesystem::path& path : paths) {
            const RecordFile file(path, label);
            if (const auto [known, isNew] = files_.try_emplace(headerOf<ScoresHeader>(file), file); !isNew) {
                throw Error({msg::shardGivenTwice, known->second.place().file}, file.place());
            }
        }
    }

    [[nodiscard]] std::size_t shardCount() const { return files_.empty() ? 1 : files_.begin()->first.shard.count; }

    [[nodiscard]] const RecordFile& of(const std::string& informant, std::size_t shard) const {
        const auto found = files_.find({informant, {shard, shardCount()}});
        if (found == files_.end()) {
            throw Error({msg::missingShard, informant.empty() ? "DNA" : informant,
                         fmt::format("{}/{}", shard + 1, shardCount())});
        }
        return found->second;
    }

private:
    std::map<ScoresHeader, RecordFile> files_;
};

} // namespace

void writeChains(std::ostream& out, const GenomeFiles& files, const Job& job) {
    const Evidence evidence = gatherEvidence(files, "", job);
    if (evidence.informants.size() != 1) {
        std::vector<std::string> names(evidence.informants.size());
        std::ranges::transform(evidence.informants, names.begin(), &Informant::name);
        throw Error({msg::severalInformants, someOf(names)},
                    FilePlace{files.alignments.empty() ? "" : files.alignments.front().path.string()});
    }
    const Informant& informant = *evidence.informants.front();
    RecordWriter file(out, chainsLabel(*evidence.target));
    add(file, ChainsHeader{informant.name(), informant.summary()});
    for (std::size_t sequence = 0; sequence < evidence.target->sequences().size(); ++sequence) {
        job.throwIfCancelled();
        const auto chains =
            std::ranges::equal_range(informant.alignment().chains, sequence, {}, &Chain::targetSequence);
        add(file, std::vector(chains.begin(), chains.end()));
    }
}

ShardedPrediction::ShardedPrediction(Evidence evidence, const GeneModel& model, std::optional<Method> method)
    : evidence_(std::move(evidence)), model_(model), method_(method.value_or(usualMethodOf(model))),
      windows_(gridWindows(evidence_.target->everything(), scoringWindowSize)) {
    if (method_ == Method::joint && !model.dna.joint) {
        throw Error(msg::modelWithoutJoint);
    }
}

std::span<const Locus> ShardedPrediction::windowsOf(Shard shard) const {
    const std::vector<std::size_t> cuts = cutsOf(windows_, shard.count);
    return std::span(windows_).first(cuts.at(shard.index + 1)).subspan(cuts[shard.index]);
}

RecordLabel ShardedPrediction::labelFor(std::string_view command) const {
    return {command, fmt::format("{} method={} model={} junctions={}", settingOf(*evidence_.target), nameOf(method_),
                                 model_.identity, evidence_.junctions->all().size())};
}

void ShardedPrediction::writeDnaScores(std::ostream& out, Shard shard, const Job& job) const {
    const std::unique_ptr<LocusScorer> scorer = scorerFor(method_, evidence_, model_);
    const std::span<const Locus> windows = windowsOf(shard);
    const auto score = [&](std::size_t index) {
        const Locus window = windows[index];
        return scorer->scoreDnaWindow(window, evidence_.target->sequences()[window.sequence].length, job);
    };
    RecordWriter file(out, labelFor(dnaCommand));
    add(file, ScoresHeader{"", shard});
    parallelStream(windows.size(), job, msg::scoringExons, score, [&](const ScoredLattice& part) { add(file, part); });
}

void ShardedPrediction::writeInformantScores(std::ostream& out, const Path& dnaScores, const Path& chains,
                                             const Job& job) const {
    const std::unique_ptr<LocusScorer> scorer = scorerFor(method_, evidence_, model_);
    const RecordFile dna(dnaScores, labelFor(dnaCommand));
    const Shard shard = headerOf<ScoresHeader>(dna).shard;
    const std::span<const Locus> windows = windowsOf(shard);
    const Informant informant = informantAround({chains, chainsLabel(*evidence_.target)}, windows, evidence_, job);
    const auto score = [&](std::size_t index) {
        return scorer->scoreInformant(recordOf<ScoredLattice>(dna, index), informant, job);
    };
    RecordWriter file(out, labelFor(informantCommand));
    add(file, ScoresHeader{informant.name(), shard});
    parallelStream(windows.size(), job, msg::scoringExons, score,
                   [&](const InformantScores& part) { add(file, part); });
}

ShardedPrediction::Result ShardedPrediction::decode(std::span<const Path> chains, std::span<const Path> dnaScores,
                                                    std::span<const Path> informantScores,
                                                    const ClusterOptions& options, const Job& job) const {
    ScoreFiles files;
    files.add(dnaScores, labelFor(dnaCommand));
    files.add(informantScores, labelFor(informantCommand));
    const RecordLabel label = chainsLabel(*evidence_.target);
    Evidence evidence = evidence_;
    for (const Path& path : chains) {
        evidence.add(outlineOf({path, label}, *evidence.target, job), path);
    }

    const std::vector<std::size_t> cuts = cutsOf(windows_, files.shardCount());
    const auto stored = [&](Locus locus) {
        LocusMemory memory;
        ScoredLattice& lattice = memory.lattice.emplace(ScoredLattice{{locus.interval, {}}, locus.sequence});
        for (const Locus window : gridWindows({locus}, scoringWindowSize)) {
            job.throwIfCancelled();
            const std::size_t index = std::ranges::lower_bound(windows_, window) - windows_.begin();
            const std::size_t shard = std::ranges::upper_bound(cuts, index) - cuts.begin() - 1;
            lattice.append(recordOf<ScoredLattice>(files.of("", shard), index - cuts[shard]));
            for (const auto& informant : evidence.informants) {
                const RecordFile& file = files.of(informant->name(), shard);
                InformantScores& scores = memory.scores[informant];
                std::ranges::copy(recordOf<InformantScores>(file, index - cuts[shard]), std::back_inserter(scores));
                if (scores.size() != lattice.exons.size()) {
                    throw Error(msg::damagedShard, file.place());
                }
            }
        }
        return memory;
    };
    return {predictGenes(evidence, model_, {options, method_}, job, nullptr, stored), evidence};
}

} // namespace spliceglass::genes
