#include "app/commands/shared_options.hpp"
#include "core/formats/dna_files.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass::commands {
namespace {

class GenesConvert final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"convert", "Convert an annotation to another format, or to its proteins or coding sequences",
                "genes.gff3.gz --genome genome.2bit --out proteins.faa"};
    }

    void declare(Options& options) override {
        options.input("FILE", input_, "GTF, GFF3, BED or genePred");
        options.input("--genome", genome_, "Its DNA; needed for sequences, and used to check starts and stops");
        options.count("--genetic-code", code_, "NCBI's number, where the file declares none (default: 1)");
        format_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        const AnnotationFormat format = format_.valueFor(options);
        options.write([&](std::ostream& out) {
            Annotation annotation = readAnnotation(input_, job);
            if (annotation.transcripts.empty()) {
                throw Error(msg::emptyFile, annotation.file);
            }
            setGeneticCode(annotation.transcripts, code_);
            const auto genome = genome_ ? openDna(*genome_, storage::cacheFolder(), job) : annotation.dna;
            // Between formats of annotation every transcript is kept, even on a sequence that the genome lacks.
            const bool sequences = format == AnnotationFormat::proteins || format == AnnotationFormat::cds;
            std::vector<Transcript> transcripts =
                genome ? placeOn(*genome, std::move(annotation), job, sequences ? Unplaced::drop : Unplaced::keep)
                       : std::move(annotation.transcripts);
            if (sequences) {
                inferGenes(transcripts);
            }
            std::vector<DescribedTranscript> described;
            std::ranges::transform(transcripts, std::back_inserter(described),
                                   [](const Transcript& one) { return DescribedTranscript{&one}; });
            writeAnnotation(out, format, described, genome.get(), Provenance());
        });
    }

private:
    Path input_;
    std::optional<Path> genome_;
    std::size_t code_ = 1;
    AnnotationFormatOption format_;
};

} // namespace

std::unique_ptr<Command> genesConvert() {
    return std::make_unique<GenesConvert>();
}

} // namespace spliceglass::commands
