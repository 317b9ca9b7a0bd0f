// The --out of a command that writes several files.
#pragma once

#include "app/commands/command.hpp"
#include "core/formats/result_table.hpp"
#include "core/support/output_file.hpp"
#include "widgets/figure.hpp"

namespace spliceglass::commands {

class ResultFolder {
public:
    void declare(Options& options) {
        options.folder(path_, "The folder for the results, which is made if need be");
        options.choice("--figures", figureFormat_, {"svg", "pdf", "png"}, "The format of the figures");
    }

    [[nodiscard]] const Path& path() const { return path_; }

    void writeFile(const Options& options, const Path& name, const std::function<void(std::ostream&)>& content) const {
        makeFolder((path_ / name).parent_path());
        options.write(path_ / name, content);
    }
    void write(const Options& options, const ResultTable& table) const {
        writeFile(options, std::string(table.title.id) + ".tsv", [&](std::ostream& out) { table.write(out); });
    }
    void write(const Options& options, const Provenance& provenance) const {
        writeFile(options, "made_with.txt", [&](std::ostream& out) { provenance.writeComment(out); });
    }
    void write(const Options& options, const std::string& stem,
               const std::function<widgets::Figure(const widgets::FigureStyle&)>& make) const {
        const std::string name = stem + "." + figureFormat_;
        writeFile(options, name, widgets::rendered(make({}), {}, name));
    }

private:
    Path path_;
    std::string figureFormat_ = "svg";
};

} // namespace spliceglass::commands
