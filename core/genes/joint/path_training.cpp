#include "core/genes/joint/path_training.hpp"

#include "core/genes/joint/exon_features.hpp"
#include "core/genes/joint/informant_features.hpp"
#include "core/genes/joint/joint_scoring.hpp"
#include "core/genes/joint/lesson.hpp"
#include "core/genes/joint/transcript_odds.hpp"
#include "core/sequence/composition.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/share.hpp"

#include <numeric>

namespace spliceglass::genes {
namespace {

using Scores = std::vector<const InformantScores*>;

/// Trains with one set of models, which may change between its steps.
class Course {
public:
    Course(const DnaModel& dna, const JointDnaModel& joint, const JointInformantModel* informants,
           std::span<const Piece> pieces, const Job& job)
        : dna_(dna), joint_(joint), informants_(informants), uncut_(dna.gaps), job_(job) {
        uncut_.cutGene = -1e4; // No piece ends inside a gene.
        for (std::optional<Lesson>& lesson : parallelMap(pieces.size(), job, msg::scoringExons, [&](std::size_t index) {
                 return std::optional(Lesson(pieces[index], scorerFor(pieces[index]), job.withoutProgress()));
             })) {
            if (lesson && !lesson->lattice().exons.empty()) {
                lessons.push_back(std::move(*lesson));
            }
        }
    }

    [[nodiscard]] JointScorer scorerFor(const Piece& piece) const {
        return {piece.target(), none_, dna_, joint_, informants_};
    }

    [[nodiscard]] Decoder decode(const Lesson& lesson, const Scores& informants) const {
        return {lesson.lattice(), uncut_, scoresOf(lesson.lattice(), informants), job_};
    }

    [[nodiscard]] Decoder predict(const Lesson& lesson, const Scores& informants) const {
        PathScores scores = scoresOf(lesson.lattice(), informants);
        favourExons(scores);
        return {lesson.lattice(), uncut_, std::move(scores), job_};
    }

    /// Calls `learn(lesson's number, share of the rate)` for each lesson, `rounds` times over.
    void repeat(std::size_t rounds, const std::function<void(std::size_t, float)>& learn) {
        std::vector<std::size_t> order(rounds * lessons.size());
        std::ranges::generate(order, [&, next = std::size_t{0}]() mutable { return next++ % lessons.size(); });
        random.shuffle(order);
        for (std::size_t step = 0; step < order.size(); ++step) {
            job_.report(msg::trainingPaths, shareOf(step, order.size()));
            learn(order[step], rateAt(shareOf(step, order.size())));
        }
    }

    std::vector<Lesson> lessons;
    Random random{1};

private:
    [[nodiscard]] PathScores scoresOf(const ScoredLattice& lattice, const Scores& informants) const {
        return jointPathScores(lattice, joint_,
                               informants_ == nullptr ? Eigen::VectorXf::Zero(std::ssize(lattice.exons))
                                                      : informants_->pool(describePool(lattice, informants)));
    }

    const DnaModel& dna_;
    const JointDnaModel& joint_;
    const JointInformantModel* informants_;
    Junctions none_;
    GapModel uncut_;
    const Job& job_;
};

/// The exons and transcripts that prediction would weigh, and whether each is annotated.
struct OddsCases {
    Cases exons;
    Cases transcripts;

    void add(const Lesson& lesson, const DecodedLocus& locus, const JointDnaModel* corrected, const Job& job) {
        const std::vector<Candidate> candidates = findCandidates(locus.decoder, {}, job);
        const OddsInputs inputs = corrected != nullptr ? describeCandidatesWithInformants(locus, candidates, *corrected)
                                                       : describeCandidates(locus, candidates);
        ExonPath seen;
        for (Eigen::Index row = 0; row < std::ssize(candidates); ++row) {
            transcripts.add(inputs.features.row(row), lesson.isAnnotated(candidates[row].exons), inputs.offsets[row]);
            std::ranges::copy_if(candidates[row].exons, std::back_inserter(seen),
                                 [&](std::uint32_t exon) { return locus.decoder.logChanceOf(exon) > -3.5; });
        }
        std::ranges::sort(seen);
        seen.erase(std::ranges::unique(seen).begin(), seen.end());
        const OddsInputs ofExons =
            corrected != nullptr ? describeExonsWithInformants(locus, seen, *corrected) : describeExons(locus, seen);
        for (Eigen::Index row = 0; row < std::ssize(seen); ++row) {
            exons.add(ofExons.features.row(row), lesson.isAnnotated(seen[row]), ofExons.offsets[row]);
        }
    }
};

Typical typicalOf(const Course& course, const Job& job) {
    double genes = 0;
    double singles = 0;
    double exons = 0;
    double chance = 0;
    double gcContent = 0;
    for (const Lesson& lesson : course.lessons) {
        const Decoder decoder = course.predict(lesson, {});
        for (const ExonPath& gene : genesOf(lesson.lattice(), decoder.bestPath(job))) {
            ++genes;
            singles += gene.size() == 1 ? 1 : 0;
            exons += static_cast<double>(gene.size());
            std::ranges::for_each(gene, [&](std::uint32_t exon) { chance += std::exp(decoder.logChanceOf(exon)); });
        }
        gcContent += compositionOf(lesson.piece().target(), {lesson.piece().locus}, job).gcContent;
    }
    return {static_cast<float>(shareOf(gcContent, course.lessons.size())), static_cast<float>(shareOf(singles, genes)),
            static_cast<float>(shareOf(chance, exons))};
}

/// Real exons against the decoys that the DNA finds likeliest, one informant at a time.
Cases informantCases(const Course& course, const Lesson& lesson, const MarkovModel& chains) {
    const Decoder decoder = course.decode(lesson, {});
    Random random(lesson.lattice().exons.size());
    Cases cases;
    for (const ExonGroup& group : groupsOf(lesson.lattice())) {
        const StrandWindow window(lesson.piece().target(), group.locus, group.strand);
        for (const auto& informant : lesson.piece().region->evidence.informants) {
            const auto [features, scores] = describeInformant(group.exons, window, *informant, chains);
            for (Eigen::Index row = 0; row < features.rows(); ++row) {
                const float offset = 0.4F * logOddsOf(std::exp(decoder.logChanceOf(group.indexes[row]))) - 1;
                const bool isReal = lesson.isAnnotated(group.indexes[row]);
                const float drawn = isReal ? 1 : std::min(1.0F, 20 * std::exp(offset));
                if (scores[row].weight > 0.1F && random.unit() < drawn) {
                    cases.add(features.row(row), isReal, offset, scores[row].weight / drawn);
                }
            }
        }
    }
    return cases;
}

/// Regions with informants tend to be chosen for their conserved genes, but some genes have no orthologue at all.
std::vector<InformantScores> withLosses(std::vector<InformantScores> all, const Lesson& lesson, Random& random) {
    const double lostShare = 0.25;
    for (const KnownGene& gene : lesson.piece().known().genes) {
        if (random.unit() >= lostShare) {
            continue;
        }
        for (InformantScores& scores : all) {
            for (std::size_t exon = 0; exon < scores.size(); ++exon) {
                scores[exon].aligned *= gene.span.overlaps(lesson.lattice().exons[exon].interval) ? 0.0F : 1.0F;
            }
        }
    }
    return all;
}

/// Users bring any informants, so training sees subsets of every size.
Scores someOf(const std::vector<InformantScores>& all, Random& random) {
    Scores some;
    std::ranges::transform(all, std::back_inserter(some), [](const InformantScores& scores) { return &scores; });
    random.shuffle(some);
    some.resize(random.below(3) == 0 ? some.size() : 1 + random.below(some.size()));
    return some;
}

} // namespace

void trainDnaPaths(JointDnaModel& model, const DnaModel& dna, std::span<const Piece> pieces, const Job& job) {
    Course course(dna, model, nullptr, pieces, job);
    ScorerTraining exons(model.exons);
    Descent introns;
    course.repeat(20, [&](std::size_t number, float rate) {
        Lesson& lesson = course.lessons[number];
        correctScores(lesson.lattice(), model.exons);
        const Eigen::VectorXf slopes = lesson.slopes(course.decode(lesson, {}));
        IntronEvidence gradient = IntronEvidence::Zero();
        for (Eigen::Index exon = 0; exon < slopes.size(); ++exon) {
            gradient += slopes[exon] * intronFeaturesOf(lesson.lattice(), exon);
        }
        exons.step(dnaFeaturesOf(lesson.lattice()), slopes, {0.01F * rate, 0.5F});
        introns.stepEachWeight(model.introns, gradient.cast<float>(), {0.01F * rate});
    });

    OddsCases cases;
    for (Lesson& lesson : course.lessons) {
        correctScores(lesson.lattice(), model.exons);
        cases.add(lesson, {lesson.lattice(), course.predict(lesson, {}), {}}, nullptr, job);
    }
    cases.exons.fit(model.exonOdds, 1'500, {0.01F, 0.05F}, job);
    cases.transcripts.fit(model.transcriptOdds, 2'000, {0.01F, 0.5F}, job);
    model.typical = typicalOf(course, job);
}

JointInformantModel trainInformantPaths(const JointDnaModel& model, const DnaModel& dna, std::span<const Piece> pieces,
                                        const Job& job) {
    JointInformantModel trained = untrainedInformantModel();
    for (const Piece& piece : pieces) {
        if (trained.trainedOn.empty() || trained.trainedOn.back() != piece.region->name) {
            trained.trainedOn.push_back(piece.region->name);
        }
    }
    Course course(dna, model, &trained, pieces, job);
    const std::vector<Lesson>& lessons = course.lessons;
    Cases pairs;
    for (const Cases& own : parallelMap(lessons.size(), job, msg::makingExamples, [&](std::size_t number) {
             return informantCases(course, lessons[number], model.network.chains);
         })) {
        pairs.add(own);
    }
    pairs.fit(trained.informant, 5'000, {0.005F, 0.3F}, job);

    const auto scores = parallelMap(lessons.size(), job, msg::scoringExons, [&](std::size_t number) {
        const Piece& piece = lessons[number].piece();
        std::vector<InformantScores> own;
        own.reserve(piece.region->evidence.informants.size());
        for (const auto& informant : piece.region->evidence.informants) {
            own.push_back(course.scorerFor(piece).scoreInformant(lessons[number].lattice(), *informant, job));
        }
        return own;
    });
    ScorerTraining pool(trained.pool);
    course.repeat(20, [&](std::size_t number, float rate) {
        const std::vector<InformantScores> seen = withLosses(scores[number], lessons[number], course.random);
        const Scores some = someOf(seen, course.random);
        pool.step(describePool(lessons[number].lattice(), some),
                  lessons[number].slopes(course.decode(lessons[number], some)), {0.02F * rate, 0.1F});
    });

    OddsCases cases;
    course.repeat(3, [&](std::size_t number, float /*rate*/) {
        const Scores some = someOf(scores[number], course.random);
        cases.add(lessons[number], {lessons[number].lattice(), course.predict(lessons[number], some), some}, &model,
                  job);
    });
    cases.exons.fit(trained.exonOdds, 1'000, {0.01F, 0.5F}, job);
    cases.transcripts.fit(trained.transcriptOdds, 1'000, {0.01F, 0.5F}, job);
    return trained;
}

} // namespace spliceglass::genes
