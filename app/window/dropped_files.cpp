#include "app/window/dropped_files.hpp"

#include "core/formats/file_kind.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass::window {

DroppedFiles::DroppedFiles(const Paths& paths, const Job& job) {
    Paths dna;
    Paths alignments;
    for (const std::filesystem::path& path : paths) {
        const FileKind kind = kindOf(InputFile(path, job));
        if (kind == FileKind::dnaFasta || kind == FileKind::twoBit) {
            dna.insert(stemOf(path) == "target" ? dna.begin() : dna.end(), path);
        } else if (kind == FileKind::alignment) {
            alignments.push_back(path);
        } else if (kind == FileKind::annotation && genome.reference.empty()) {
            genome.reference = path;
        } else if (kind == FileKind::exonList && genome.exonList.empty()) {
            genome.exonList = path;
            listedSequence = readExonList(path, job).events.front().sequence;
        } else if (kind == FileKind::exonList) {
            job.note({msg::oneExonList, genome.exonList.filename().string()});
        } else if (kind == FileKind::annotation || kind == FileKind::junctions || kind == FileKind::values) {
            genome.tracks.push_back(path);
        } else if (kind == FileKind::unknown && paths.size() == 1) {
            throw Error(msg::unknownFileKind, FilePlace{path.string()});
        } else {
            // Beside FASTA, an unknown file may be a table of genes, which the reader of isoforms will judge.
            isoforms.push_back(path);
        }
    }
    dnaCount = dna.size();
    dna.insert(dna.end(), alignments.begin(), alignments.end());
    for (const std::filesystem::path& path : dna) {
        if (genome.target.empty() && dnaCount > 0) {
            genome.target = path;
        } else {
            genome.informants.push_back({"", path});
        }
    }
}

bool DroppedFiles::hasGenomeFiles() const {
    return !genome.target.empty() || !genome.informants.empty() || !genome.reference.empty() ||
           !genome.tracks.empty() || !genome.exonList.empty();
}

} // namespace spliceglass::window
