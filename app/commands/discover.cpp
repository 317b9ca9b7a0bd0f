#include "app/commands/headless_qt.hpp"
#include "app/commands/result_folder.hpp"
#include "app/commands/shared_options.hpp"
#include "app/programs/primer3.hpp"
#include "core/genes/projected_transcripts.hpp"
#include "core/project/inputs.hpp"
#include "core/project/new_project.hpp"
#include "core/project/queue.hpp"
#include "core/support/catalogue.hpp"
#include "widgets/genome_figure.hpp"

namespace spliceglass::commands {
namespace {

class Discover final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"discover",
                "Predict genes, rank their splicing events by conservation, and design primers for the best",
                "--target human.fa --informant mouse=mm39.2bit dog=canFam6.2bit --db isoforms.fa --out found"};
    }

    void declare(Options& options) override {
        prediction_.declare(options);
        options.input("--reference", reference_, "An annotation, by which each event is known or novel");
        database_.declare(options);
        options.count("--top", top_,
                      "Design primers and draw figures for this many (default: 20); with a reference, for novel ones");
        folder_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        const HeadlessQt qt;
        // So that a missing Primer3 is known before the long work.
        std::ignore = programs::runPrimer3("SEQUENCE_TEMPLATE=A\n=\n", job);
        const genes::GenomeFiles files = prediction_.files();
        widgets::GenomeStudy study = widgets::openStudy(files, prediction_.region, prediction_.model, job);
        if (reference_) {
            study.setReference(*reference_, job);
        }
        const std::unique_ptr<const events::IndexedDatabase> database = database_.indexIfGiven(job);
        study.addEvidence(files, job);
        const auto scene = std::make_shared<const widgets::GenomeScene>(study, job);
        const discovery::Discovery found = discovery::discover(
            {scene->evidence(), *study.model, study.annotation(), database.get()}, job, *study.kept);
        std::vector<discovery::Candidate> best;
        std::ranges::copy_if(found.candidates, std::back_inserter(best), [&](const discovery::Candidate& one) {
            return best.size() < top_ && !one.isKnown.value_or(false);
        });
        const std::vector<discovery::Assay> assays =
            discovery::designPrimers(best, scene->target(), programs::runPrimer3, job);

        const ResultTable table = found.table();
        for (const auto& [name, format] :
             {std::pair("genes.gtf", AnnotationFormat::gtf), std::pair("proteins.faa", AnnotationFormat::proteins)}) {
            folder_.writeFile(options, name, [&, own = format](std::ostream& out) {
                genes::writePredictions(out, own, scene->prediction().genes, scene->target(), found.provenance);
            });
        }
        folder_.writeFile(options, "candidates.gtf", [&](std::ostream& out) { found.writeTranscripts(out); });
        folder_.writeFile(options, "projected.gtf", [&](std::ostream& out) {
            genes::writeProjected(out, scene->prediction().transcripts(), scene->evidence(), job);
        });
        folder_.write(options, table);
        folder_.write(options, discovery::orderSheet(assays));
        folder_.write(options, found.provenance);
        std::ranges::for_each(best, [&](const discovery::Candidate& candidate) { draw(candidate, scene, options); });
        keepProject(found, table, files, job);
        genes::noteSummary(scene->prediction(), scene->evidence(), *study.model, job);
    }

private:
    void draw(const discovery::Candidate& candidate, const widgets::Scene& scene, const Options& options) const {
        const Locus shown = scene->target().around({candidate.sequence, candidate.event.span}, 150);
        const widgets::ViewOptions view{.shrinksIntrons = true, .flipped = candidate.event.strand == Strand::reverse};
        folder_.write(options, "figures/" + safeInFileName(candidate.id()),
                      std::bind_front(widgets::genomeFigure, scene, shown, view, candidate.ownLoci()));
    }

    void keepProject(const discovery::Discovery& found, const ResultTable& table, const genes::GenomeFiles& files,
                     const Job& job) const {
        const Path path = folder_.path() / ("discovery" + std::string(projectExtension));
        if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
            job.note({msg::projectKept, path.string()});
            return;
        }
        project::GenomeRequest request{
            files.target,       files.informants, reference_.value_or(""), prediction_.model.value_or(""),
            prediction_.region, files.junctions};
        std::ranges::copy(files.alignments, std::back_inserter(request.informants));
        std::vector<project::Input> inputs = project::inputsOf(request);
        std::ranges::move(project::isoformInputs(database_.paths()), std::back_inserter(inputs));
        std::vector<project::NewItem> items;
        while (items.size() < found.candidates.size()) {
            items.push_back(project::candidateItem(found, table, items.size()));
        }
        project::createProject(path, inputs, job, [&](project::Project& made) {
            made.add(items);
            made.setSettings({{"page", "1"}, {"panel", "discoveryPanel"}});
        });
    }

    PredictionOption prediction_;
    std::optional<Path> reference_;
    DatabaseOption database_;
    std::size_t top_ = 20;
    ResultFolder folder_;
};

} // namespace

std::unique_ptr<Command> discover() {
    return std::make_unique<Discover>();
}

} // namespace spliceglass::commands
