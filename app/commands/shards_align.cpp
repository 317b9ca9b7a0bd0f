#include "app/commands/shared_options.hpp"
#include "core/genes/shards.hpp"

namespace spliceglass::commands {
namespace {

class ShardsAlign final : public Command {
public:
    [[nodiscard]] Description describe() const override {
        return {"align", "Align one informant to the whole target",
                "--target human.2bit --informant mouse=mm10.2bit --out mouse.chains"};
    }

    void declare(Options& options) override {
        options.input("--target", target_, "The whole target, in FASTA or 2bit");
        informant_.declare(options);
        options.output("The chains, for the later steps", Need::required);
    }

    void run(const Options& options, const Job& job) override {
        const auto& [dna, alignments] = informant_;
        if (std::max(dna.size(), alignments.size()) != 1 ||
            (dna.size() == alignments.size() && dna.front().name != alignments.front().name)) {
            throw UsageError("give one informant: --informant, --alignment, or both under one name");
        }
        options.write([&](std::ostream& out) { genes::writeChains(out, informant_.with(target_), job); });
    }

private:
    Path target_;
    InformantOptions informant_;
};

} // namespace

std::unique_ptr<Command> shardsAlign() {
    return std::make_unique<ShardsAlign>();
}

} // namespace spliceglass::commands
