#include "core/formats/isoform_files.hpp"

#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/uniprot_text.hpp"
#include "core/formats/uniprot_xml.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <unordered_set>

namespace spliceglass {

void readIsoforms(std::span<const std::filesystem::path> paths, const Job& job, const Sink<IsoformRecord>& sink) {
    IsoformsLeftOut leftOut;
    std::unordered_set<std::string> fromEntries;
    for (const std::filesystem::path& path : paths) {
        InputFile file(path, job);
        bool anyEntry = false;
        const auto expand = [&](const UniProtEntry& entry) {
            anyEntry = true;
            const auto remember = [&](IsoformRecord record) {
                fromEntries.insert(record.isoform.id);
                sink(std::move(record));
            };
            expandIsoforms(entry, remember, leftOut);
        };
        switch (kindOf(file)) {
        case FileKind::proteinFasta:
        case FileKind::dnaFasta:
            readProteinFasta(file, sink);
            continue;
        case FileKind::uniProtText:
            readUniProtText(file, expand);
            break;
        case FileKind::uniProtXml:
            readUniProtXml(file, expand);
            break;
        default:
            throw Error({msg::notIsoforms, excerpt(file.preview())}, FilePlace{path.string(), 1});
        }
        if (!anyEntry) {
            throw Error(msg::emptyFile, file.wholeFile());
        }
    }
    std::erase_if(leftOut.external, [&](const std::string& id) { return fromEntries.contains(id); });
    if (!leftOut.external.empty()) {
        job.note({msg::externalIsoforms, leftOut.external.size(), someOf(leftOut.external)});
    }
    if (!leftOut.notDescribed.empty()) {
        job.note({msg::undescribedIsoforms, leftOut.notDescribed.size(), someOf(leftOut.notDescribed)});
    }
}

IsoformDatabase readIsoformDatabase(std::span<const std::filesystem::path> paths, const Job& job) {
    IsoformDatabase database;
    std::size_t withoutGene = 0;
    readIsoforms(paths, job, [&](IsoformRecord record) {
        withoutGene += record.gene.empty() ? 1 : 0;
        database.add(std::move(record));
    });
    if (withoutGene > 0) {
        job.note({msg::recordsWithoutGene, withoutGene});
    }
    return database;
}

void writeIsoformFasta(std::ostream& out, const IsoformDatabase& database) {
    for (const IsoformEntry& isoform : database.isoforms()) {
        const Gene& gene = database[isoform.gene];
        const std::string_view fragment = isoform.missingStart || isoform.missingEnd ? " (Fragment)" : "";
        const std::string species = gene.species.empty() ? "" : " OS=" + gene.species;
        for (const IsoformName& name : isoform.names) {
            writeFasta(out, fmt::format("{}{}{} GN={}", name.id, fragment, species, gene.name), isoform.residues);
        }
    }
}

} // namespace spliceglass
