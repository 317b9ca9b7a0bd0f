#include "core/align/chaining.hpp"
#include "core/align/genome_aligner.hpp"
#include "core/formats/alignment_files.hpp"
#include "core/genes/conservation.hpp"
#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/reference_aligner.hpp"

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

GenomeAlignment aligned(const DnaSource& target, const std::string& informant) {
    return GenomeAligner(target, target.everything(), {}).align("mouse", *dnaOf({{"m", informant}}), {});
}

std::string mafOf(const DnaSource& target, const GenomeAlignment& alignment) {
    std::ostringstream out;
    writeMaf(out, target, {{&alignment}}, Provenance());
    return out.str();
}

std::string lowerCase(const std::string& letters) {
    return QByteArray::fromStdString(letters).toLower().toStdString();
}

} // namespace

class GenomeAlignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConservedStretchGetsItsOptimalScoreOnEitherStrand() {
        Random random(1);
        for (int round = 0; round < 30; ++round) {
            const std::string core = randomLetters(random, bases, 600);
            const std::string target = randomLetters(random, bases, 300) + core + randomLetters(random, bases, 300);
            const std::string informant = randomLetters(random, bases, 100) + mutated(random, core, bases, 0.15, 0.01);
            const bool reverse = round % 2 == 1;
            const GenomeAlignment alignment =
                aligned(*dnaOf({{"t", target}}), reverse ? reverseComplement(informant) : informant);
            QCOMPARE(alignment.chains.size(), 1U);
            QCOMPARE(alignment.chains[0].strand == Strand::reverse, reverse);
            const AlignedBlock& block = alignment.chains[0].blocks.at(0);
            QCOMPARE(block.score, referenceLocalDnaScore(target, informant));
            QCOMPARE(block.informantBases, slice(informant, block.span.second));
        }
    }

    void theSecondStageFindsAnExonTooShortForTheFirst() {
        Random random(2);
        const std::string left = randomLetters(random, bases, 200);
        const std::string exon = randomLetters(random, bases, 22);
        const std::string right = randomLetters(random, bases, 200);
        const auto gene = [&] {
            return left + randomLetters(random, bases, 900) + exon + randomLetters(random, bases, 900) + right;
        };
        const auto target = dnaOf({{"t", gene()}});
        const GenomeAlignment alignment = aligned(*target, gene());
        QCOMPARE(alignment.chains.at(0).blocks.size(), 3U);
        QVERIFY(alignment.chains[0].blocks[1].span.first.contains(Interval{1'100, 1'122}));
        QVERIFY(aligned(*target, exon).chains.empty());
    }

    void maskedRepetitiveAndUnrelatedDnaStartNoAlignment() {
        Random random(3);
        const std::string repeat = randomLetters(random, bases, 300);
        const std::string satellite = replaced(std::string(200, 'x'), "x", "CAG");
        const auto target = dnaOf(
            {{"t", randomLetters(random, bases, 50'000) + lowerCase(repeat) + satellite + std::string(500, 'N')}});
        QVERIFY(aligned(*target, satellite + randomLetters(random, bases, 50'000) + repeat + std::string(500, 'N'))
                    .chains.empty());
    }

    void uniqueStretchesAreFoundAmidCopiesOfAnUnmaskedRepeat() {
        Random random(9);
        const std::string repeat = randomLetters(random, bases, 300);
        std::string target;
        std::string informant;
        std::vector<Interval> unique;
        for (int copy = 0; copy < 300; ++copy) {
            const std::string stretch = randomLetters(random, bases, 150);
            unique.push_back({std::ssize(target), std::ssize(target) + 150});
            target += stretch + randomLetters(random, bases, 200) + mutated(random, repeat, bases, 0.1, 0);
            informant += mutated(random, stretch, bases, 0.1, 0) + randomLetters(random, bases, 200) +
                         mutated(random, repeat, bases, 0.1, 0);
        }
        target.resize(leastCrowdedLength, 'N');
        std::size_t found = 0;
        for (const Chain& chain : aligned(*dnaOf({{"t", target}}), informant).chains) {
            for (const AlignedBlock& block : chain.blocks) {
                found += std::ranges::count_if(unique, [&](Interval one) {
                    return block.span.first.contains(one.middle()) && block.span.second.contains(one.middle());
                });
            }
        }
        QCOMPARE(found, unique.size());
    }

    void aTargetInPartsAlignsAsAWhole() {
        Random random(10);
        const std::string one = randomLetters(random, bases, 5'000);
        const std::string other = randomLetters(random, bases, 2'500);
        const auto target = dnaOf({{"a", one}, {"b", other}});
        const auto informant = dnaOf({{"m", other + one}});
        const GenomeAlignment inParts =
            GenomeAligner(*target, target->everything(), {}, 1'700).align("mouse", *informant, {});
        QCOMPARE(inParts.chains.size(), 2U);
        QCOMPARE(mafOf(*target, inParts), mafOf(*target, aligned(*target, other + one)));
    }

    void noBlockCrossesFromOneSequenceToTheNext() {
        Random random(4);
        const std::string one = randomLetters(random, bases, 400);
        const std::string other = randomLetters(random, bases, 400);
        const GenomeAlignment alignment = aligned(*dnaOf({{"a", one}, {"b", other}}), one + other);
        QCOMPARE(alignment.chains.size(), 2U);
        QCOMPARE(alignment.chains[1].targetSequence, 1U);
        QCOMPARE(alignment.chains[1].targetSpan(), (Interval{0, 400}));
    }

    void anAlignmentSurvivesMaf() {
        Random random(5);
        const std::string letters = randomLetters(random, bases, 20'000);
        const auto target = dnaOf({{"t", letters}});
        const std::string written =
            mafOf(*target, aligned(*target, reverseComplement(mutated(random, letters, bases, 0.35, 0.02))));
        const Scratch scratch;
        QVERIFY(written.size() > 20'000);
        QCOMPARE(mafOf(*target, normalised(readAlignments(scratch.file("a.maf", written), *target, nullptr, {}).at(0),
                                           *target, {})),
                 written);
    }

    void importedBlocksAreJoinedAndTrimmedIntoConservationSymbols() {
        const auto target = dnaOf({{"t", "AAAAACGTACGGTCATGCAAGTCCATGACGTTAGCAAAAA"}});
        const Scratch scratch;
        const fs::path maf = scratch.file(
            "a.maf", "a\ns h.t 0 15 + 40 AAAAACGTACGGTCA\ns m.x 0 15 + 99 TTTTTCGTACGGTCA\n\n"
                     "a\ns h.t 15 25 + 40 TGCAAGTCCATGACGTTAGCAAAAA\ns m.x 15 24 + 99 TGGAAGT-CATGACGTTAGCTTTTT\n");
        const genes::Informant informant(normalised(readAlignments(maf, *target, nullptr, {}).at(0), *target, {}),
                                         *target, target->everything(), {});
        std::string symbols;
        for (const std::uint8_t symbol : informant.conservation(target->whole(0), target->fetch(target->whole(0)))) {
            symbols += ".:|"[symbol];
        }
        QCOMPARE(symbols, ".....||||||||||||:||||:||||||||||||.....");
        QCOMPARE(informant.summary().alignedShare, 0.75);
    }
};

QTEST_GUILESS_MAIN(GenomeAlignmentTest)
#include "genome_alignment_test.moc"
