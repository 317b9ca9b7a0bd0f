#include "app/window/recent_projects.hpp"

#include "app/storage/folders.hpp"
#include "core/support/output_file.hpp"
#include "widgets/wording.hpp"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSettings>

namespace spliceglass::window {

namespace fs = std::filesystem;
using widgets::nameOf;
using widgets::toQt;

bool isThere(const fs::path& path) {
    return QFileInfo::exists(nameOf(path));
}

fs::path newUnnamedProject() {
    makeFolder(storage::unnamedProjectFolder());
    return storage::unnamedProjectFolder() /
           (QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss.zzz").toStdString() +
            std::string(projectExtension));
}

bool isUnnamed(const fs::path& path) {
    return path.parent_path() == storage::unnamedProjectFolder();
}

void rememberAsLast(const fs::path& path) {
    constexpr qsizetype mostRecent = 10;
    QSettings settings;
    settings.setValue("lastProject", nameOf(path));
    if (!path.empty() && !isUnnamed(path)) {
        QStringList recent = settings.value("recentProjects").toStringList();
        recent.removeAll(nameOf(path));
        recent.prepend(nameOf(path));
        settings.setValue("recentProjects", recent.mid(0, mostRecent));
    }
}

fs::path lastProject() {
    return widgets::pathOf(QSettings().value("lastProject").toString());
}

std::vector<fs::path> recentProjects() {
    std::vector<fs::path> paths;
    std::ranges::transform(QSettings().value("recentProjects").toStringList(), std::back_inserter(paths),
                           widgets::pathOf);
    std::erase_if(paths, std::not_fn(isThere));
    for (const QFileInfo& file : QDir(nameOf(storage::unnamedProjectFolder()))
                                     .entryInfoList({"*" + toQt(projectExtension)}, QDir::Files, QDir::Time)) {
        paths.push_back(file.filesystemAbsoluteFilePath());
    }
    return paths;
}

QString titleOfProject(const fs::path& path) {
    return isUnnamed(path)
               ? QCoreApplication::translate("RecentProjects", "Unnamed, %1").arg(nameOf(path.stem()).left(16))
               : nameOf(path.stem());
}

} // namespace spliceglass::window
