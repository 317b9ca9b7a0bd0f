#include "core/formats/alignment_records.hpp"
#include "core/formats/annotation.hpp"
#include "core/formats/dna_files.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/formats/table.hpp"
#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"

#include <set>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

fs::path sample(const std::string& name) {
    return sharedFile("formats/genome/" + name);
}

/// Genes, transcripts, coding transcripts and distinct coding chains.
std::array<std::size_t, 4> countsOf(const std::vector<Transcript>& transcripts) {
    std::set<std::string> genes;
    std::set<std::tuple<std::string, bool, std::vector<Interval>>> chains;
    std::size_t coding = 0;
    for (const Transcript& transcript : transcripts) {
        genes.insert(transcript.geneId);
        if (transcript.coding) {
            ++coding;
            chains.emplace(transcript.sequence, transcript.isReverse(), transcript.codingExons());
        }
    }
    genes.erase("");
    return {genes.size(), transcripts.size(), coding, chains.size()};
}

std::size_t recordsIn(const fs::path& path) {
    InputFile file(path, {});
    const std::optional<AlignmentSyntax> syntax = alignmentSyntaxOf(file.preview());
    if (!syntax) {
        return openDna(path, {}, {})->sequences().size();
    }
    std::size_t records = 0;
    const auto count = [&](const AlignmentRecord&) { ++records; };
    if (syntax == AlignmentSyntax::maf) {
        readMaf(file, count);
    } else {
        std::array{readAxt, readChain, readPaf}[static_cast<std::size_t>(*syntax) - 1](file, count);
    }
    return records;
}

} // namespace

class RealSamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!fs::exists(sample("expected.tsv"))) {
            QSKIP("the shared data is absent");
        }
    }

    void everySampleGivesItsCounts_data() {
        QTest::addColumn<std::vector<std::string>>("cells");
        for (const TableRow& row :
             readTable(sample("expected.tsv"),
                       {{"file", "format"},
                        {"genes", "transcripts", "coding_transcripts", "distinct_coding_chains", "records"}},
                       {})) {
            QTest::newRow(row.cells[0].c_str()) << row.cells;
        }
    }
    void everySampleGivesItsCounts() {
        const QFETCH(std::vector<std::string>, cells);
        if (!cells[6].empty()) {
            QCOMPARE(std::to_string(recordsIn(sample(cells[0]))), cells[6]);
            return;
        }
        const std::vector<Transcript> transcripts = readAnnotation(sample(cells[0]), {}).transcripts;
        const std::array<std::size_t, 4> counts = countsOf(transcripts);
        for (std::size_t index = 0; index < counts.size(); ++index) {
            QCOMPARE(cells[2 + index].empty() ? "" : std::to_string(counts[index]), cells[2 + index]);
        }
        std::vector<DescribedTranscript> described;
        std::ranges::transform(transcripts, std::back_inserter(described),
                               [](const Transcript& one) { return DescribedTranscript{&one}; });
        for (const AnnotationFormat format : {AnnotationFormat::gtf, AnnotationFormat::gff3}) {
            std::ostringstream out;
            writeAnnotation(out, format, described, nullptr, Provenance());
            const Scratch scratch;
            const std::vector<Transcript> back = readAnnotation(scratch.file("back", out.str()), {}).transcripts;
            QVERIFY(std::ranges::equal(transcripts, back, [](const Transcript& one, const Transcript& other) {
                return one.id == other.id && one.exons == other.exons && one.coding == other.coding;
            }));
        }
    }

    void twoBitFilesEqualTheirFasta() {
        const auto fasta = openDna(sample("sequence.fa"), {}, {});
        for (const char* name : {"sequence.littleendian.2bit", "sequence.bigendian.2bit", "sequence.long.2bit"}) {
            const auto packed = openDna(sample(name), {}, {});
            for (const Locus whole : packed->everything()) {
                QCOMPARE(packed->fetch(whole), fasta->fetch(whole));
            }
        }
    }

    void everyProteinSampleLoadsWithItsSpecies() {
        for (const fs::directory_entry& entry : fs::directory_iterator(sharedFile("formats/protein"))) {
            const IsoformDatabase database = readIsoformDatabase({{entry.path()}}, {});
            QVERIFY2(
                std::ranges::all_of(database.genes(), [](const Gene& gene) { return words(gene.species).size() >= 2; }),
                entry.path().c_str());
        }
        QCOMPARE(
            readIsoformDatabase({{sharedFile("formats/protein/ensembl_pep_MEF2_TCF_human.fasta")}}, {}).genes().size(),
            6U);
        QCOMPARE(
            readIsoformDatabase({{sharedFile("formats/protein/ncbi_datasets_FOXM1_human.faa")}}, {}).genes().size(),
            1U);
    }
};

QTEST_GUILESS_MAIN(RealSamplesTest)
#include "real_samples_test.moc"
