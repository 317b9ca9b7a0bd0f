#include "app/commands/shared_options.hpp"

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
    if (paths_.empty() && terms_.empty()) {
        throw UsageError("--db or --uniprot is required");
    }
    std::vector<Path> paths = paths_;
    if (!terms_.empty()) {
        std::string name = "spliceglass";
        std::array<char*, 2> arguments{name.data(), nullptr};
        int count = 1;
        const QCoreApplication application(count, arguments.data());
        for (const std::string& term : terms_) {
            paths.push_back(downloads::fetchFromUniProt(QString::fromStdString(term), {.refresh = refresh_}, job));
        }
    }
    return readIsoformDatabase(paths, job, {downloads::cacheFolder(), code_});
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
