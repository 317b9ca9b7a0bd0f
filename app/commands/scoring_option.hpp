// What the steps of a sharded prediction must all be given alike.
#pragma once

#include "app/commands/shared_options.hpp"
#include "core/genes/shards.hpp"

namespace spliceglass::commands {

class ScoringOption {
public:
    void declare(Options& options) {
        options.input("--target", given_.target, "The whole target, in FASTA or 2bit");
        options.inputs("--junctions", given_.junctions, "As for 'genes predict', and the same in each step",
                       Need::optional);
        options.input("--model", given_.model, "As for 'genes predict', and the same in each step");
        given_.declareMethod(options, "joint");
    }

    [[nodiscard]] genes::GeneModel loadModel(const Job& job) const { return given_.loadModel(job); }
    [[nodiscard]] genes::ShardedPrediction open(const genes::GeneModel& model, const Job& job) const {
        return {given_.gather(job), model, given_.method()};
    }

private:
    PredictionOption given_;
};

} // namespace spliceglass::commands
