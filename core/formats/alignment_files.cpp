#include "core/formats/alignment_files.hpp"

#include "core/formats/alignment_records.hpp"
#include "core/formats/file_kind.hpp"
#include "core/sequence/dna.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <ostream>

namespace spliceglass {
namespace {

/// A chain goes on across gaps of megabases, whose bases nobody needs.
constexpr Position longestGapInBlock = 100;

std::string basesIn(std::string text) {
    std::erase(text, '-');
    return text;
}

/// Turns records into blocks whose first sequence is the forward strand of the target.
class Importer {
public:
    Importer(const DnaSource& target, const DnaSource* informant, const InputFile& file, bool hasSpecies)
        : target_(target), informant_(informant), file_(file), hasSpecies_(hasSpecies), targetNames_(target),
          informantNames_(informant != nullptr ? *informant : target) {}

    GenomeAlignment& of(std::string_view informant) {
        const auto found = std::ranges::find(alignments_, informant, &GenomeAlignment::informant);
        return found != alignments_.end() ? *found
                                          : alignments_.emplace_back(GenomeAlignment{std::string(informant), {}});
    }

    void add(AlignmentRecord record) {
        const auto reference = std::ranges::find_if(
            record.rows, [&](const AlignedRow& row) { return isTarget(row, &row - record.rows.data()); });
        if (reference == record.rows.end()) {
            rememberMiss(record.rows);
            return;
        }
        const std::size_t sequence = sequenceOf(*reference).value_or(0);
        targetSpecies_ = speciesOf(*reference);
        targetRow_ = reference - record.rows.begin();
        reference->sourceLength = target_.sequences()[sequence].length;
        if (reference != record.rows.begin()) {
            record.path.swapSides();
        }
        if (reference->strand == Strand::reverse) {
            flip(record);
        }
        const std::string bases = reference->text.empty() ? "" : checkedBases(*reference, sequence);
        for (const AlignedRow& row : record.rows) {
            if (&row != &*reference && (targetSpecies_->empty() || speciesOf(row) != *targetSpecies_)) {
                const bool named = !targetSpecies_->empty() && !speciesOf(row).empty();
                const SequenceInfo source{std::string(named ? after(row.source, ".") : row.source), lengthOf(row)};
                of(named ? speciesOf(row) : stemOf(file_.place().file))
                    .chains.push_back({sequence, source, row.strand,
                                       row.text.empty() ? blocksFromDna(*reference, row, record.path)
                                                        : std::vector{blockFromText(*reference, row, bases)}});
            }
        }
    }

    std::vector<GenomeAlignment> finish() {
        if (!targetSpecies_ && miss_) {
            throw Error(*miss_);
        }
        if (alignments_.empty()) {
            throw Error(msg::emptyFile, file_.wholeFile());
        }
        for (GenomeAlignment& alignment : alignments_) {
            std::erase_if(alignment.chains, [](const Chain& chain) { return chain.blocks.empty(); });
        }
        if (lacking_ && alignments_.front().chains.empty()) {
            throw Error(*lacking_);
        }
        if (lacking_) {
            file_.job().note({msg::partlyInInformant, stemOf(file_.place().file)});
        }
        targetNames_.noteRenamed(file_.job());
        return std::move(alignments_);
    }

private:
    [[nodiscard]] FilePlace placeOf(const AlignedRow& row) const { return {file_.place().file, row.line}; }

    /// Pairwise aligners write bare sequence names, which may hold dots of their own.
    [[nodiscard]] std::string speciesOf(const AlignedRow& row) const {
        const bool bare = !hasSpecies_ || target_.find(row.source) || row.source.find('.') == std::string::npos;
        return bare ? "" : std::string(before(row.source, "."));
    }

    [[nodiscard]] std::optional<std::size_t> sequenceOf(const AlignedRow& row) {
        return targetNames_.find(speciesOf(row).empty() ? std::string_view(row.source) : after(row.source, "."),
                                 row.sourceLength);
    }

    /// Two assemblies share names such as chr1, so once the target's side is known, only that side counts.
    [[nodiscard]] bool isTarget(const AlignedRow& row, std::ptrdiff_t index) {
        const auto sequence = sequenceOf(row);
        const Position length = sequence ? target_.sequences()[*sequence].length : 0;
        const bool sameSide =
            !targetSpecies_ || (targetSpecies_->empty() ? index == targetRow_ : speciesOf(row) == *targetSpecies_);
        if (!sequence || !sameSide || row.sourceLength.value_or(length) != length || row.interval.end > length) {
            return false;
        }
        // Without lengths, a name on the second side is as likely another genome's.
        return row.sourceLength || index == 0;
    }

    /// 0 where neither the file nor the informant's DNA gives it.
    [[nodiscard]] Position lengthOf(const AlignedRow& row) const {
        const auto sequence = informant_ != nullptr ? informant_->find(row.source) : std::nullopt;
        return row.sourceLength.value_or(sequence ? informant_->sequences()[*sequence].length : 0);
    }

    void rememberMiss(const std::vector<AlignedRow>& rows) {
        for (const AlignedRow& row : rows) {
            if (const auto sequence = sequenceOf(row);
                sequence && !(miss_ && miss_->message().is(msg::otherAssemblyLength))) {
                miss_.emplace(Message(msg::otherAssemblyLength, excerpt(row.source),
                                      row.sourceLength.value_or(row.interval.end),
                                      target_.sequences()[*sequence].length),
                              placeOf(row));
            } else if (!miss_) {
                miss_.emplace(Message(msg::noSequenceInCommon, excerpt(row.source), target_.someNames()), placeOf(row));
            }
        }
    }

    static void flip(AlignmentRecord& record) {
        record.path.reverse();
        for (AlignedRow& row : record.rows) {
            row.interval = row.interval.mirrored(row.sourceLength.value_or(row.interval.end));
            row.strand = row.strand == Strand::forward ? Strand::reverse : Strand::forward;
            row.text = reverseComplement(row.text);
        }
    }

    [[nodiscard]] std::string checkedBases(const AlignedRow& row, std::size_t sequence) const {
        std::string real = target_.fetch({sequence, row.interval});
        const std::string written = basesIn(row.text);
        const auto [inFile, inTarget] = std::ranges::mismatch(written, real, [](char one, char other) {
            return sameBase(one, other) || baseCode(one) == base::unknown || baseCode(other) == base::unknown;
        });
        if (inTarget != real.end()) {
            throw Error({msg::otherAssemblyBases, excerpt(row.source),
                         row.interval.begin + (inTarget - real.begin()) + 1, *inFile, *inTarget},
                        placeOf(row));
        }
        return real;
    }

    static AlignedBlock blockFromText(const AlignedRow& reference, const AlignedRow& row,
                                      std::string_view targetBases) {
        AlignedBlock block{{{reference.interval, row.interval}, {}, 0}, {}};
        std::size_t onTarget = 0;
        for (std::size_t column = 0; column < row.text.size(); ++column) {
            const bool inTarget = reference.text[column] != '-';
            if (row.text[column] != '-') {
                block.informantBases +=
                    row.text[column] == sameAsOpposite && inTarget ? targetBases[onTarget] : row.text[column];
                block.path.append(inTarget ? Column::both : Column::secondOnly, 1);
            } else if (inTarget) {
                block.path.append(Column::firstOnly, 1);
            }
            onTarget += inTarget ? 1 : 0;
        }
        return block;
    }

    [[nodiscard]] std::vector<AlignedBlock> blocksFromDna(const AlignedRow& reference, const AlignedRow& row,
                                                          const AlignmentPath& path) {
        if (informant_ == nullptr) {
            throw Error(msg::informantDnaNeeded, file_.wholeFile());
        }
        const auto sequence = informantNames_.find(row.source, row.sourceLength);
        // The user may well have only the part of the informant that matters.
        std::vector<AlignedBlock> blocks;
        if (!sequence) {
            lacking_ = lacking_
                           ? lacking_
                           : Error({msg::notInInformant, excerpt(row.source), informant_->someNames()}, placeOf(row));
            return blocks;
        }
        const Position length = informant_->sequences()[*sequence].length;
        if (length != row.sourceLength) {
            throw Error({msg::otherInformantAssembly, excerpt(row.source), row.sourceLength.value_or(0), length},
                        placeOf(row));
        }
        bool open = false;
        path.walk(reference.interval.begin, row.interval.begin, [&](Column column, const IntervalPair& run) {
            if (column == Column::both && !open) {
                blocks.push_back({{run, {}, 0}, {}});
            }
            open = column == Column::both || (open && run.first.length() + run.second.length() <= longestGapInBlock);
            if (open) {
                blocks.back().path.append(column, std::max(run.first.length(), run.second.length()));
                blocks.back().span = {blocks.back().span.first.joinedWith(run.first),
                                      blocks.back().span.second.joinedWith(run.second)};
            }
        });
        for (AlignedBlock& block : blocks) {
            file_.job().throwIfCancelled();
            block.informantBases = informant_->fetchAlong({*sequence, block.span.second}, row.strand);
        }
        return blocks;
    }

    const DnaSource& target_;
    const DnaSource* informant_;
    const InputFile& file_;
    bool hasSpecies_;
    NameMatcher targetNames_;
    NameMatcher informantNames_;
    std::optional<std::string> targetSpecies_;
    std::ptrdiff_t targetRow_ = 0;
    std::optional<Error> miss_;
    std::optional<Error> lacking_;
    std::vector<GenomeAlignment> alignments_;
};

} // namespace

std::vector<GenomeAlignment> readAlignments(const std::filesystem::path& path, const DnaSource& target,
                                            const DnaSource* informant, const Job& job) {
    InputFile file(path, job);
    const auto syntax = kindOf(file) == FileKind::alignment ? alignmentSyntaxOf(file.preview()) : std::nullopt;
    if (!syntax) {
        throw Error({msg::notAlignment, excerpt(file.preview())}, FilePlace{path.string(), 1});
    }
    Importer importer(target, informant, file, syntax == AlignmentSyntax::maf);
    const auto add = [&](AlignmentRecord record) { importer.add(std::move(record)); };
    if (syntax == AlignmentSyntax::maf) {
        for (const std::string& name : readMaf(file, add)) {
            importer.of(name);
        }
    } else {
        constexpr std::array readers{readAxt, readChain, readPaf};
        readers[static_cast<std::size_t>(*syntax) - 1](file, add);
    }
    return importer.finish();
}

void writeMaf(std::ostream& out, const DnaSource& target, std::span<const GenomeAlignment* const> alignments,
              const Provenance& provenance) {
    out << "##maf version=1\n";
    provenance.writeComment(out);
    for (const GenomeAlignment* alignment : alignments) {
        if (alignment->chains.empty()) {
            out << mafInformantComment << alignment->informant << '\n';
        }
        for (const Chain& chain : alignment->chains) {
            const SequenceInfo& sequence = target.sequences()[chain.targetSequence];
            for (const AlignedBlock& block : chain.blocks) {
                if (block.span.second.end > chain.informantSequence.length) {
                    throw Error({msg::lengthsNeeded, alignment->informant});
                }
                const std::string bases = target.fetch({chain.targetSequence, block.span.first});
                std::string top;
                std::string bottom;
                block.path.walk(0, 0, [&](Column, IntervalPair run) {
                    top += slice(bases, run.first);
                    bottom += slice(block.informantBases, run.second);
                    top.resize(std::max(top.size(), bottom.size()), '-');
                    bottom.resize(top.size(), '-');
                });
                out << fmt::format("\na score={}\ns target.{} {} {} + {} {}\ns {}.{} {} {} {} {} {}\n", block.score,
                                   sequence.name, block.span.first.begin, block.span.first.length(), sequence.length,
                                   top, alignment->informant, chain.informantSequence.name, block.span.second.begin,
                                   block.span.second.length(), symbolOf(chain.strand), chain.informantSequence.length,
                                   bottom);
            }
        }
    }
    out << '\n';
}

} // namespace spliceglass
