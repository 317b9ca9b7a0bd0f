#include "core/formats/isoform_files.hpp"

#include "core/formats/dna_files.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/table.hpp"
#include "core/formats/translated_annotation.hpp"
#include "core/formats/uniprot_json.hpp"
#include "core/formats/uniprot_text.hpp"
#include "core/formats/uniprot_xml.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <fmt/format.h>

#include <deque>
#include <unordered_set>

namespace spliceglass {
namespace {

class IsoformReader {
public:
    IsoformReader(const Job& job, const Sink<IsoformRecord>& sink, const IsoformReading& reading)
        : job_(job), sink_(sink), reading_(reading) {}

    void read(const std::filesystem::path& path) {
        InputFile file(path, job_);
        const FileKind kind = kindOf(file);
        if (kind == FileKind::uniProtText || kind == FileKind::uniProtXml || kind == FileKind::uniProtJson) {
            readEntries(file, kind);
        } else if (kind == FileKind::annotation) {
            annotations_.push_back(readAnnotation(file));
        } else if (kind == FileKind::twoBit || (kind == FileKind::dnaFasta && !isShortPeptides(file.preview()))) {
            genomes_.push_back(path);
        } else if (kind == FileKind::proteinFasta || kind == FileKind::dnaFasta) {
            readProteinFasta(file, [&](IsoformRecord record) { records_.push_back(std::move(record)); });
        } else if (kind == FileKind::unknown && startsAsTable(file.preview())) {
            for (TableRow& row : readTable(file, {{"id", "gene", "species"}})) {
                geneTable_.emplace(looseId(row.cells[0]), std::move(row));
            }
        } else {
            throw Error({msg::notIsoforms, excerpt(file.preview())}, FilePlace{path.string(), 1});
        }
    }

    void finish() {
        deliverRecords();
        translateAnnotations();
        std::erase_if(leftOut_.external, [&](const std::string& id) { return fromEntries_.contains(id); });
        if (!leftOut_.external.empty()) {
            job_.note({msg::externalIsoforms, leftOut_.external.size(), someOf(leftOut_.external)});
        }
        if (!leftOut_.notDescribed.empty()) {
            job_.note({msg::undescribedIsoforms, leftOut_.notDescribed.size(), someOf(leftOut_.notDescribed)});
        }
    }

private:
    /// A few residues can be spelled with the letters of IUPAC's bases.
    static bool isShortPeptides(std::string_view fasta) {
        return std::ranges::none_of(lines(fasta),
                                    [](std::string_view line) { return !line.starts_with('>') && line.size() >= 20; });
    }

    void readEntries(InputFile& file, FileKind kind) {
        bool any = false;
        const auto deliver = [&](IsoformRecord record) {
            any = true;
            fromEntries_.insert(record.isoform.id);
            records_.push_back(std::move(record));
        };
        const auto others = kind == FileKind::uniProtXml ? readUniProtXml : readUniProtJson;
        (kind == FileKind::uniProtText ? readUniProtText : others)(
            file, [&](const UniProtEntry& entry) { expandIsoforms(entry, deliver, leftOut_); });
        if (!any) {
            throw Error(msg::noUniProtEntry, file.wholeFile());
        }
    }

    /// After all files are read, since the table may come last.
    void deliverRecords() {
        bool tableFits = geneTable_.empty();
        for (; !records_.empty(); records_.pop_front()) {
            IsoformRecord& record = records_.front();
            job_.throwIfCancelled();
            const auto [first, last] = geneTable_.equal_range(looseId(record.isoform.id));
            const auto exact = std::find_if(
                first, last, [&](const auto& entry) { return entry.second.cells[0] == record.isoform.id; });
            if (first != last && (exact != last || std::next(first) == last)) {
                const std::vector<std::string>& cells = (exact != last ? exact : first)->second.cells;
                record.gene = cells[1];
                record.species = cells[2];
                record.geneId.clear();
                tableFits = true;
            }
            sink_(std::move(record));
        }
        if (!tableFits) {
            const TableRow& row = std::ranges::min_element(geneTable_, {}, [](const auto& entry) {
                                      return entry.second.place.line;
                                  })->second;
            throw Error({msg::geneTableUnused, excerpt(row.cells[0])}, row.place);
        }
    }

    void translateAnnotations() {
        const auto needy = static_cast<std::size_t>(std::ranges::count(annotations_, nullptr, &Annotation::dna));
        if (needy == 0 && !genomes_.empty()) {
            throw Error(msg::dnaWithoutAnnotation, FilePlace{genomes_.front().string(), 1});
        }
        std::size_t next = 0;
        for (Annotation& annotation : annotations_) {
            if (!annotation.dna && genomes_.size() != 1 && genomes_.size() != needy) {
                throw Error({msg::annotationWithoutGenome, needy, genomes_.size()}, annotation.file);
            }
            const auto genome = annotation.dna
                                    ? annotation.dna
                                    : openDna(genomes_[next++ % genomes_.size()], reading_.cacheFolder, job_);
            setGeneticCode(annotation.transcripts, reading_.geneticCode);
            translateAnnotation(std::move(annotation), *genome, job_, sink_);
        }
    }

    const Job& job_;
    const Sink<IsoformRecord>& sink_;
    const IsoformReading& reading_;
    IsoformsLeftOut leftOut_;
    std::unordered_set<std::string> fromEntries_;
    std::deque<IsoformRecord> records_;
    std::unordered_multimap<std::string, TableRow> geneTable_;
    std::vector<Annotation> annotations_;
    std::vector<std::filesystem::path> genomes_;
};

} // namespace

void readIsoforms(std::span<const std::filesystem::path> paths, const Job& job, const Sink<IsoformRecord>& sink,
                  const IsoformReading& reading) {
    IsoformReader reader(job, sink, reading);
    for (const std::filesystem::path& path : paths) {
        reader.read(path);
    }
    reader.finish();
}

IsoformDatabase readIsoformDatabase(std::span<const std::filesystem::path> paths, const Job& job,
                                    const IsoformReading& reading) {
    IsoformDatabase database;
    std::size_t withoutGene = 0;
    const auto add = [&](IsoformRecord record) {
        withoutGene += record.gene.empty() ? 1 : 0;
        database.add(std::move(record));
    };
    readIsoforms(paths, job, add, reading);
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

std::string wordFor(Statement::Kind kind) {
    constexpr std::array words{"function", "tissue", "disease", "isoform_note", "domain", "site", "citation"};
    return words[static_cast<std::size_t>(kind)];
}

void writeStatements(std::ostream& out, const IsoformDatabase& database) {
    writeTableRow(out, {"species", "gene", "isoform", "kind", "first", "last", "text", "evidence"});
    for (const Gene& gene : database.genes()) {
        for (const auto& [kind, text, isoform, place, evidence] : gene.statements) {
            writeTableRow(out, {gene.species, gene.name, isoform, wordFor(kind),
                                place ? std::to_string(place->begin + 1) : "", place ? std::to_string(place->end) : "",
                                text, fmt::format("{}", fmt::join(evidence, ", "))});
        }
    }
}

} // namespace spliceglass
