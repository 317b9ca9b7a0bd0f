// Fetches entries through UniProt's REST interface. Nothing else in the program touches the network.
#pragma once

#include "app/storage/folders.hpp"
#include "core/support/job.hpp"

#include <QString>
#include <QUrl>

#include <chrono>
#include <filesystem>

namespace spliceglass::downloads {

struct DownloadSettings {
    /// SPLICEGLASS_UNIPROT_URL names a mirror.
    QUrl server{qEnvironmentVariable("SPLICEGLASS_UNIPROT_URL", "https://rest.uniprot.org")};
    std::filesystem::path folder = storage::cacheFolder() / "uniprot";
    bool refresh = false; ///< Downloads even what is in the cache.
    std::chrono::milliseconds longestSilence = std::chrono::seconds(60);
};

/// The flat file for an accession, a gene name, or a taxon by number or name; "gene:" or "taxon:" before the term
/// settles which. Genes and taxa give their Swiss-Prot entries. It blocks, and needs a QCoreApplication.
[[nodiscard]] std::filesystem::path fetchFromUniProt(const QString& term, const DownloadSettings& settings,
                                                     const Job& job);

} // namespace spliceglass::downloads
