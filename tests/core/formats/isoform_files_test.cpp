#include "core/formats/fasta.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::string exported(std::string_view text) {
    std::ostringstream out;
    writeIsoformFasta(out, databaseOf(text));
    return out.str();
}

const std::string expanded =
    ">Q00001-1 OS=Mus musculus GN=Abc\nMKLVEDFHIP\n>Q00001-2 OS=Mus musculus GN=Abc\nMWWYVEDP\n";

std::string flatFile(std::string_view products, std::string_view features) {
    return fmt::format(
        "ID   ABC_MOUSE   Reviewed;   10 AA.\nAC   Q00001; Q00002;\nGN   Name=Abc {{ECO:1}}; Synonyms=X;\n"
        "OS   Mus musculus (Mouse).\nCC   -!- ALTERNATIVE PRODUCTS:\n{}{}SQ   SEQUENCE   10 AA;\n     MKLVE "
        "DFHIP\n//\n",
        products, features);
}

const std::string products = "CC       Name=1;\nCC         IsoId=Q00001-1; Sequence=Displayed;\n"
                             "CC       Name=2;\nCC         IsoId=Q00001-2; Sequence=VSP_1,\nCC                VSP_2;\n";
const std::string currentFeatures =
    "FT   VAR_SEQ         2..3\nFT                   /note=\"KL -> WW\nFT                   Y (in isoform 2)\"\n"
    "FT                   /id=\"VSP_1\"\nFT   VAR_SEQ         7..9\n"
    "FT                   /note=\"Missing (in isoform 2)\"\nFT                   /id=\"VSP_2\"\n";
const std::string featuresOf2002 =
    "FT   VARSPLIC      2      3       KL -> WWY (IN\nFT                                ISOFORM 2).\n"
    "FT   VARSPLIC      7      9       MISSING (IN ISOFORM 2).\n";

const std::string xml = R"(<?xml version="1.0"?>
<uniprot><entry><accession>Q00001</accession><accession>Q00002</accession>
<gene><name type="primary">Abc</name></gene><organism><name type="scientific">Mus musculus</name></organism>
<comment><isoform><id>Q00001-1</id><sequence type="displayed"/></isoform>
<isoform><id>Q00001-2</id><sequence type="described" ref="VSP_1 VSP_2"/></isoform>
<isoform><id>Q00009-1</id><sequence type="external"/></isoform>
<isoform><id>Q00001-3</id><sequence type="not described"/></isoform></comment>
<feature type="splice variant" id="VSP_1"><original>KL</original><variation>WWY</variation>
<location><begin position="2"/><end position="3"/></location></feature>
<feature type="splice variant" id="VSP_2"><location><begin position="7"/><end position="9"/></location></feature>
<sequence>MKLVE
DFHIP</sequence></entry></uniprot>)";

} // namespace

class IsoformFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameIsoforms_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("FASTA") << expanded;
        QTest::newRow("untidy FASTA") << std::string(
            "\n>sp|Q00001-1|ABC_MOUSE Abc OS=Mus musculus OX=10090 GN=Abc PE=1\nmklv\n\n 5 EDFHIP*\n>Q00001-2\tGN=Abc "
            "OS=Mus musculus\nMWWY-VEDP");
        QTest::newRow("VAR_SEQ") << flatFile(products, currentFeatures);
        QTest::newRow("old VAR_SEQ") << flatFile(products, "FT   VAR_SEQ       2      3       KL -> WWY (in isoform "
                                                           "2).\nFT                                /FTId=VSP_1.\n"
                                                           "FT   VAR_SEQ       7      9       Missing (in isoform "
                                                           "2).\nFT                                /FTId=VSP_2.\n");
        QTest::newRow("VARSPLIC without isoforms") << flatFile("", featuresOf2002);
        QTest::newRow("VARSPLIC listed wrongly")
            << flatFile(replaced(replaced(products, "IsoId", "ISO_ID"), "VSP_1", "VSP_2"), featuresOf2002);
        QTest::newRow("XML") << xml;
    }
    void everyFormatGivesTheSameIsoforms() {
        const QFETCH(std::string, text);
        QCOMPARE(exported(text), expanded);
        QCOMPARE(exported(gzipped("\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"))), expanded);
    }

    void badInputNamesItsLineAndCause_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("error");
        const auto row = [](const char* error, const std::string& text) {
            QTest::newRow(error) << text << std::string(error);
        };
        const std::string flat = flatFile(products, currentFeatures);
        row("empty_file@0", "\n \n");
        row("not_isoforms@1", "hello");
        row("not_a_residue@3", ">a\nMKL\nMK?L\n");
        row("empty_record@1", ">a\n>b\nMKL\n");
        row("dna_for_protein@1", ">a\nATGGCGTACGTTAGCATGCATGACT\n");
        row("id_taken@3", ">a\nMKL\n>a\nMKV\n");
        row("protein_too_long@1", ">a\n" + std::string(100'001, 'L'));
        row("unfinished_entry@19", replaced(flat, "//\n", ""));
        row("variant_does_not_fit@11", replaced(flat, "KL ->", "KK ->"));
        row("variant_does_not_fit@15", replaced(flat, "7..9", "7..90"));
        row("unknown_variant@1", replaced(flat, "\"VSP_2", "\"VSP_3"));
        row("wrong_entry_length@1", replaced(flat, "DFHIP", "DFHI"));
        row("unfinished_xml@12", replaced(xml, "</uniprot>", ""));
        row("bad_xml@3", replaced(xml, "</gene>", "</gen>"));
        row("not_uni_prot_xml@1", "<html></html>");
    }
    void badInputNamesItsLineAndCause() {
        const QFETCH(std::string, text);
        QTEST(errorOf([&] { std::ignore = databaseOf(text); }), "error");
    }

    void whatIsLeftOutIsNoted() {
        std::vector<std::string> notes;
        std::ignore = databaseOf(xml, notingInto(notes));
        QCOMPARE(databaseOf(">a\nMKL\n>b\nMKV\n", notingInto(notes)).genes().size(), 2U);
        QCOMPARE(notes,
                 (std::vector<std::string>{"external_isoforms", "undescribed_isoforms", "records_without_gene"}));
    }

    void identicalProteinsOfOneGeneAreOneIsoform() {
        const IsoformDatabase database = databaseOf(">a GN=g\nMKUOL\n>b GN=g\nMKUOL\n>c GN=h\nMKUOL\n");
        QVERIFY(database.find("a") == database.find("b"));
        QVERIFY(database.find("a") != database.find("c"));
        QCOMPARE(database[database.find("b")].residues, "MKUOL");
    }

    void idsAreFoundAsUsersTypeThem() {
        const IsoformDatabase database =
            databaseOf(">ENSP1.4\nMA\n>ENSP2\nMC\n>AT1G01.1\nMD\n>AT1G01.2\nME\n>sp|P1-2|X_HUMAN\nMF\n");
        for (const auto& [typed, residues] : {std::pair("ENSP1", "MA"),
                                              {"ensp2.7", "MC"},
                                              {"AT1G01.2", "ME"},
                                              {"P1-2", "MF"},
                                              {"sp|P1-2|X_HUMAN", "MF"}}) {
            QCOMPARE(database[database.find(typed)].residues, residues);
        }
        QCOMPARE(errorOf([&] { std::ignore = database.find("AT1G01"); }), "ambiguous_isoform@0");
        QCOMPARE(errorOf([&] { std::ignore = database.find("AT1G01.3"); }), "unknown_isoform@0");
        const IsoformDatabase entry = databaseOf(xml);
        QCOMPARE(entry[entry.find("Q00001")].id, "Q00001-1");
    }

    void aPastedProteinMayHaveAHeaderAndNumbers() {
        QCOMPARE(parseProtein("  1 mklve dfhip\r\n 11 w*", "A").residues, "MKLVEDFHIPW");
        QCOMPARE(parseProtein(">mine note\nMKL", "A").id, "mine");
    }

    void expansionGivesUniProtsOwnSequences() {
        if (!fs::exists(sharedFile("formats"))) {
            QSKIP("the shared data is absent");
        }
        const auto load = [](const std::string& name) {
            return readIsoformDatabase({{sharedFile("formats/protein/" + name)}}, {});
        };
        for (const std::string entry : {"varseq_old_Q91ZU6_DST_mouse.txt", "uniprot_P00533_EGFR_human.xml"}) {
            const IsoformDatabase ours = load(entry);
            const IsoformDatabase official = load(std::string(before(entry, ".")) + ".isoforms.fasta");
            QCOMPARE(ours.isoforms().size(), official.isoforms().size());
            for (const Isoform& isoform : official.isoforms()) {
                QCOMPARE(ours[ours.find(isoform.id)].residues, isoform.residues);
            }
        }
    }
};

QTEST_GUILESS_MAIN(IsoformFilesTest)
#include "isoform_files_test.moc"
