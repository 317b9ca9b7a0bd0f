// libFuzzer targets, one for each parser. The name that the program is run under picks one; see tests/fuzz/run.
#include "core/formats/alignment_files.hpp"
#include "core/formats/annotation_rows.hpp"
#include "core/formats/exon_lists.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/indexed_fasta.hpp"
#include "core/formats/junction_files.hpp"
#include "core/formats/table.hpp"
#include "core/formats/translated_annotation.hpp"
#include "core/formats/two_bit.hpp"
#include "core/formats/uniprot_json.hpp"
#include "core/formats/uniprot_text.hpp"
#include "core/formats/uniprot_xml.hpp"
#include "core/formats/value_files.hpp"
#include "core/sequence/changes.hpp"
#include "core/sequence/isoform_database.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include <unistd.h>

using namespace spliceglass;
namespace fs = std::filesystem;

namespace {

/// Named and sized as in the seeds, so that their records get past the checks against the genome.
const DnaSource& genome() {
    static const auto dna = [] {
        auto made = std::make_unique<DnaInMemory>();
        made->add("chr1", std::string(60, 'N'));
        made->add("x", "ATGGCCAAAGTAAGTCAGTGGTTTTAACCCATGGCCAAAGTAAGTCAGTGGTTTTAACCC");
        return made;
    }();
    return *dna;
}

void useIsoforms(const std::function<void(const Sink<IsoformRecord>&)>& read) {
    IsoformDatabase database;
    read([&](IsoformRecord record) { database.add(std::move(record)); });
    for (const Gene& gene : database.genes()) {
        std::ignore = changesBetween(database[gene.isoforms.front()], database[gene.isoforms.back()]);
    }
}

template <auto Read>
void entries(InputFile& file) {
    IsoformsLeftOut leftOut;
    useIsoforms([&](const Sink<IsoformRecord>& sink) {
        Read(file, [&](const UniProtEntry& entry) { expandIsoforms(entry, sink, leftOut); });
    });
}

template <auto Read>
void annotation(InputFile& file) {
    Annotation read{file.wholeFile()};
    Read(file, read);
    std::vector<DescribedTranscript> described;
    std::ranges::transform(read.transcripts, std::back_inserter(described),
                           [](const Transcript& one) { return DescribedTranscript{&one}; });
    std::ostringstream out;
    for (const AnnotationFormat format : {AnnotationFormat::gtf, AnnotationFormat::gff3, AnnotationFormat::bed}) {
        writeAnnotation(out, format, described, nullptr, Provenance());
    }
    useIsoforms([&](const Sink<IsoformRecord>& sink) { translateAnnotation(read, genome(), {}, sink); });
}

/// The four formats share an importer, and each target's seed steers it into one of them.
void alignments(InputFile& file) {
    std::ostringstream out;
    for (const GenomeAlignment& alignment : readAlignments(file.place().file, genome(), &genome(), {})) {
        writeMaf(out, genome(), {{&alignment}}, Provenance());
    }
}

void fetchEnds(const std::shared_ptr<const DnaSource>& dna) {
    for (const Locus whole : dna ? dna->everything() : std::vector<Locus>()) {
        std::ignore = dna->fetch(dna->around({whole.sequence, {whole.interval.end, whole.interval.end}}, 99));
    }
}

void dnaFasta(InputFile& file) {
    const fs::path cache = file.place().file + ".cache";
    fs::remove_all(cache);
    fetchEnds(openIndexedFasta(file.place().file, cache, {}));
    fetchEnds(readDnaFasta(file));
}

using Target = void (*)(InputFile&);

Target& chosen() {
    static Target target = nullptr;
    return target;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
    const std::map<std::string, Target> targets{
        {"protein_fasta",
         [](InputFile& file) { useIsoforms([&](const Sink<IsoformRecord>& sink) { readProteinFasta(file, sink); }); }},
        {"uniprot_text", entries<readUniProtText>},
        {"uniprot_xml", entries<readUniProtXml>},
        {"uniprot_json", entries<readUniProtJson>},
        {"gtf", annotation<readGtf>},
        {"gff3", annotation<readGff3>},
        {"bed", annotation<readBed>},
        {"genepred", annotation<readGenePred>},
        {"maf", alignments},
        {"axt", alignments},
        {"chain", alignments},
        {"paf", alignments},
        {"dna_fasta", dnaFasta},
        {"junctions", [](InputFile& file) { std::ignore = readJunctions(file.place().file, genome(), {}); }},
        {"bedgraph",
         [](InputFile& file) {
             std::ignore = readValues(file.place().file, genome(), {}, {}).means(genome().whole(1), 7);
         }},
        {"exon_list", [](InputFile& file) { std::ignore = readExonList(file.place().file, {}); }},
        {"two_bit", [](InputFile& file) { fetchEnds(openTwoBit(file)); }},
        {"table", [](InputFile& file) {
             std::ignore = readTable(
                 file, {{"query_a", "query_b"}, {"label"}, [](std::string_view id) { return id.size() == 1; }});
         }}};
    chosen() = targets.at(fs::path(**argv).filename().string());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const fs::path path = fs::temp_directory_path() / fmt::format("input-{}", getpid());
    std::ofstream(path, std::ios::binary).write(bytes, static_cast<std::streamsize>(size));
    try {
        InputFile file(path, {}); // NOLINT(misc-const-correctness): the reader takes it by reference

        std::ignore = kindOf(file);
        chosen()(file);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
