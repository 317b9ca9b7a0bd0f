#include "core/formats/alignment_files.hpp"
#include "tests/helpers/fixtures.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// Bases 2 to 6 of the target are CCGG, and 5 to 9 of the informant's reverse strand CTAG.
std::vector<GenomeAlignment> alignmentsOf(std::string_view text, bool withInformant = true) {
    const Scratch scratch;
    const auto informant = dnaOf({{"x.1", "TTTCTAGTTTTT"}});
    return readAlignments(scratch.file("big-cat.txt", text), *dnaOf({{"chr1.v2", "AACCGGTTAC"}}),
                          withInformant ? informant.get() : nullptr, {});
}

} // namespace

class AlignmentFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameBlock_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("MAF") << QByteArray("##maf\na score=1\ns hg.chr1.v2 2 4 + 10 CC-GG\ns big-cat.x.1 5 4 - 12 "
                                           "CTAG-\ni big-cat.x.1 N 0 C 0\nq big-cat.x.1 9999-\ne dog.y 1 2 + 9 I\n");
        QTest::newRow("MAF, target second and reversed")
            << QByteArray("a\ns big-cat.x.1 3 4 + 12 .CTAG\ns hg.1.v2 4 4 - 10 CC-GG\n");
        QTest::newRow("MAF without species")
            << QByteArray("a score=1\ns chr1.v2 2 4 + 10 CC-GG\ns x.1 5 4 - 12 CTAG-\n");
        QTest::newRow("axt") << QByteArray("# note\n0 chr1.v2 3 6 x.1 6 9 - 99\nCC-GG\nCTAG-\n\n");
        QTest::newRow("PAF with cs") << QByteArray("x.1\t12\t3\t7\t-\tchr1.v2\t10\t2\t6\t2\t5\t60\tcs:Z::1*ct+a=G-g\n");
    }
    void everyFormatGivesTheSameBlock() {
        const QFETCH(QByteArray, text);
        const std::vector<GenomeAlignment> alignments = alignmentsOf(text.toStdString());
        QCOMPARE(alignments.size(), 1U);
        QCOMPARE(alignments[0].informant, "big-cat");
        const Chain& chain = alignments[0].chains.at(0);
        QCOMPARE(chain.informantSequence.name, "x.1");
        QCOMPARE(chain.informantSequence.length, 12);
        QVERIFY(chain.strand == Strand::reverse);
        QCOMPARE(chain.blocks[0].span.first, (Interval{2, 6}));
        QCOMPARE(chain.blocks[0].span.second, (Interval{5, 9}));
        QCOMPARE(chain.blocks[0].informantBases, "CTAG");
        QVERIFY((chain.blocks[0].path.runs() ==
                 std::vector<ColumnRun>{
                     {Column::both, 2}, {Column::secondOnly, 1}, {Column::both, 1}, {Column::firstOnly, 1}}));
    }

    void chainsAndCigarsTakeTheirBasesFromTheInformantWhicheverSideItIs() {
        for (const char* text : {"chain 9 chr1.v2 10 + 2 5 x.1 12 - 5 9 1\n2 0 1\n1\n",
                                 "chain 9 x.1 12 + 3 7 chr1.v2 10 - 5 8 1\n1\t1\t0\n2\n\n",
                                 "x.1\t12\t3\t7\t-\tchr1.v2\t10\t2\t5\t2\t4\t60\tcg:Z:1=1X1I1M\n",
                                 "chr1.v2\t10\t2\t5\t-\tx.1\t12\t3\t7\t2\t4\t60\tcg:Z:1M1D2M\n"}) {
            const Chain chain = alignmentsOf(text).at(0).chains.at(0);
            QVERIFY(chain.strand == Strand::reverse);
            QCOMPARE(chain.blocks[0].span.first, (Interval{2, 5}));
            QCOMPARE(chain.blocks[0].span.second, (Interval{5, 9}));
            QCOMPARE(chain.blocks[0].informantBases, "CTAG");
            QVERIFY((chain.blocks[0].path.runs() ==
                     std::vector<ColumnRun>{{Column::both, 2}, {Column::secondOnly, 1}, {Column::both, 1}}));
            QCOMPARE(errorOf([&] { alignmentsOf(text, false); }), "informant_dna_needed@0");
        }
    }

    void anAlignmentForAnotherAssemblyOrCutShortIsAnError() {
        const auto error = [](const std::string& text) { return errorOf([&] { alignmentsOf(text); }); };
        const auto maf = [&](std::string_view targetRow) {
            return error(fmt::format("a\ns {}\ns mm.y 0 2 + 9 AA\n", targetRow));
        };
        QCOMPARE(maf("hg.chr1.v2 0 2 + 10 AA"), "no error");
        QCOMPARE(maf("hg.chr1.v2 0 2 + 11 AA"), "other_assembly_length@2");
        QCOMPARE(maf("hg.chr1.v2 0 2 + 10 AT"), "other_assembly_bases@2");
        QCOMPARE(maf("hg.chr9 0 2 + 10 AA"), "no_sequence_in_common@2");
        QCOMPARE(maf("hg.chr1.v2 0 3 + 10 AA"), "row_size@2");
        QCOMPARE(error("chain 9 chr1.v2 10 + 2 5 x.1 99 - 5 8 1\n3\n"), "other_informant_assembly@1");
        QCOMPARE(error("chain 9 chr1.v2 10 + 2 5 x.1 12 - 5 9 1\n2 0 1\n"), "bad_alignment_line@2");
        QCOMPARE(error("0 chr1.v2 3 6 x.1 6 9 - 99\nCCGG\n"), "row_size@2");
        QCOMPARE(error("x.1\t12\t3\t7\t-\tchr1.v2\t10\t2\t5\t2\t4\t60\n"), "paf_without_gaps@1");
        QCOMPARE(error("x.1\t12\t3\t7\t-\tchr1.v2\t10\t2\t5\t2\t4\t60\tcg:Z:2M\n"), "gaps_do_not_add_up@1");
    }
};

QTEST_GUILESS_MAIN(AlignmentFilesTest)
#include "alignment_files_test.moc"
