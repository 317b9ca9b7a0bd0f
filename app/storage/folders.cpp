#include "app/storage/folders.hpp"

#include <QStandardPaths>

namespace spliceglass::storage {
namespace {

std::filesystem::path ownFolderIn(QStandardPaths::StandardLocation location) {
    return (std::filesystem::path(QStandardPaths::writableLocation(location).toStdU16String()) / "spliceglass")
        .lexically_normal();
}

} // namespace

std::filesystem::path cacheFolder() {
    return ownFolderIn(QStandardPaths::GenericCacheLocation);
}

std::filesystem::path unnamedProjectFolder() {
    return ownFolderIn(QStandardPaths::GenericDataLocation) / "unnamed";
}

} // namespace spliceglass::storage
