#include "app/commands/shared_options.hpp"

#include "app/downloads/uniprot_download.hpp"
#include "core/events/database_cache.hpp"

#include <QCoreApplication>

namespace spliceglass::commands {

void DatabaseOption::declare(Options& options) {
    options.inputs(
        "--db", paths_,
        "Isoforms: FASTA, UniProt text, XML or JSON, a table of id, gene and species, or annotation with its genome",
        Need::optional);
    options.list("--uniprot", terms_, "TERM,...",
                 "Download these accessions, gene names or taxa from UniProt, or take them from the cache");
    options.flag("--refresh", refresh_, "Download again what is in the cache");
    options.count("--genetic-code", code_, "NCBI's number, for annotation that declares none (default: 1)");
}

IsoformDatabase DatabaseOption::load(const Job& job) const {
    return readIsoformDatabase(fetched(job), job, {storage::cacheFolder(), code_});
}

events::IndexedDatabase DatabaseOption::open(const Job& job) const {
    return events::openDatabase(fetched(job), job, {storage::cacheFolder(), code_});
}

std::vector<Path> DatabaseOption::fetched(const Job& job) const {
    if (!isGiven()) {
        throw UsageError("--db or --uniprot is required");
    }
    std::vector<Path> paths = paths_;
    if (!terms_.empty()) {
        std::string name = "spliceglass";
        std::array<char*, 2> arguments{name.data(), nullptr};
        int count = 1;
        const auto application = QCoreApplication::instance() == nullptr
                                     ? std::make_unique<QCoreApplication>(count, arguments.data())
                                     : nullptr;
        for (const std::string& term : terms_) {
            paths.push_back(downloads::fetchFromUniProt(QString::fromStdString(term), {.refresh = refresh_}, job));
        }
    }
    return paths;
}

void PredictionOption::declare(Options& options) {
    options.input("--target", target, "The DNA to predict genes in, in FASTA or 2bit");
    informants.declare(options);
    options.inputs("--junctions", junctions, "RNA-seq junctions: STAR's SJ.out.tab, or BED", Need::optional);
    options.text("--region", region, "NAME[:FIRST-LAST]", "Report only transcripts that overlap this");
    options.input("--model", model, "A model from 'genes train', in place of the shipped one for human");
}

void PredictionOption::declareMethod(Options& options, const std::string& usual) {
    std::vector<std::string> names(genes::methods.size());
    std::ranges::transform(genes::methods, names.begin(), [](genes::Method one) { return nameOf(one); });
    options.choice("--method", methodName, names, "How the informants are combined (default: " + usual + ")");
}

genes::GenomeFiles PredictionOption::files() const {
    genes::GenomeFiles all = informants.with(target);
    all.junctions = junctions;
    return all;
}

void AnnotationFormatOption::declare(Options& options) {
    options.output("The format follows the extension: .gtf, .gff3, .bed, .faa for proteins, .fna for coding sequences",
                   Need::required);
    options.choice("--format", name_, {"gtf", "gff3", "bed", "faa", "fna"},
                   "In place of the extension (default without either: gtf)");
}

AnnotationFormat AnnotationFormatOption::valueFor(const Options& options) const {
    return annotationFormatOf(name_.empty() ? options.outputPath() : Path("out." + name_))
        .value_or(AnnotationFormat::gtf);
}

} // namespace spliceglass::commands
