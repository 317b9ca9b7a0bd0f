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
    void declare(Options& options) {
        std::vector<std::string> names(events::methods.size());
        std::ranges::transform(events::methods, names.begin(), events::nameOf);
        options.choice("--method", name_, names, "How candidates are found and judged (default: refined)");
    }
    [[nodiscard]] std::optional<events::Method> given() const {
        return name_.empty() ? std::nullopt : std::optional(*std::ranges::find(events::methods, name_, events::nameOf));
    }
    [[nodiscard]] events::Method value() const { return given().value_or(events::methods.front()); }

private:
    std::string name_;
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
