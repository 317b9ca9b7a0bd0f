#include "core/formats/file_kind.hpp"

#include "core/formats/fasta.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <algorithm>

namespace spliceglass {

FileKind kindOf(const InputFile& file) {
    std::string start(file.preview());
    if (start.empty()) {
        throw Error(msg::emptyFile, file.wholeFile());
    }
    std::ranges::replace(start, '\r', '\n');
    for (const std::string_view raw : split(start, '\n')) {
        const std::string_view line = trimmed(raw);
        if (line.starts_with("##maf") || line == "a" || line.starts_with("a score")) {
            return FileKind::maf;
        }
        if (line.empty() || line.starts_with('#') || line.starts_with(';') || line.starts_with("track ") ||
            line.starts_with("browser ")) {
            continue;
        }
        if (line.starts_with('>')) {
            const bool dna = looksLikeDna(std::string_view(start).substr(line.data() - start.data()));
            return dna ? FileKind::dnaFasta : FileKind::proteinFasta;
        }
        if (line.starts_with("ID ")) {
            return FileKind::uniProtText;
        }
        if (line.starts_with('<')) {
            return FileKind::uniProtXml;
        }
        return std::ranges::count(line, '\t') >= 8 ? FileKind::annotation : FileKind::unknown;
    }
    return FileKind::unknown;
}

std::string stemOf(const std::filesystem::path& path) {
    return (path.extension() == ".gz" ? path.stem() : path).stem().string();
}

} // namespace spliceglass
