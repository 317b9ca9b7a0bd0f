// Groups of options that several subcommands take.
#pragma once

#include "app/commands/command.hpp"
#include "app/storage/folders.hpp"
#include "core/events/ensemble.hpp"
#include "core/events/homologues.hpp"
#include "core/formats/annotation.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/genes/prediction.hpp"

namespace spliceglass::commands {

class DatabaseOption {
public:
    void declare(Options& options);
    [[nodiscard]] IsoformDatabase load(const Job& job) const;
    [[nodiscard]] events::IndexedDatabase open(const Job& job) const;
    [[nodiscard]] bool isGiven() const { return !paths_.empty() || !terms_.empty(); }
    [[nodiscard]] std::unique_ptr<const events::IndexedDatabase> indexIfGiven(const Job& job) const {
        // NOLINTNEXTLINE(modernize-make-unique): the database cannot be moved
        return std::unique_ptr<const events::IndexedDatabase>(isGiven() ? new events::IndexedDatabase(open(job))
                                                                        : nullptr);
    }
    [[nodiscard]] const std::vector<Path>& paths() const { return paths_; }

private:
    [[nodiscard]] std::vector<Path> fetched(const Job& job) const;

    std::vector<Path> paths_;
    std::vector<std::string> terms_;
    bool refresh_ = false;
    std::size_t code_ = 1;
};

/// Declares --out too.
class AnnotationFormatOption {
public:
    void declare(Options& options);
    [[nodiscard]] AnnotationFormat valueFor(const Options& options) const;

private:
    std::string name_;
};

class MethodOption {
public:
    void declare(Options& options) {
        std::vector<std::string> names(events::methods.size());
        std::ranges::transform(events::methods, names.begin(), wordFor);
        options.choice("--method", name_, names, "How candidates are found and judged (default: refined)");
    }
    [[nodiscard]] std::optional<events::Method> given() const {
        return name_.empty() ? std::nullopt : std::optional(*std::ranges::find(events::methods, name_, wordFor));
    }
    [[nodiscard]] events::Method value() const { return given().value_or(events::methods.front()); }

private:
    static std::string wordFor(events::Method method) { return std::string(nameOf(method)); }

    std::string name_;
};

struct InformantOptions {
    std::vector<NamedPath> informants;
    std::vector<NamedPath> alignments;

    void declare(Options& options) {
        options.inputs("--informant", informants, "DNA of another species, in FASTA or 2bit", Need::optional);
        options.inputs("--alignment", alignments,
                       "MAF, axt, chain or PAF; NAME picks a species, or ties it to the --informant of that name",
                       Need::optional);
    }
    [[nodiscard]] bool empty() const { return informants.empty() && alignments.empty(); }

    [[nodiscard]] genes::GenomeFiles with(const Path& target) const {
        genes::GenomeFiles files{.target = target, .cacheFolder = storage::cacheFolder()};
        const auto named = [](const NamedPath& given) { return genes::NamedFile{given.name, given.path}; };
        std::ranges::transform(informants, std::back_inserter(files.informants), named);
        std::ranges::transform(alignments, std::back_inserter(files.alignments), named);
        return files;
    }
};

/// What genes are predicted from.
struct PredictionOption {
    Path target;
    InformantOptions informants;
    std::vector<Path> junctions;
    std::string region;
    std::optional<Path> model;
    std::string methodName;

    void declare(Options& options);
    void declareMethod(Options& options, const std::string& usual);

    [[nodiscard]] std::optional<genes::Method> method() const { return genes::methodNamed(methodName); }
    [[nodiscard]] genes::GenomeFiles files() const;
    [[nodiscard]] genes::GeneModel loadModel(const Job& job) const { return genes::loadGeneModel(model, job); }
    [[nodiscard]] genes::Evidence gather(const Job& job) const { return genes::gatherEvidence(files(), region, job); }
};

} // namespace spliceglass::commands
