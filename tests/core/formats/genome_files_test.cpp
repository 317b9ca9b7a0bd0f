#include "core/formats/gtf.hpp"
#include "core/formats/locus_text.hpp"
#include "core/formats/maf.hpp"
#include "core/genes/evidence.hpp"
#include "tests/helpers/fixtures.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::vector<Transcript> transcriptsOf(std::string_view text) {
    const Scratch scratch;
    return readGtf(scratch.file("genes.gtf", text), {});
}

std::string row(std::string_view type, int first, int last, char strand = '+', char phase = '0') {
    return fmt::format("s\t.\t{}\t{}\t{}\t.\t{}\t{}\tgene_id \"g\"; transcript_id \"t\";\n", type, first, last, strand,
                       phase);
}

std::vector<GenomeAlignment> alignmentsOf(std::string_view text) {
    const Scratch scratch;
    return readMaf(scratch.file("pair.maf", text), *dnaOf({{"chr1.v2", "AACCGGTTAC"}}), {});
}

std::string lettersOf(std::string_view fasta) {
    const Scratch scratch;
    const auto dna = genes::openDna(scratch.file("dna", fasta), {});
    return dna->fetch(dna->whole(0));
}

} // namespace

class GenomeFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dnaKeepsItsMaskUnlessAllIsLowerCase() {
        QCOMPARE(lettersOf(">s x\nACgt\r\n\r\nRnU"), "ACgtRnT");
        QCOMPARE(lettersOf(">s\nacgtNN"), "ACGTNN");
        QCOMPARE(errorOf([] { lettersOf(">s\nMKLVEF\n"); }), "not_a_base@2");
        QCOMPARE(errorOf([] { lettersOf(">s\nAC\n>s\nGT\n"); }), "sequence_named_twice@3");
    }

    void theStopCodonIsInsideTheCodingRegionWhereverItLies() {
        const std::string start = row("start_codon", 1, 3);
        QCOMPARE(transcriptsOf(start + row("CDS", 1, 6) + row("stop_codon", 7, 9))[0].codingExons(),
                 (std::vector<Interval>{{0, 9}}));
        QCOMPARE(transcriptsOf(start + row("CDS", 1, 9) + row("stop_codon", 7, 9))[0].codingExons(),
                 (std::vector<Interval>{{0, 9}}));
        QCOMPARE(transcriptsOf(row("stop_codon", 20, 21) + row("stop_codon", 7, 7) + row("CDS", 1, 6))[0].codingExons(),
                 (std::vector<Interval>{{0, 7}, {19, 21}}));
    }

    void aPartialTranscriptIsTranslatedInItsFrameOnEitherStrand() {
        const auto genome = dnaOf({{"s", "CTGGNNNNAAATT"}});
        const Transcript forward = transcriptsOf(row("CDS", 1, 4, '+', '1') + row("CDS", 9, 11))[0];
        QVERIFY(!forward.isComplete());
        QCOMPARE(proteinOf(forward, *genome), "WK");
        QCOMPARE(proteinOf(transcriptsOf(row("CDS", 2, 4, '-') + row("CDS", 9, 13, '-', '2'))[0], *genome), "FP");
    }

    void badRowsNameTheirLine() {
        QCOMPARE(errorOf([] { transcriptsOf(row("CDS", 1, 6) + row("CDS", 9, 7)); }), "bad_coordinates@2");
        QCOMPARE(errorOf([] { transcriptsOf(row("CDS", 1, 6, 'x')); }), "bad_strand@1");
        QCOMPARE(errorOf([] { transcriptsOf("# note\ns\t.\tCDS\t1"); }), "not_gtf@2");
    }

    void mafRowsOnEitherStrandGiveTheSameBlock() {
        for (const char* rows : {"s hg.chr1.v2 2 4 + 10 CC-GG\ns big-cat.x.1 5 4 + 20 CTAG-\ni big-cat.x.1 N 0 C 0\n",
                                 "s big-cat.x.1 11 4 - 20 -CTAG\ns hg.chr1.v2 4 4 - 10 CC-GG\n"}) {
            const std::vector<GenomeAlignment> alignments = alignmentsOf(std::string("##maf\na score=1\n") + rows);
            QCOMPARE(alignments.size(), 1U);
            QCOMPARE(alignments[0].informant, "big-cat");
            const Chain& chain = alignments[0].chains.at(0);
            QCOMPARE(chain.informantSequence.name, "x.1");
            QVERIFY(chain.strand == Strand::forward);
            QCOMPARE(chain.blocks[0].span.first, (Interval{2, 6}));
            QCOMPARE(chain.blocks[0].span.second, (Interval{5, 9}));
            QCOMPARE(chain.blocks[0].informantBases, "CTAG");
        }
    }

    void anAlignmentForAnotherTargetIsAnError() {
        const auto error = [](std::string_view targetRow) {
            return errorOf([&] { alignmentsOf(fmt::format("a\ns {}\ns mm.y 0 2 + 9 AA\n", targetRow)); });
        };
        QCOMPARE(error("hg.chr1.v2 0 2 + 10 AA"), "no error");
        QCOMPARE(error("hg.chr1.v2 0 2 + 11 AA"), "other_assembly_length@2");
        QCOMPARE(error("hg.chr1.v2 0 2 + 10 AT"), "other_assembly_bases@2");
        QCOMPARE(error("hg.chr9 0 2 + 10 AA"), "no_sequence_in_common@2");
        QCOMPARE(error("hg.chr1.v2 0 3 + 10 AA"), "maf_row_size@2");
    }

    void placesAreReadAsPeopleTypeThem() {
        const auto genome = dnaOf({{"chr1", std::string(5000, 'A')}, {"HLA:01", "ACGT"}});
        for (const char* text : {"chr1:1001-2000", " chr1: 1,001 - 2,000", "chr1:1001..2000", "chr1:1001–2000"}) {
            QCOMPARE(labelOf(parseLocus(text, *genome), *genome), "chr1:1,001-2,000");
        }
        QCOMPARE(parseLocus("HLA:01", *genome).interval, (Interval{0, 4}));
        QCOMPARE(errorOf([&] { std::ignore = parseLocus("chr1:9-1", *genome); }), "bad_locus@0");
        QCOMPARE(errorOf([&] { std::ignore = parseLocus("chr2:1-9", *genome); }), "unknown_sequence@0");
    }
};

QTEST_GUILESS_MAIN(GenomeFilesTest)
#include "genome_files_test.moc"
