#include "core/formats/annotation.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/sequence/changes.hpp"
#include "core/sequence/dna.hpp"
#include "tests/helpers/fixtures.hpp"

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

Annotation annotationOf(std::string_view text) {
    const Scratch scratch;
    return readAnnotation(scratch.file("any.gff", text), {});
}

std::vector<Transcript> transcriptsOf(std::string_view text) {
    return annotationOf(text).transcripts;
}

std::string row(std::string_view type, int first, int last,
                std::string_view attributes = R"(gene_id "g"; transcript_id "t";)", char strand = '+',
                char phase = '0') {
    return fmt::format("s\t.\t{}\t{}\t{}\t.\t{}\t{}\t{}\n", type, first, last, strand, phase, attributes);
}

std::string written(const std::vector<Transcript>& transcripts, AnnotationFormat format,
                    const DnaSource* genome = nullptr) {
    std::vector<DescribedTranscript> described;
    std::ranges::transform(transcripts, std::back_inserter(described),
                           [](const Transcript& one) { return DescribedTranscript{&one}; });
    std::ostringstream out;
    writeAnnotation(out, format, described, genome, Provenance());
    return out.str();
}

Transcript randomTranscript(Random& random, int number) {
    Transcript transcript{fmt::format("t{}%=,é", number), fmt::format("g{}", number), number % 2 == 0 ? "Name 1" : "",
                          "s", static_cast<Strand>(random.below(2))};
    for (Position at = Position{1'000} * number;
         transcript.exons.empty() || (transcript.exons.size() < 8 && random.below(4) > 0);
         at = transcript.exons.back().end) {
        transcript.exons.push_back(Interval{0, 1 + static_cast<Position>(random.below(20))}.shifted(
            at + 1 + static_cast<Position>(random.below(30))));
    }
    transcript.coding = {transcript.span()};
    CodingRegion coding{
        {}, 0, random.below(3) > 0, random.below(3) > 0, static_cast<std::uint8_t>(1 + random.below(2))};
    coding.phase = static_cast<std::uint8_t>(coding.hasStart ? 0 : random.below(3));
    const auto skipped = static_cast<Position>(random.below(10));
    const auto length =
        static_cast<Position>(coding.phase + 6 + 3 * random.below(10) + (coding.hasStop ? 0 : random.below(3)));
    const std::vector<Interval> parts = placeOfCodingBases(transcript, {skipped, skipped + length});
    transcript.coding.reset();
    if (totalLength(parts) == length) {
        coding.span = parts.front().joinedWith(parts.back());
        transcript.coding = coding;
    }
    return transcript;
}

using Intervals = std::vector<Interval>;

} // namespace

class AnnotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStopCodonIsInsideTheCodingRegionInEveryFormat() {
        for (const std::string& text :
             {row("start_codon", 1, 3) + row("CDS", 1, 7) + row("stop_codon", 20, 21) + row("stop_codon", 7, 7),
              row("stop_codon", 20, 21) + row("stop_codon", 7, 7) + row("CDS", 1, 6) + row("exon", 1, 7),
              row("CDS", 20, 21, "Parent=t") + row("CDS", 1, 7, "Parent=t"),
              std::string("track name=\"a b\"\ns\t0\t21\tt\t0\t+\t0\t21\t0\t2\t7,2,\t0,19,\n"),
              std::string("#name\n585 t s + 0 21 0 21 2 0,19, 7,21,\n")}) {
            const std::vector<Transcript> transcripts = transcriptsOf(text);
            QCOMPARE(transcripts.size(), 1U);
            QCOMPARE(transcripts[0].codingExons(), (Intervals{{0, 7}, {19, 21}}));
            QVERIFY(transcripts[0].isComplete());
        }
        QCOMPARE(transcriptsOf(row("CDS", 1, 6) + row("stop_codon", 20, 22))[0].codingExons(),
                 (Intervals{{0, 6}, {19, 22}}));
    }

    void aPartialTranscriptIsTranslatedInItsFrameOnEitherStrand() {
        const auto genome = dnaOf({{"s", "CTGGNNNNAAATT"}});
        const auto protein = [&](const std::string& text) {
            const Transcript transcript = placeOn(*genome, annotationOf(text), {}).at(0);
            return transcript.isComplete() ? "complete" : proteinOf(transcript, *genome);
        };
        QCOMPARE(protein(row("CDS", 1, 4, "Parent=t", '+', '1') + row("CDS", 9, 11, "Parent=t")), "WK");
        QCOMPARE(protein(row("CDS", 2, 4, "Parent=t", '-') + row("CDS", 9, 13, "Parent=t", '-', '2')), "FP");
        QCOMPARE(protein("t\ts\t-\t1\t13\t1\t13\t2\t1,8,\t4,13,\t0\tg\tincmpl\tincmpl\t0,1,\n"), "FP");
    }

    void untidyGtfIsReadInFull() {
        const std::vector<Transcript> transcripts =
            transcriptsOf(row("exon", 50, 60) + row("gene", 1, 60, "g1") + row("transcript", 1, 60, "g1.t1") +
                          row("exon", 1, 9, "transcript_id t; gene_id g") +
                          replaced(row("exon", 5, 9), "s\t", "other ").replace(7, 1, " "));
        QCOMPARE(transcripts.size(), 2U);
        QCOMPARE(transcripts[1].exons, (Intervals{{0, 9}, {49, 60}}));
    }

    void tangledGff3IsReadInFull() {
        const Annotation annotation = annotationOf(
            row("exon", 1, 6, "Parent=a,b") + row("CDS", 1, 6, "ID=c;Parent=a,b") +
            row("mRNA", 1, 6, "ID=a;Parent=g%3B1") + row("mRNA", 1, 6, "ID=b;Parent=b") +
            row("gene", 1, 6, "ID=g%3B1;Name=Abc") + row("match_part", 1, 6, "Parent=m") + "##FASTA\n>s\nATGTAA\n");
        QCOMPARE(annotation.transcripts.size(), 2U);
        QCOMPARE(annotation.transcripts[0].geneId, "g;1");
        QCOMPARE(annotation.transcripts[0].geneName, "Abc");
        QCOMPARE(proteinOf(annotation.transcripts[1], *annotation.dna), "M*");
    }

    void badRowsNameTheirLine() {
        QCOMPARE(errorOf([] { transcriptsOf(row("CDS", 1, 6) + row("CDS", 9, 7)); }), "bad_coordinates@2");
        QCOMPARE(errorOf([] { transcriptsOf(row("CDS", 1, 6) + "s\t.\tCDS\t1"); }), "not_gtf@2");
        QCOMPARE(errorOf([] { transcriptsOf("s\t0\t21\tt\t0\t+\t0\t21\t0\t2\t7,2,\t0,\n"); }), "wrong_exon_count@1");
        QCOMPARE(errorOf([] { transcriptsOf("s\t0\t21\tt\t0\t+\t0\t21\t0\t1\t21,\t0,\ns\t0\t21\tu\t0"); }),
                 "too_few_fields@2");
        QCOMPARE(errorOf([] { transcriptsOf("# note\nhello\n"); }), "not_annotation@2");
    }

    void sequenceNamesMatchAcrossSpellingsWhenLengthsAgree() {
        const auto genome = dnaOf({{"chr1", "ATGTAA"}, {"chrM", "ATGTAA"}});
        std::vector<std::string> notes;
        const auto placed = [&](const std::string& name, int length) {
            const std::string text =
                fmt::format("##sequence-region {0} 1 {1}\n{0}\t.\tCDS\t1\t6\t.\t+\t0\tID=c\n", name, length);
            return errorOf([&] { std::ignore = placeOn(*genome, annotationOf(text), notingInto(notes)); });
        };
        QCOMPARE(placed("1", 6), "no error");
        QCOMPARE(notes, std::vector<std::string>{"renamed_sequences"});
        QCOMPARE(placed("Chr1", 6), "no error");
        QCOMPARE(placed("MT", 6), "no error");
        QCOMPARE(placed("MT", 8), "no_sequence_in_common@0");
        QCOMPARE(placed("2", 6), "no_sequence_in_common@0");
    }

    void otherGeneticCodesAreUsed() {
        const auto genome = dnaOf({{"s", "ATTTGAATAAGA"}});
        QCOMPARE(proteinOf(transcriptsOf(row("CDS", 1, 12, "ID=c;transl_table=2"))[0], *genome), "MWM*");
        std::vector<Transcript> undeclared = transcriptsOf(row("CDS", 1, 12, "ID=c"));
        QCOMPARE(proteinOf(undeclared[0], *genome), "I*IR");
        setGeneticCode(undeclared, 5);
        QCOMPARE(proteinOf(undeclared[0], *genome), "MWMS");
        QCOMPARE(errorOf([&] { setGeneticCode(undeclared, 7); }), "unknown_genetic_code@0");
    }

    /// The two exclusive exons differ in one residue, so only coordinates can tell where the change ends.
    void isoformsOfAnAnnotationTakeTheirChangesFromItsExonsOnEitherStrand() {
        const std::string forward = "ATGAAAC"
                                    "GTAG"
                                    "TGGATGAATTTC"
                                    "GTAG"
                                    "TGGATTGGTTTC"
                                    "GTAG"
                                    "TGTGGTAA";
        const Scratch scratch;
        for (const bool reverse : {false, true}) {
            std::string gff;
            for (const auto& [id, middle] : {std::pair("a", Interval{11, 23}), {"b", {27, 39}}}) {
                for (const Interval exon : {Interval{0, 7}, middle, Interval{43, 51}}) {
                    const Interval place = reverse ? exon.mirrored(51) : exon;
                    gff += row("CDS", static_cast<int>(place.begin + 1), static_cast<int>(place.end),
                               std::string("Parent=") + id, reverse ? '-' : '+');
                }
            }
            const IsoformDatabase database =
                readIsoformDatabase({{scratch.file("genome", ">s\n" + (reverse ? reverseComplement(forward) : forward)),
                                      scratch.file("worm.gff", gff)}},
                                    {});
            QCOMPARE(database.genes().size(), 1U);
            QCOMPARE(database.genes()[0].species, "worm");
            const Isoform& a = database[database.find("a")];
            QCOMPARE(a.residues, "MKLDEFLW");
            QCOMPARE(labelOf(changesBetween(a, database[database.find("b")]).at(0)), "3-7>3-7");
        }
    }

    void geneIdsThatRestartOnEachSequenceAreDifferentGenes() {
        const Scratch scratch;
        const std::string gtf = row("CDS", 1, 9) + replaced(row("CDS", 1, 9), "s\t", "z\t");
        const IsoformDatabase database = readIsoformDatabase(
            {{scratch.file("a.gtf", gtf), scratch.file("g.fa", ">s\nATGAAATAACCCCCCCCCCCCCC\n>z\nATGTGGTAA\n")}}, {});
        QCOMPARE(database.genes().size(), 2U);
        QCOMPARE(transcriptsOf(written(transcriptsOf(gtf), AnnotationFormat::gff3)).at(1).geneId, "g_2");
    }

    void writingAndReadingBackChangesNothing() {
        Random random(1);
        std::vector<Transcript> transcripts;
        std::generate_n(std::back_inserter(transcripts), 500,
                        [&] { return randomTranscript(random, static_cast<int>(transcripts.size())); });
        QVERIFY(std::ranges::count_if(transcripts, &Transcript::isComplete) > 50);
        QVERIFY(transcriptsOf(written(transcripts, AnnotationFormat::gtf)) == transcripts);
        QVERIFY(transcriptsOf(written(transcripts, AnnotationFormat::gff3)) == transcripts);
        // BED has no genes, phases or genetic codes, but what it has stays.
        const std::string bed = written(transcripts, AnnotationFormat::bed);
        QCOMPARE(written(transcriptsOf(bed), AnnotationFormat::bed), bed);
        const std::vector<Transcript> fromBed = transcriptsOf(bed);
        for (std::size_t index = 0; index < transcripts.size(); ++index) {
            QCOMPARE(fromBed[index].exons, transcripts[index].exons);
            QVERIFY(!transcripts[index].isComplete() ||
                    fromBed[index].codingExons() == transcripts[index].codingExons());
        }
    }
};

QTEST_GUILESS_MAIN(AnnotationTest)
#include "annotation_test.moc"
