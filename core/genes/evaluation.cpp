#include "core/genes/evaluation.hpp"

#include "core/formats/table.hpp"
#include "core/genes/splicing.hpp"
#include "core/sequence/name_matcher.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <map>
#include <ostream>
#include <set>
#include <tuple>

namespace spliceglass::genes {
namespace {

/// A transcript, or a single exon, by what is compared.
using Structure = StructureSet::Structure;
using Structures = std::set<Structure>;

Structure structureOf(const Transcript& transcript) {
    return {transcript.sequence, transcript.isReverse(), transcript.codingExons()};
}

Structures structuresOf(std::span<const Transcript> transcripts) {
    Structures structures;
    for (const Transcript& transcript : transcripts) {
        if (transcript.coding) {
            structures.insert(structureOf(transcript));
        }
    }
    return structures;
}

Structures exonsIn(const Structures& transcripts) {
    Structures exons;
    for (const auto& [sequence, reverse, parts] : transcripts) {
        for (const Interval part : parts) {
            exons.insert({sequence, reverse, {part}});
        }
    }
    return exons;
}

std::size_t countAmong(const Structures& some, const Structures& among) {
    return std::ranges::count_if(some, [&](const Structure& one) { return among.contains(one); });
}

Structures without(Structures some, const Structures& others) {
    std::erase_if(some, [&](const Structure& one) { return others.contains(one); });
    return some;
}

Accuracy compared(const Structures& real, const Structures& predicted) {
    const std::size_t common = countAmong(predicted, real);
    return {real.size(), common, predicted.size(), common};
}

std::vector<Structures> predictedGenes(std::span<const Transcript> predicted) {
    std::vector<Structures> genes;
    for (const std::vector<const Transcript*>& members : codingGenesOf(predicted)) {
        Structures& gene = genes.emplace_back();
        std::ranges::for_each(members, [&](const Transcript* member) { gene.insert(structureOf(*member)); });
    }
    return genes;
}

void requireCommonSequence(std::span<const Transcript> reference, std::span<const Transcript> predicted) {
    std::set<std::string> names;
    std::ranges::transform(reference, std::inserter(names, names.end()), &Transcript::sequence);
    if (!predicted.empty() &&
        std::ranges::none_of(predicted, [&](const Transcript& one) { return names.contains(one.sequence); })) {
        throw Error({msg::nothingToCompare, excerpt(predicted.front().sequence),
                     someOf(std::vector(names.begin(), names.end()))});
    }
}

std::array<std::pair<const char*, Accuracy>, 3> levelsOf(const Evaluation& evaluation) {
    return {{{"exon", evaluation.exons}, {"transcript", evaluation.transcripts}, {"gene", evaluation.genes}}};
}

std::string percent(double share) {
    return fmt::format("{:.1f}", 100 * share);
}

} // namespace

StructureSet::StructureSet(std::span<const Transcript> transcripts) : structures_(structuresOf(transcripts)) {}

bool StructureSet::contains(const Transcript& transcript) const {
    return structures_.contains(structureOf(transcript));
}

bool StructureSet::hasSequence(std::string_view name) const {
    const auto first = structures_.lower_bound({name, false, {}});
    return first != structures_.end() && std::get<std::string_view>(*first) == name;
}

ExonSet::ExonSet(std::span<const Transcript> transcripts) {
    for (const Transcript& transcript : transcripts) {
        std::ranges::copy(transcript.codingExons(),
                          std::back_inserter(byStrand_[{transcript.sequence, transcript.isReverse()}].distinct));
    }
    for (auto& [strand, exons] : byStrand_) {
        std::ranges::sort(exons.distinct);
        exons.distinct.erase(std::ranges::unique(exons.distinct).begin(), exons.distinct.end());
        exons.covered = merged(exons.distinct);
    }
}

ExonMatch ExonSet::matchOf(const Transcript& transcript, Interval exon) const {
    const auto found = byStrand_.find({transcript.sequence, transcript.isReverse()});
    if (found == byStrand_.end()) {
        return ExonMatch::none;
    }
    const auto& [distinct, covered] = found->second;
    if (std::ranges::binary_search(distinct, exon)) {
        return ExonMatch::exact;
    }
    const auto next = std::ranges::upper_bound(covered, exon.begin, {}, &Interval::end);
    return next != covered.end() && next->overlaps(exon) ? ExonMatch::partial : ExonMatch::none;
}

double Accuracy::sensitivity() const {
    return shareOf(found, real);
}
double Accuracy::specificity() const {
    return shareOf(right, predicted);
}
double Accuracy::f1() const {
    return shareOf(2 * sensitivity() * specificity(), sensitivity() + specificity());
}

Evaluation evaluate(const Reference& reference, std::span<const Transcript> predicted) {
    const Structures real = structuresOf(reference.complete);
    if (real.empty()) {
        throw Error(msg::noCodingReference);
    }
    requireCommonSequence(reference.complete, predicted);
    const Structures realExons = exonsIn(real);
    const Structures neutral = without(structuresOf(reference.partial), real);
    const Structures neutralExons = without(exonsIn(neutral), realExons);

    Evaluation evaluation;
    Structures claimed;
    for (const Structures& gene : predictedGenes(predicted)) {
        const Structures exons = exonsIn(gene);
        const Structures judged = without(gene, neutral);
        if (!judged.empty() && (countAmong(exons, realExons) > 0 || countAmong(exons, neutralExons) == 0)) {
            ++evaluation.genes.predicted;
            evaluation.genes.right += countAmong(judged, real) > 0 ? 1 : 0;
            claimed.insert(judged.begin(), judged.end());
        }
    }
    evaluation.exons = compared(realExons, without(exonsIn(structuresOf(predicted)), neutralExons));
    evaluation.transcripts = compared(real, claimed);

    std::map<std::tuple<std::string_view, bool, std::string_view>, Structures> realGenes;
    for (const Transcript& transcript : reference.complete) {
        if (transcript.coding) {
            realGenes[{transcript.sequence, transcript.isReverse(), transcript.geneId}].insert(structureOf(transcript));
        }
    }
    evaluation.genes.real = realGenes.size();
    for (const auto& [name, gene] : realGenes) {
        const std::size_t exact = countAmong(gene, claimed);
        evaluation.genes.found += exact > 0 ? 1 : 0;
        evaluation.alternativeGenes += gene.size() > 1 ? 1 : 0;
        evaluation.alternativeGenesFound += exact > 1 ? 1 : 0;
    }
    return evaluation;
}

void adoptSequenceNames(std::vector<Transcript>& predicted, std::span<const Transcript> reference, const Job& job) {
    DnaInMemory known;
    for (const Transcript& transcript : reference) {
        if (!known.find(transcript.sequence)) {
            known.add(transcript.sequence, "");
        }
    }
    NameMatcher names(known);
    for (Transcript& transcript : predicted) {
        if (const auto sequence = names.find(transcript.sequence, std::nullopt)) {
            transcript.sequence = known.sequences()[*sequence].name;
        }
    }
    names.noteRenamed(job);
}

void writeEvaluationTable(std::ostream& out, const Evaluation& evaluation) {
    writeTableRow(out, {"level", "sensitivity", "specificity", "f1", "reference", "found", "predicted", "right"});
    for (const auto& [level, accuracy] : levelsOf(evaluation)) {
        writeTableRow(out, {level, percent(accuracy.sensitivity()), percent(accuracy.specificity()),
                            percent(accuracy.f1()), std::to_string(accuracy.real), std::to_string(accuracy.found),
                            std::to_string(accuracy.predicted), std::to_string(accuracy.right)});
    }
    writeTableRow(out, {"alt_genes", percent(shareOf(evaluation.alternativeGenesFound, evaluation.alternativeGenes)),
                        "", "", std::to_string(evaluation.alternativeGenes),
                        std::to_string(evaluation.alternativeGenesFound), "", ""});
}

void writeEvaluationJson(std::ostream& out, const Evaluation& evaluation) {
    out << '{';
    for (const auto& [level, accuracy] : levelsOf(evaluation)) {
        out << fmt::format(R"("{}": {{"sn": {}, "sp": {}, "f1": {}}}, )", level, percent(accuracy.sensitivity()),
                           percent(accuracy.specificity()), percent(accuracy.f1()));
    }
    out << fmt::format("\"alt_genes\": [{}, {}]}}\n", evaluation.alternativeGenesFound, evaluation.alternativeGenes);
}

} // namespace spliceglass::genes
