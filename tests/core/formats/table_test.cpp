#include "core/formats/table.hpp"
#include "tests/helpers/fixtures.hpp"

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

using Cells = std::vector<std::vector<std::string>>;

Cells cellsOf(std::string_view text) {
    const Scratch scratch;
    Cells cells;
    for (const TableRow& row : readTable(scratch.file("table", text), {{"query_a", "query_b"}, {"label"}}, {})) {
        cells.push_back(row.cells);
    }
    return cells;
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spreadsheetsGiveTheSameRowsHoweverTheyAreSaved() {
        const Cells expected{{"a", "b", ""}, {"c", "d", ""}};
        for (const char* text : {"a\tb\nc\td\n", "a,b\r\n\r\nc,d", "a;b;;\n;;;\nc;d;;", "a   b\n# note\nc d",
                                 "\"a\", \"b\"\n c ,d\xC2\xA0", ",a,,b\n,c,,d",
                                 "sep=;\nMy events\n\nQuery B;note;query_a\nb;\"x;\ny\";a\nd;;c"}) {
            QCOMPARE(cellsOf(text), expected);
        }
    }

    void aHeadingInOtherWordsIsSkippedWithANote() {
        const Scratch scratch;
        std::vector<std::string> notes;
        const TableColumns columns{{"query_a", "query_b"}, {}, [](std::string_view id) { return id.size() == 1; }};
        QCOMPARE(
            readTable(scratch.file("t", "My events\nlong form,short form\na,b\n"), columns, notingInto(notes)).size(),
            1U);
        QCOMPARE(notes, std::vector<std::string>{"headings_skipped"});
    }

    void whatIsMissingIsNamed() {
        QCOMPARE(errorOf([] { cellsOf("a\tb\nc\n"); }), "missing_cell@2");
        QCOMPARE(errorOf([] { cellsOf("query_a\tother\na\tb\n"); }), "missing_column@1");
        QCOMPARE(errorOf([] { cellsOf("a\tb\n\"c\td\n"); }), "open_quote@2");
        QCOMPARE(errorOf([] { cellsOf("query_a,query_b\n"); }), "empty_file@0");
    }

    void textStaysTextAndReadsBack() {
        QCOMPARE(tableCell("=SUM(A1)"), "'=SUM(A1)");
        QCOMPARE(tableCell("-1.5"), "-1.5");
        const std::vector<std::string> row{"=1+1", "a\tb \"c\"\nd", "@基因"};
        std::ostringstream out;
        writeTableRow(out, {"query_a", "query_b", "label"});
        writeTableRow(out, row);
        QCOMPARE(cellsOf(out.str()), Cells{row});
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
