#include "core/formats/file_kind.hpp"

#include "core/formats/alignment_records.hpp"
#include "core/formats/annotation_rows.hpp"
#include "core/formats/exon_lists.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/junction_files.hpp"
#include "core/formats/two_bit.hpp"
#include "core/formats/value_files.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

std::filesystem::path withoutGz(const std::filesystem::path& path) {
    return path.extension() == ".gz" || path.extension() == ".bgz" ? path.stem() : path;
}

/// BED does not say what its rows are. Junctions are told by their names, and rows without blocks are exons.
FileKind kindOfBed(std::string_view start, const std::filesystem::path& path) {
    const std::vector<std::string_view> fields = firstWordsIn(start);
    const std::string name = upperCase(path.filename().string());
    if (name.find("JUNC") != std::string::npos || name.find("INTRON") != std::string::npos ||
        (fields.size() > 3 && fields[3].starts_with("JUNC"))) {
        return FileKind::junctions;
    }
    constexpr std::size_t withCodingSpan = 8;
    return fields.size() < withCodingSpan ? FileKind::exonList : FileKind::annotation;
}

} // namespace

FileKind kindOf(const InputFile& file) {
    const std::string_view start = file.preview();
    if (start.empty()) {
        throw Error(msg::emptyFile, file.wholeFile());
    }
    if (startsAsTwoBit(start)) {
        return FileKind::twoBit;
    }
    if (startsAsValues(start)) {
        return FileKind::values;
    }
    if (start.find('\0') != std::string_view::npos) {
        throw Error(msg::notText, file.wholeFile());
    }
    if (start.starts_with('<') || start.starts_with('{') || start.starts_with('[')) {
        return start.starts_with('<') ? FileKind::uniProtXml : FileKind::uniProtJson;
    }
    for (const std::string_view line : lines(start)) {
        if (line.starts_with('>')) {
            return looksLikeDna(start.substr(line.data() - start.data())) ? FileKind::dnaFasta : FileKind::proteinFasta;
        }
        if (line.starts_with("ID   ")) {
            return FileKind::uniProtText;
        }
        if (!holdsNoData(line) && !line.starts_with(';')) {
            break;
        }
    }
    if (startsAsExonList(start)) {
        return FileKind::exonList;
    }
    if (startsAsStarJunctions(start)) {
        return FileKind::junctions;
    }
    if (alignmentSyntaxOf(start)) {
        return FileKind::alignment;
    }
    if (annotationSyntaxOf(start) == AnnotationSyntax::bed) {
        return kindOfBed(start, file.place().file);
    }
    return annotationSyntaxOf(start) ? FileKind::annotation : FileKind::unknown;
}

std::string stemOf(const std::filesystem::path& path) {
    return withoutGz(path).stem().string();
}

std::string extensionOf(const std::filesystem::path& path) {
    std::string extension(after(withoutGz(path).extension().string(), "."));
    std::ranges::transform(extension, extension.begin(),
                           [](char letter) { return isUpper(letter) ? static_cast<char>(letter | ' ') : letter; });
    return extension;
}

} // namespace spliceglass
