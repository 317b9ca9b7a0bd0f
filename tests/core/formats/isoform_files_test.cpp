#include "core/formats/fasta.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/sequence/changes.hpp"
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

const std::string json =
    R"({"primaryAccession": "Q00001", "organism": {"scientificName": "Mus musculus"}, "genes": [{"geneName": {"value": "Abc"}}],
"comments": [{"commentType": "ALTERNATIVE PRODUCTS", "isoforms": [
{"name": {"value": "1"}, "isoformIds": ["Q00001-1"], "isoformSequenceStatus": "Displayed"},
{"name": {"value": "2"}, "isoformIds": ["Q00001-2"], "sequenceIds": ["VSP_1", "VSP_2"], "isoformSequenceStatus": "Described"}]}],
"features": [{"type": "Alternative sequence", "featureId": "VSP_1", "location": {"start": {"value": 2}, "end": {"value": 3}},
"alternativeSequence": {"originalSequence": "KL", "alternativeSequences": ["WWY"]}},
{"type": "Alternative sequence", "featureId": "VSP_2", "location": {"start": {"value": 7}, "end": {"value": 9}}}],
"sequence": {"value": "MKLVEDFHIP"}})";

std::string statementsIn(std::string_view text) {
    std::ostringstream out;
    writeStatements(out, databaseOf(text));
    return std::string(after(out.str(), "\n"));
}

/// "SPECIES/GENE:ID,ID" for each gene.
std::string genesIn(std::initializer_list<std::string_view> files) {
    const Scratch scratch;
    std::vector<fs::path> paths;
    std::ranges::transform(files, std::back_inserter(paths), [&](std::string_view text) {
        return scratch.file(fmt::format("file{}", paths.size()), text);
    });
    const IsoformDatabase database = readIsoformDatabase(paths, {});
    std::string text;
    for (const Gene& gene : database.genes()) {
        text += fmt::format("{}{}/{}", text.empty() ? "" : " ", gene.species, gene.name);
        std::ranges::for_each(gene.isoforms, [&](IsoformIndex one) {
            text += (one == gene.isoforms.front() ? ":" : ",") + database[one].id;
        });
    }
    return text;
}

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
        QTest::newRow("JSON") << json;
        QTest::newRow("JSON array") << "[" + json + "]";
        QTest::newRow("JSON results") << R"({"results": [{"primaryAccession": "Q9", "entryType": "Inactive"}, )" +
                                             json + "]}";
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
        row("dna_without_annotation@1", ">a\nATGGCGTACGTTAGCATGCATGACT\n");
        row("dna_for_protein@3", ">p\nMKLEF\n>a\nATGGCGTACGTTAGCATGCATGACT\n");
        row("bad_json@8", json.substr(0, json.size() - 9));
        row("no_uni_prot_entry@0", R"({"results": []})");
        row("nested_too_deep@1", std::string(1'000, '['));
        row("id_taken@3", ">a\nMKL\n>a\nMKV\n");
        row("sequence_too_long@1", ">a\n" + std::string(200'000, 'L'));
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

    void statementsKeepTheirEvidenceAndIsoformInEveryFormat() {
        const std::string expected = "Mus musculus\tAbc\tQ00001-2\tfunction\t\t\tBinds actin\tECO:0000269|PubMed:7\n"
                                     "Mus musculus\tAbc\tQ00001-1\tdomain\t4\t8\tSH3\tECO:0000255\n"
                                     "Mus musculus\tAbc\tQ00001-2\tcitation\t\t\tA short form\tPubMed:7, DOI:10.1/x\n";
        QCOMPARE(
            statementsIn(flatFile(
                products + "CC   -!- FUNCTION: [Isoform 2]: Binds\nCC       actin. {ECO:0000269|PubMed:7}.\nRN   "
                           "[1]\nRP   SEQUENCE (ISOFORM 2).\nRX   PubMed=7; DOI=10.1/x;\nRT   \"A short form.\";\n",
                currentFeatures + "FT   DOMAIN          4..8\nFT                   /note=\"SH3\"\nFT                   "
                                  "/evidence=\"ECO:0000255\"\n")),
            expected);
        QCOMPARE(
            statementsIn(replaced(
                replaced(xml, "2</id>", "2</id><name>2</name>"), "<sequence>MKL",
                R"x(<comment type="function"><molecule>Isoform 2</molecule><text evidence="1">Binds actin.</text></comment>
<feature type="domain" description="SH3" evidence="2"><location><begin position="4"/><end position="8"/></location></feature>
<reference><citation><title>A short form.</title><dbReference type="PubMed" id="7"/><dbReference type="DOI" id="10.1/x"/></citation>
<scope>SEQUENCE (ISOFORM 2)</scope></reference><evidence key="2" type="ECO:0000255"/>
<evidence key="1" type="ECO:0000269"><source><dbReference type="PubMed" id="7"/></source></evidence><sequence>MKL)x")),
            expected);
        const std::string withComment = replaced(
            json, R"("comments": [)",
            R"("comments": [{"commentType": "FUNCTION", "molecule": "Isoform 2", "texts": [{"value": "Binds actin",
"evidences": [{"evidenceCode": "ECO:0000269", "source": "PubMed", "id": "7"}]}]},)");
        QCOMPARE(
            statementsIn(replaced(
                withComment, R"("features": [)",
                R"x("references": [{"referencePositions": ["SEQUENCE (ISOFORM 2)"], "citation": {"title": "A short form.",
"citationCrossReferences": [{"database": "PubMed", "id": "7"}, {"database": "DOI", "id": "10.1/x"}]}}],
"features": [{"type": "Domain", "description": "SH3", "location": {"start": {"value": 4}, "end": {"value": 8}},
"evidences": [{"evidenceCode": "ECO:0000255"}]},)x")),
            expected);
    }

    void eachProducersHeadersGiveGenesAndSpecies() {
        QCOMPARE(genesIn({">ENSMUSP00000000001.2 pep gene:ENSMUSG00000000009.3 "
                          "gene_symbol:Abc\nMKLEF\n>ENSMUSP00000000002 pep:known gene:ENSMUSG00000000009\nMKF\n"}),
                 "Mus musculus/Abc:ENSMUSP00000000001.2,ENSMUSP00000000002");
        QCOMPARE(genesIn({">ENSP00000000001.1|ENST00000000001.1|ENSG00000000001.1|-|-|ABC-201|ABC|5\nMKLEF\n"}),
                 "Homo sapiens/ABC:ENSP00000000001.1");
        QCOMPARE(genesIn({">NP_1.1 FOX [organism=Homo sapiens] [GeneID=5] [isoform=4]\nMKLEF\n>NP_2.1 FOX "
                          "[organism=Homo sapiens] [GeneID=6]\nMKF\n"}),
                 "Homo sapiens/FOX:NP_1.1 Homo sapiens/FOX_6:NP_2.1");
        QCOMPARE(genesIn({">gi|1|ref|NP_1.1| importin [x] isoform a precursor [Danio rerio]\nMKLEF\n>XP_2.1 PREDICTED: "
                          "importin [x] isoform X1 [Danio rerio]\nMKF\n>NP_3.1 histone H4 [Danio rerio]\nMA\n>NP_4.1 "
                          "histone H4 [Danio rerio]\nMC\n"}),
                 "Danio rerio/importin [x]:NP_1.1,XP_2.1 Danio rerio/NP_3.1:NP_3.1 Danio rerio/NP_4.1:NP_4.1");
    }

    void oneGeneInSeveralFilesIsOneGene() {
        QCOMPARE(genesIn({">ENSMUSP00000000001 pep gene:ENSMUSG00000000009\nMKLEF\n",
                          ">ENSMUSP00000000002 pep gene:ENSMUSG00000000009.4 gene_symbol:Abc\nMKF\n", xml}),
                 "Mus musculus/Abc:ENSMUSP00000000001,ENSMUSP00000000002,Q00001-1,Q00001-2");
    }

    void aTableGivesGenesToAnyFasta() {
        const std::string_view fasta = ">t1.1 whatever\nMKLEF\n>t2.1\nMKF\n";
        QCOMPARE(genesIn({fasta, "Species;ID;Gene\nNew species;t1;g\nNew species;t2.1;g\n"}),
                 "New species/g:t1.1,t2.1");
        QCOMPARE(genesIn({"t1.1\tg\ts\nt2.1\tg\ts\n", fasta}), "s/g:t1.1,t2.1");
        QCOMPARE(genesIn({fasta, "# Exported today\nid,gene,species\nt1.1,g,s\nt2.1,g,s\n"}), "s/g:t1.1,t2.1");
        QCOMPARE(errorOf([&] { genesIn({fasta, "x,g,s\n"}); }), "gene_table_unused@1");
    }

    void fragmentsGiveNoFalseEvents() {
        const std::string whole = "MSTKLVNRDEAQGHWYFCPIGYNDWQTHECKFRS";
        const auto changes = [&](const std::string& header, const std::string& part) {
            const IsoformDatabase database = databaseOf(fmt::format(">a {0}\n{1}\n>b {0}\n{2}\n", header, whole, part));
            return changesBetween(database.isoforms()[0], database.isoforms()[1]).size();
        };
        QCOMPARE(changes("GN=g", whole.substr(0, 20)), 1U);
        QCOMPARE(changes("(Fragment) GN=g", whole.substr(5, 20)), 0U);
        QCOMPARE(changes("pep gene:g", "X" + whole.substr(5, 20) + "X"), 0U);
        QCOMPARE(changes("pep gene:g", whole.substr(0, 20) + "AAA"), 1U);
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
        const std::vector<std::pair<std::string, std::vector<std::string>>> sources{
            {"varseq_old_Q91ZU6_DST_mouse.isoforms.fasta", {"varseq_old_Q91ZU6_DST_mouse.txt"}},
            {"uniprot_P00533_EGFR_human.isoforms.fasta", {"uniprot_P00533_EGFR_human.xml"}},
            {"rest_P56856_CLDN18_human.isoforms.fasta", {"rest_P56856_CLDN18_human.json"}},
            {"uniprot_human_isoforms.fasta",
             {"../../proteins/swissprot_human_isoforms.xml.gz", "uniprot_P16615_ATP2A2_human.xml",
              "varseq_new_Q63HN8_RNF213_human.txt"}}};
        std::size_t reproduced = 0;
        for (const auto& [fasta, entries] : sources) {
            std::vector<IsoformDatabase> ours;
            std::ranges::transform(entries, std::back_inserter(ours), load);
            const IsoformDatabase official = load(fasta);
            for (const Isoform& isoform : official.isoforms()) {
                const auto holder =
                    std::ranges::find_if(ours, [&](const IsoformDatabase& one) { return one.knows(isoform.id); });
                if (contains(isoform.id, "-")) {
                    QVERIFY2(holder != ours.end(), isoform.id.c_str());
                    QCOMPARE((*holder)[holder->find(isoform.id)].residues, isoform.residues);
                    ++reproduced;
                }
            }
        }
        QCOMPARE(reproduced, 54U);
    }
};

QTEST_GUILESS_MAIN(IsoformFilesTest)
#include "isoform_files_test.moc"
