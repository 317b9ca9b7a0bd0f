#include "app/commands/headless_qt.hpp"
#include "app/commands/shared_options.hpp"
#include "core/events/hit_table.hpp"
#include "core/formats/file_kind.hpp"
#include "core/project/project.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "widgets/curation_wording.hpp"
#include "widgets/event_figures.hpp"
#include "widgets/genome_figure.hpp"
#include "widgets/project_report.hpp"

namespace spliceglass::commands {
namespace {

using widgets::FigureStyle;

/// "hit.svg" becomes "hit_7_A_B_C_D.svg". The number keeps apart ids that differ only in letters that a name cannot
/// hold.
Path numbered(const Path& path, std::size_t number, const widgets::ShownHit& hit) {
    std::string suffix = fmt::format("_{}", number);
    std::ranges::for_each(hit.alignment.rows,
                          [&](const widgets::AlignmentRow& row) { suffix += "_" + row.id.substr(0, 40); });
    return path.parent_path() / (path.stem().string() + safeInFileName(suffix) + path.extension().string());
}

class FigureCommand final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"figure", "Draw hits, a gene's changes, a genome view or a project's report, without a display",
                "--db human.xml.gz mouse.xml.gz --query P14618-1,P14618-2 --out pkm.svg"};
    }

    void declare(Options& options) override {
        database_.declare(options);
        options.isoformPair("--query", query_, "A,B", "Draw the best candidate for this event");
        options.isoformPair("--candidate", candidate_, "C,D", "With --query, draw this candidate instead");
        options.input("--queries", queries_, "Draw every accepted hit of a table of events, a file for each");
        options.input("--project", project_,
                      "Draw every pair that the curator accepted, a file for each; for .html, write the report");
        options.choice("--view", view_, {"hit", "alignment", "diagram", "votes"}, "What to draw of a hit");
        options.text("--gene", gene_, "NAME", "Draw the changes by species of this gene, or of this isoform's gene");
        options.input("--target", target_, "Predict genes in this DNA, and draw the genome view");
        informants_.declare(options);
        options.input("--reference", reference_, "An annotation to draw above the predictions");
        options.text("--region", region_, "NAME[:FIRST-LAST]", "The place to draw (default: the first sequence)");
        method_.declareMethod(options, "joint");
        options.inputs("--track", tracks_, "Annotation, bigWig, bedGraph or junctions to draw too", Need::optional);
        options.flag("--shrink-introns", genomeView_.shrinksIntrons, "Give most of the width to the exons");
        options.flag("--flip", genomeView_.flipped, "Draw the minus strand from left to right");
        options.choice("--colour", colouring_, colourings_, "What the colour of an exon shows");
        options.input("--model", model_, "An ensemble or a gene model, in place of the shipped one");
        options.count("--width", style_.millimetres, "In millimetres; 85 is one column of a journal (default: 174)");
        options.count("--font-size", style_.fontPoints, "In points (default: 7)");
        options.count("--dpi", style_.dotsPerInch, "For PNG (default: 300)");
        options.flag("--unfold", unfold_, "Show the whole alignment, and not only what is near a change");
        options.flag("--colour-residues", style_.residueColours, "Colour residues by their chemistry");
        options.text("--out", out_, "FILE", "Ends in .svg, .pdf or .png; - is SVG on standard output");
    }

    void run(const Options& options, const Job& job) override {
        checkUsage();
        style_.foldShared = !unfold_;
        const HeadlessQt qt;
        if (project_ && extensionOf(out_) == "html") {
            const auto curated = project::Project(*project_, project::Access::read).curated();
            options.write(out_, [&](std::ostream& out) { widgets::writeReport(out, *project_, curated); });
            return;
        }
        widgets::requireFigureName(nameWithFormat(out_));
        if (project_) {
            drawAccepted(project::Project(*project_, project::Access::read), options, job);
        } else if (target_) {
            drawGenome(options, job);
        } else {
            drawSearch(database_.open(job), events::loadEnsemble(std::nullopt, model_, job), options, job);
        }
        if (drawn_ == 0) {
            throw Error(msg::nothingAccepted);
        }
    }

private:
    static Path nameWithFormat(const Path& path) { return path == "-" ? Path("-.svg") : path; }

    void checkUsage() const {
        const std::array sources{!query_.empty(), queries_.has_value(), project_.has_value(), !gene_.empty(),
                                 target_.has_value()};
        if (std::ranges::count(sources, true) != 1) {
            throw UsageError("give exactly one of --query, --queries, --project, --gene and --target");
        }
        if (!candidate_.empty() && query_.empty()) {
            throw UsageError("--candidate needs --query");
        }
        if (out_.empty() || (out_ == "-" && (queries_ || project_))) {
            throw UsageError("--out must name a file");
        }
        if (style_.millimetres <
                std::max(FigureStyle::narrowest, FigureStyle::leastWidthPerPoint * style_.fontPoints) ||
            style_.millimetres > FigureStyle::widest || style_.fontPoints < FigureStyle::smallestFont ||
            style_.fontPoints > FigureStyle::largestFont) {
            throw UsageError(
                fmt::format("--width is from {} to {} and at least {} times --font-size, which is from {} to {}",
                            FigureStyle::narrowest, FigureStyle::widest, FigureStyle::leastWidthPerPoint,
                            FigureStyle::smallestFont, FigureStyle::largestFont));
        }
    }

    void save(const widgets::Figure& figure, const Path& path, const Options& options) {
        options.write(path, rendered(figure, style_, nameWithFormat(path)));
        ++drawn_;
    }

    void saveHit(const widgets::ShownHit& hit, const Options& options) {
        static const std::map<std::string, decltype(&widgets::hitFigure)> views{{"hit", widgets::hitFigure},
                                                                                {"alignment", widgets::alignmentFigure},
                                                                                {"diagram", widgets::diagramFigure},
                                                                                {"votes", widgets::votesFigure}};
        save(views.at(view_)(hit, style_), query_.empty() ? numbered(out_, drawn_ + 1, hit) : Path(out_), options);
    }

    void drawGenome(const Options& options, const Job& job) {
        const genes::GenomeFiles files = informants_.with(target_.value_or(""));
        widgets::GenomeStudy study = widgets::openStudy(files, region_, model_, job);
        study.options.method = method_.method();
        if (reference_) {
            study.setReference(*reference_, job);
        }
        std::ranges::for_each(tracks_, [&](const Path& path) { study.addTrack(path, job); });
        study.addEvidence(files, job);
        const auto scene = std::make_shared<const widgets::GenomeScene>(std::move(study), job);
        genomeView_.colouring =
            static_cast<widgets::Colouring>(std::ranges::find(colourings_, colouring_) - colourings_.begin());
        save(widgets::genomeFigure(scene, scene->evidence().region.value_or(scene->target().whole(0)), genomeView_, {},
                                   style_),
             out_, options);
    }

    void drawAccepted(const project::Project& open, const Options& options, const Job& job) {
        for (const project::Curated& one : open.curated()) {
            if (one.item.isPair() && one.judgement.own.verdict == project::Verdict::accepted &&
                (one.item.score || view_ != "votes")) {
                saveHit(widgets::shownHit(one, job), options);
            }
        }
    }

    void drawSearch(const events::IndexedDatabase& database, const events::Ensemble& ensemble, const Options& options,
                    const Job& job) {
        const IsoformDatabase& isoforms = database.isoforms();
        if (!gene_.empty()) {
            if (ensemble.method() != events::Method::refined) {
                throw UsageError("--gene needs a model of the method refined");
            }
            std::vector<widgets::Figure> matrices;
            for (const events::GeneComparison& one :
                 events::compareGenes(database, events::findGenes(isoforms, gene_), ensemble, job)) {
                matrices.push_back(widgets::matrixFigure(isoforms, one, style_));
            }
            save(widgets::stacked(std::move(matrices)), out_, options);
        } else if (queries_) {
            events::searchEvents(database, events::readQueries(*queries_, isoforms, job), ensemble, {}, job,
                                 [&](const events::SearchResult& result) {
                                     for (const events::Candidate& candidate : result.candidates) {
                                         saveHit(widgets::shownHit(isoforms, result.query, &candidate, job), options);
                                     }
                                 });
        } else {
            const events::SearchResult result = events::searchEvent(
                database, events::findPair(isoforms, query_[0], query_[1]).pair, ensemble, {.rejected = true}, job);
            saveHit(widgets::shownHit(isoforms, result.query, chosenOf(result, isoforms), job), options);
        }
    }

    /// Null where the search has no candidate, so that the event is drawn alone.
    [[nodiscard]] const events::Candidate* chosenOf(const events::SearchResult& result,
                                                    const IsoformDatabase& isoforms) const {
        if (candidate_.empty()) {
            return result.candidates.empty() ? nullptr : result.candidates.data();
        }
        const auto found = std::ranges::find(
            result.candidates, events::findPair(isoforms, candidate_[0], candidate_[1]).pair, &events::Candidate::pair);
        if (found == result.candidates.end()) {
            throw Error({msg::noSuchCandidate, query_[0], query_[1]});
        }
        return &*found;
    }

    DatabaseOption database_;
    std::vector<std::string> query_;
    std::vector<std::string> candidate_;
    std::optional<Path> queries_;
    std::optional<Path> project_;
    std::string view_ = "hit";
    std::string gene_;
    std::optional<Path> target_;
    InformantOptions informants_;
    std::optional<Path> reference_;
    std::string region_;
    std::optional<Path> model_;
    PredictionOption method_;
    std::vector<Path> tracks_;
    widgets::ViewOptions genomeView_;
    std::vector<std::string> colourings_{"track", "frame", "support", "reference"};
    std::string colouring_ = "track";
    FigureStyle style_;
    bool unfold_ = false;
    std::string out_;
    std::size_t drawn_ = 0;
};

} // namespace

std::unique_ptr<Command> figure() {
    return std::make_unique<FigureCommand>();
}

} // namespace spliceglass::commands
