#include "core/formats/maf.hpp"

#include "core/formats/file_kind.hpp"
#include "core/sequence/dna.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

#include <ostream>
#include <utility>

namespace spliceglass {
namespace {

/// Names an informant even if nothing of it aligned, so that its pass is not lost.
constexpr std::string_view informantComment = "# informant ";

struct Row {
    std::string source;
    Interval interval; ///< Along `strand`.
    Strand strand = Strand::forward;
    Position sourceLength = 0;
    std::string text;
    FilePlace place;

    [[nodiscard]] std::string bases() const {
        std::string letters = text;
        std::erase(letters, '-');
        return letters;
    }

    void flip() {
        interval = interval.mirrored(sourceLength);
        strand = strand == Strand::forward ? Strand::reverse : Strand::forward;
        text = reverseComplement(text);
    }
};

Row parseRow(std::string_view line, const InputFile& file) {
    const std::vector<std::string_view> fields = words(line);
    const auto number = [&](std::size_t index) -> Position {
        const auto value = fields.size() == 7 ? parseNumber<std::uint32_t>(fields[index]) : std::nullopt;
        if (!value || (fields[4] != "+" && fields[4] != "-")) {
            file.fail({msg::badMafRow, excerpt(line)});
        }
        return *value;
    };
    const Interval interval = Interval{0, number(3)}.shifted(number(2));
    Row row{std::string(fields[1]), interval,    fields[4] == "+" ? Strand::forward : Strand::reverse, number(5),
            std::string(fields[6]), file.place()};
    std::ranges::replace(row.text, '.', '-');
    const Position bases = std::ssize(row.text) - std::ranges::count(row.text, '-');
    if (bases != interval.length() || interval.end > row.sourceLength) {
        file.fail({msg::mafRowSize, bases, interval.length(), interval.begin, row.sourceLength});
    }
    return row;
}

class PairwiseAlignments {
public:
    PairwiseAlignments(const DnaSource& target, std::string fileStem)
        : target_(target), fileStem_(std::move(fileStem)) {}

    GenomeAlignment& of(std::string_view informant) {
        const auto found = std::ranges::find(alignments_, informant, &GenomeAlignment::informant);
        return found != alignments_.end() ? *found
                                          : alignments_.emplace_back(GenomeAlignment{std::string(informant), {}});
    }

    void addBlock(std::vector<Row> rows) {
        const auto reference = std::ranges::find_if(rows, [&](const Row& row) { return isTarget(row); });
        if (reference == rows.end()) {
            rememberMiss(rows);
            return;
        }
        if (reference->strand == Strand::reverse) {
            std::ranges::for_each(rows, &Row::flip);
        }
        const std::size_t sequence = sequenceOf(*reference).value_or(0);
        targetSpecies_ = speciesOf(*reference);
        checkBases(*reference, sequence);
        for (const Row& row : rows) {
            if (&row != &*reference && (targetSpecies_->empty() || speciesOf(row) != *targetSpecies_)) {
                addPair(*reference, sequence, row);
            }
        }
    }

    std::vector<GenomeAlignment> finish(const InputFile& file) {
        if (!targetSpecies_ && miss_) {
            throw Error(*miss_);
        }
        if (alignments_.empty()) {
            throw Error(msg::emptyFile, file.wholeFile());
        }
        return std::move(alignments_);
    }

private:
    /// Pairwise aligners write bare sequence names, which may hold dots of their own.
    [[nodiscard]] std::string speciesOf(const Row& row) const {
        return target_.find(row.source) || row.source.find('.') == std::string::npos
                   ? ""
                   : std::string(before(row.source, "."));
    }

    [[nodiscard]] std::optional<std::size_t> sequenceOf(const Row& row) const {
        const auto whole = target_.find(row.source);
        return whole ? whole : target_.find(after(row.source, "."));
    }

    [[nodiscard]] bool isTarget(const Row& row) const {
        const auto sequence = sequenceOf(row);
        return sequence && target_.sequences()[*sequence].length == row.sourceLength &&
               (!targetSpecies_ || speciesOf(row) == *targetSpecies_);
    }

    void rememberMiss(const std::vector<Row>& rows) {
        for (const Row& row : rows) {
            if (const auto sequence = sequenceOf(row);
                sequence && !(miss_ && miss_->message().is(msg::otherAssemblyLength))) {
                miss_.emplace(Message(msg::otherAssemblyLength, excerpt(row.source), row.sourceLength,
                                      target_.sequences()[*sequence].length),
                              row.place);
            } else if (!miss_) {
                miss_.emplace(Message(msg::noSequenceInCommon, excerpt(row.source), target_.someNames()), row.place);
            }
        }
    }

    void checkBases(const Row& row, std::size_t sequence) const {
        const std::string expected = target_.fetch({sequence, row.interval});
        const std::string bases = row.bases();
        const auto [written, real] = std::ranges::mismatch(bases, expected, [](char one, char other) {
            return sameBase(one, other) || baseCode(one) == base::unknown || baseCode(other) == base::unknown;
        });
        if (real != expected.end()) {
            throw Error({msg::otherAssemblyBases, excerpt(row.source),
                         row.interval.begin + (real - expected.begin()) + 1, *written, *real},
                        row.place);
        }
    }

    void addPair(const Row& reference, std::size_t sequence, const Row& row) {
        AlignedBlock block{{{reference.interval, row.interval}, {}, 0}, row.bases()};
        for (std::size_t column = 0; column < row.text.size(); ++column) {
            if (reference.text[column] != '-') {
                block.path.append(row.text[column] != '-' ? Column::both : Column::firstOnly, 1);
            } else if (row.text[column] != '-') {
                block.path.append(Column::secondOnly, 1);
            }
        }
        const bool named = !speciesOf(reference).empty() && !speciesOf(row).empty();
        const std::string name(named ? after(row.source, ".") : row.source);
        of(named ? speciesOf(row) : fileStem_)
            .chains.push_back({sequence, {name, row.sourceLength}, row.strand, {std::move(block)}});
    }

    const DnaSource& target_;
    std::string fileStem_;
    std::optional<std::string> targetSpecies_;
    std::optional<Error> miss_;
    std::vector<GenomeAlignment> alignments_;
};

} // namespace

std::vector<GenomeAlignment> readMaf(const std::filesystem::path& path, const DnaSource& target, const Job& job) {
    InputFile file(path, job);
    if (kindOf(file) != FileKind::maf) {
        throw Error({msg::notMaf, excerpt(file.preview())}, FilePlace{path.string(), 1});
    }
    PairwiseAlignments alignments(target, stemOf(path));
    std::vector<Row> rows;
    while (const auto raw = file.nextLine()) {
        const std::string_view line = trimmed(*raw);
        const std::string_view kind = line.substr(0, line.find_first_of(" \t"));
        if (kind == "a") {
            alignments.addBlock(std::exchange(rows, {}));
        } else if (kind == "s") {
            rows.push_back(parseRow(line, file));
            if (rows.back().text.size() != rows.front().text.size()) {
                file.fail({msg::mafRowWidth, rows.back().text.size(), rows.front().text.size()});
            }
        } else if (line.starts_with(informantComment) && words(line).size() == 3) {
            alignments.of(line.substr(informantComment.size()));
        } else if (kind.size() > 1 && !kind.starts_with('#') && kind != "track") {
            file.fail({msg::notMaf, excerpt(line)});
        }
    }
    alignments.addBlock(std::move(rows));
    return alignments.finish(file);
}

void writeMaf(std::ostream& out, const DnaSource& target, std::span<const GenomeAlignment* const> alignments) {
    out << "##maf version=1 program=spliceglass\n# Spliceglass " << version() << '\n';
    for (const GenomeAlignment* alignment : alignments) {
        out << informantComment << alignment->informant << '\n';
    }
    for (const GenomeAlignment* alignment : alignments) {
        for (const Chain& chain : alignment->chains) {
            const SequenceInfo& sequence = target.sequences()[chain.targetSequence];
            for (const AlignedBlock& block : chain.blocks) {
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
