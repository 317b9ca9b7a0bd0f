// Groups of options that several subcommands take.
#pragma once

#include "app/commands/command.hpp"
#include "app/downloads/uniprot_download.hpp"
#include "core/events/ensemble.hpp"
#include "core/formats/annotation.hpp"
#include "core/formats/isoform_files.hpp"
#include "core/genes/evidence.hpp"

namespace spliceglass::commands {

class DatabaseOption {
public:
    void declare(Options& options);
    [[nodiscard]] IsoformDatabase load(const Job& job) const;

private:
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

    void declare(Options& options) {
        options.inputs("--informant", informants, "DNA of another species, in FASTA or 2bit", Need::optional);
        options.inputs("--alignment", alignments,
                       "MAF, axt, chain or PAF; NAME picks a species, or ties it to the --informant of that name",
                       Need::optional);
    }
    [[nodiscard]] genes::GenomeFiles with(const Path& target) const {
        genes::GenomeFiles files{.target = target, .cacheFolder = downloads::cacheFolder()};
        const auto named = [](const NamedPath& given) { return genes::NamedFile{given.name, given.path}; };
        std::ranges::transform(informants, std::back_inserter(files.informants), named);
        std::ranges::transform(alignments, std::back_inserter(files.alignments), named);
        return files;
    }
};

} // namespace spliceglass::commands
