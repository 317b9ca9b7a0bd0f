// Groups of options that several subcommands take.
#pragma once

#include "app/commands/command.hpp"
#include "core/events/ensemble.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/genes/evidence.hpp"

namespace spliceglass::commands {

class DatabaseOption {
public:
    void declare(Options& options) {
        options.inputs("--db", paths_, "Isoforms: FASTA, UniProt flat files or UniProt XML, plain or gzipped",
                       Need::required);
    }
    [[nodiscard]] IsoformDatabase load(const Job& job) const { return readIsoformDatabase(paths_, job); }

private:
    std::vector<Path> paths_;
};

class MethodOption {
public:
    void declare(Options& options, std::vector<events::Method> methods) {
        methods_ = std::move(methods);
        std::vector<std::string> names;
        names.reserve(methods_.size());
        for (const events::Method method : methods_) {
            names.emplace_back(nameOf(method));
        }
        options.choice("--method", name_, names, "How candidates are found and judged");
    }
    [[nodiscard]] events::Method value() const { return *std::ranges::find(methods_, name_, events::nameOf); }

private:
    std::vector<events::Method> methods_;
    std::string name_{nameOf(events::defaultMethod)};
};

struct InformantOptions {
    std::vector<NamedPath> informants;
    std::vector<NamedPath> alignments;

    void declareInformants(Options& options, Need need) {
        options.inputs("--informant", informants, "DNA of another species, in FASTA", need);
    }
    void declareAlignments(Options& options) {
        options.inputs("--alignment", alignments, "MAF; NAME picks one of its species, or names its only one",
                       Need::optional);
    }
    [[nodiscard]] genes::GenomeFiles with(const Path& target) const {
        genes::GenomeFiles files{target};
        const auto named = [](const NamedPath& given) { return genes::NamedFile{given.name, given.path}; };
        std::ranges::transform(informants, std::back_inserter(files.informants), named);
        std::ranges::transform(alignments, std::back_inserter(files.alignments), named);
        return files;
    }
};

} // namespace spliceglass::commands
