#include "core/formats/file_kind.hpp"

#include "core/formats/alignment_records.hpp"
#include "core/formats/annotation_rows.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/two_bit.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {
namespace {

std::filesystem::path withoutGz(const std::filesystem::path& path) {
    return path.extension() == ".gz" || path.extension() == ".bgz" ? path.stem() : path;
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
    if (alignmentSyntaxOf(start)) {
        return FileKind::alignment;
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
