#include "core/genes/prediction.hpp"

#include "core/formats/locus_text.hpp"
#include "core/genes/cautions.hpp"
#include "core/genes/joint/joint_scoring.hpp"
#include "core/genes/locus_prediction.hpp"
#include "core/genes/markov_scoring.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"
#include "core/support/progress.hpp"
#include "core/support/share.hpp"

#include <fmt/format.h>

#include <mutex>

namespace spliceglass::genes {

struct KeptScores::Content {
    std::mutex inUse;
    /// By whether they are the network's, and by locus.
    std::array<std::vector<LocusMemory>, 2> loci;
};

namespace {

struct LocusTranscripts {
    std::vector<std::vector<PredictedTranscript>> byPass;
    std::vector<PredictedTranscript> weighed;

    void keepOnly(const Section& section) {
        const auto isOthers = [&](const Transcript& transcript) { return !section.owns(transcript); };
        std::erase_if(weighed, isOthers);
        for (std::vector<PredictedTranscript>& ofPass : byPass) {
            std::erase_if(ofPass, isOthers);
        }
    }
};

/// Scores take about 20 bytes a base for `joint`. The Markov model keeps six times as many exons, each a smaller one.
Position mostBasesAtOnce(Method method) {
    return method == Method::joint ? 60'000'000 : 30'000'000;
}

/// The informants of each pass.
std::vector<Informants> setsFor(Method method, const Informants& informants) {
    std::vector<Informants> sets;
    for (const auto& informant : informants) {
        sets.push_back(method == Method::fullWeight && informant != informants.front()
                           ? Informants{informants.front(), informant}
                           : Informants{informant});
    }
    sets.resize(std::max<std::size_t>(1, sets.size()));
    return sets;
}

/// Checks that the model can serve, and says how it will.
std::vector<Pass> passesFor(Method method, const Informants& informants, const GeneModel& model, const Job& job) {
    if (method == Method::joint && !model.dna.joint) {
        throw Error(msg::modelWithoutJoint);
    }
    if (!informants.empty() && (method == Method::joint ? !model.joint : model.conservation.empty())) {
        throw Error(msg::modelWithoutInformants);
    }
    std::vector<Pass> passes;
    for (const auto& informant : informants) {
        Pass& pass = passes.emplace_back(informant->name());
        if (informant->alignsNowhere()) {
            job.note({msg::nothingAligned, informant->name()});
        } else if (method != Method::joint) {
            pass.model = model.modelFor(*informant)->informant;
        }
        if (!pass.model.empty() && pass.model != pass.informant) {
            job.note({msg::nearestModel, pass.informant, fmt::format("{:.2f}", informant->summary().divergence),
                      pass.model});
        }
    }
    passes.resize(std::max<std::size_t>(1, passes.size()));
    return passes;
}

std::vector<Attribute> inputsOf(const Prediction& prediction, const Evidence& evidence, const GeneModel& model) {
    std::vector<std::string> informants;
    informants.reserve(prediction.passes.size());
    for (const Pass& pass : prediction.passes) {
        informants.push_back(pass.informant + (pass.model.empty() ? "" : ":" + pass.model));
    }
    const std::size_t junctions = prediction.method == Method::joint ? evidence.junctions->all().size() : 0;
    return {{"method", nameOf(prediction.method)},
            {"model", model.identity},
            {"informants", fmt::format("{}", fmt::join(informants, ","))},
            {"junctions", junctions == 0 ? "" : std::to_string(junctions)},
            {"region", evidence.region ? labelOf(*evidence.region, *evidence.target) : ""}};
}

} // namespace

std::string nameOf(Method method) {
    constexpr std::array names{"joint", "mars", "full-weight", "consensus"};
    return names.at(static_cast<std::size_t>(method));
}

std::optional<Method> methodNamed(std::string_view name) {
    const auto found = std::ranges::find(methods, name, [](Method method) { return nameOf(method); });
    return found == methods.end() ? std::nullopt : std::optional(*found);
}

Method usualMethodOf(const GeneModel& model) {
    return model.dna.joint ? Method::joint : Method::mars;
}

std::unique_ptr<LocusScorer> scorerFor(Method method, const Evidence& evidence, const GeneModel& model) {
    if (method == Method::joint && model.dna.joint) {
        return std::make_unique<JointScorer>(*evidence.target, *evidence.junctions, model.dna, *model.dna.joint,
                                             model.joint ? &*model.joint : nullptr);
    }
    return std::make_unique<MarkovScorer>(*evidence.target, model);
}

KeptScores::KeptScores() : content_(std::make_unique<Content>()) {}
KeptScores::~KeptScores() = default;

std::vector<Transcript> Prediction::transcripts() const {
    std::vector<Transcript> all;
    for (const PredictedGene& gene : genes) {
        all.insert(all.end(), gene.transcripts.begin(), gene.transcripts.end());
    }
    return all;
}

void Prediction::regroup(const ClusterOptions& options) {
    std::vector<const Pass*> used;
    for (const Pass& pass : passes) {
        // The paper runs the first informant only together with each other one.
        if (method != Method::fullWeight || passes.size() == 1 || &pass != &passes.front()) {
            used.push_back(&pass);
        }
    }
    if (options.leastSupport > used.size()) {
        throw Error({msg::supportOutOfReach, options.leastSupport, passes.front().informant.empty() ? 0 : used.size()});
    }
    genes = method == Method::joint || method == Method::consensus ? choose(weighed, used, options)
                                                                   : cluster(used, options);
    std::vector<Attribute> settings = inputs;
    settings.push_back({"min_support", options.leastSupport == 0 ? "" : std::to_string(options.leastSupport)});
    settings.push_back({"min_probability", method == Method::joint ? fmt::format("{}", options.leastProbability) : ""});
    provenance = Provenance(std::move(settings));
}

Prediction predictGenes(const Evidence& evidence, const GeneModel& model, const PredictionOptions& options,
                        const Job& job, KeptScores* kept, const StoredScores& stored) {
    const Method method = options.method.value_or(usualMethodOf(model));
    Prediction prediction{method, passesFor(method, evidence.informants, model, job)};
    prediction.inputs = inputsOf(prediction, evidence, model);
    prediction.regroup(options);
    if (method != Method::joint && !evidence.junctions->all().empty()) {
        job.note({msg::junctionsUnused, nameOf(method)});
    }

    const std::unique_ptr<LocusScorer> scorer = scorerFor(method, evidence, model);
    const std::vector<Section> sections = sectionsOf(evidence.lociToDecode(), options.sections);
    const std::vector<std::span<const Section>> batches = batchesOf(sections, mostBasesAtOnce(method));
    std::unique_lock<std::mutex> turn;
    std::vector<LocusMemory>* memories = nullptr;
    if (kept != nullptr && batches.size() == 1) {
        turn = std::unique_lock(kept->content().inUse);
        memories = &kept->content().loci[method == Method::joint ? 1 : 0];
        memories->resize(sections.size());
    }
    const Job inner = sections.size() == 1 ? job : job.withoutProgress();
    const auto predictSection = [&](const Section& section) {
        LocusMemory forgotten = stored ? stored(section.read) : LocusMemory();
        LocusPrediction locus(section.read, evidence, *scorer,
                              memories != nullptr ? (*memories)[&section - sections.data()] : forgotten, inner);
        LocusTranscripts found{locus.passes(setsFor(method, evidence.informants)), {}};
        if (method == Method::joint && model.dna.joint) {
            found.weighed = locus.joint(*model.dna.joint, model.joint ? &*model.joint : nullptr);
            addCautions(found.weighed, evidence);
        } else if (method == Method::consensus) {
            found.weighed = locus.consensus();
        }
        found.keepOnly(section);
        return found;
    };
    const auto keep = [&](std::vector<PredictedTranscript>& found, const std::string& informant,
                          std::vector<PredictedTranscript>& into) {
        for (PredictedTranscript& transcript : found) {
            transcript.id = structuralId(transcript, options.idPrefix);
            transcript.informants.assign(informant.empty() ? 0 : 1, informant);
            if (!evidence.region || transcript.span().overlaps(evidence.region->interval)) {
                into.push_back(std::move(transcript));
            }
        }
    };
    const auto keepAll = [&](LocusTranscripts found) {
        for (std::size_t pass = 0; pass < found.byPass.size(); ++pass) {
            keep(found.byPass[pass], prediction.passes[pass].informant, prediction.passes[pass].transcripts);
        }
        keep(found.weighed, "", prediction.weighed);
    };
    for (const std::span<const Section> batch : batches) {
        const auto share = [&](const Section* section) { return shareOf(section - sections.data(), sections.size()); };
        parallelStream(
            batch.size(), partOf(job, share(batch.data()), share(batch.data() + batch.size())), msg::predicting,
            [&](std::size_t index) { return predictSection(batch[index]); }, keepAll);
    }
    prediction.regroup(options);
    return prediction;
}

} // namespace spliceglass::genes
