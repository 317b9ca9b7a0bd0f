#include "app/commands/headless_qt.hpp"
#include "app/commands/result_folder.hpp"
#include "app/commands/shared_options.hpp"
#include "widgets/conservation_figures.hpp"

#include <numeric>

namespace spliceglass::commands {
namespace {

class Conserve final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"conserve", "Say which of a list of spliced exons other species have",
                "--exons SE.MATS.JC.txt --annotation human.gtf --target human.2bit --informant mouse=mm39.2bit --db "
                "mouse.pep.fa --out conserved"};
    }

    void declare(Options& options) override {
        options.input("--exons", exons_, "A table of rMATS or vast-tools, SUPPA's event ids, or a BED of exons");
        options.input("--annotation", annotation_, "The transcripts of the target");
        options.input("--target", target_, "The genome that the exons lie on, in FASTA or 2bit");
        informants_.declare(options);
        database_.declare(options);
        folder_.declare(options);
    }

    void run(const Options& options, const Job& job) override {
        if (informants_.empty() && !database_.isGiven()) {
            throw UsageError("give the other species with --informant, --alignment or --db");
        }
        ExonList list = readExonList(exons_, job);
        genes::GenomeFiles files = informants_.with(target_);
        files.keepsDna = true;
        genes::Evidence evidence = genes::openTarget(files, "", job);
        const DnaSource& target = *evidence.target;
        const std::vector<Transcript> annotation = readGenes(annotation_, target, job);
        std::vector<discovery::ListedForms> forms = discovery::formsOf(list, annotation, target, job);
        const std::unique_ptr<const events::IndexedDatabase> database = database_.indexIfGiven(job);
        evidence.parts = discovery::lociOf(forms, target);
        genes::addEvidence(evidence, files, job);
        const auto conservation = std::make_shared<const discovery::Conservation>(
            discovery::conservationOf(std::move(list), std::move(forms), evidence, annotation, database.get(), job));

        folder_.write(options, conservation->table(target));
        folder_.write(options, Provenance());
        const HeadlessQt qt;
        std::vector<std::size_t> events(conservation->forms.size());
        std::iota(events.begin(), events.end(), 0);
        folder_.write(options, "heat_map", std::bind_front(widgets::heatMapFigure, conservation, events));
        folder_.write(options, "bars", std::bind_front(widgets::chartFigure, widgets::conservationBars(conservation)));
    }

private:
    Path exons_;
    Path annotation_;
    Path target_;
    InformantOptions informants_;
    DatabaseOption database_;
    ResultFolder folder_;
};

} // namespace

std::unique_ptr<Command> conserve() {
    return std::make_unique<Conserve>();
}

} // namespace spliceglass::commands
