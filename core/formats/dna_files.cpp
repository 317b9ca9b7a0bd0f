#include "core/formats/dna_files.hpp"

#include "core/formats/annotation.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/file_kind.hpp"
#include "core/formats/indexed_fasta.hpp"
#include "core/formats/two_bit.hpp"
#include "core/support/catalogue.hpp"

namespace spliceglass {

std::shared_ptr<const DnaSource> openDna(const std::filesystem::path& path, const std::filesystem::path& cacheFolder,
                                         const Job& job) {
    // A smaller file is read whole in a blink, and is then quicker to fetch from.
    constexpr std::uintmax_t smallestIndexed = 32 << 20;
    InputFile file(path, job);
    const FileKind kind = kindOf(file);
    if (kind == FileKind::twoBit) {
        return openTwoBit(file);
    }
    if (kind == FileKind::annotation) {
        auto dna = readAnnotation(file).dna;
        return dna ? dna : throw Error(msg::annotationWithoutDna, file.wholeFile());
    }
    const bool large = std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) >= smallestIndexed;
    auto indexed = large && kind == FileKind::dnaFasta ? openIndexedFasta(path, cacheFolder, job) : nullptr;
    return indexed ? indexed : readDnaFasta(file);
}

} // namespace spliceglass
