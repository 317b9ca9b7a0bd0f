// Scratch files, random sequences and the example, for tests.
#pragma once

#include "core/sequence/dna_source.hpp"
#include "core/sequence/isoform_database.hpp"
#include "core/support/job.hpp"
#include "core/support/random.hpp"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace spliceglass::testing {

namespace fs = std::filesystem;

class Scratch {
public:
    [[nodiscard]] fs::path path(const std::string& name) const { return fs::path(folder_.path().toStdString()) / name; }
    [[nodiscard]] fs::path file(const std::string& name, std::string_view content) const;
    [[nodiscard]] std::size_t fileCount() const;

private:
    QTemporaryDir folder_;
};

[[nodiscard]] std::string contentOf(const fs::path& path);
[[nodiscard]] std::string gzipped(std::string_view text);
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

[[nodiscard]] fs::path sourceFile(const std::string& name);
[[nodiscard]] inline fs::path exampleFile(const std::string& name) {
    return sourceFile("resources/example/" + name);
}
/// A file of the public data beside the project, which may be absent.
[[nodiscard]] inline fs::path sharedFile(const std::string& name) {
    const QByteArray folder = qgetenv("SPLICEGLASS_DATA");
    return (folder.isEmpty() ? sourceFile("../shared/data") : fs::path(folder.toStdString())) / name;
}
[[nodiscard]] QString programPath();

inline constexpr std::string_view bases = "ACGT";
inline constexpr std::string_view aminoAcids = "ACDEFGHIKLMNPQRSTVWY";

[[nodiscard]] std::string randomLetters(Random& random, std::string_view alphabet, std::size_t length);
/// Each letter is redrawn with the chance `substitutions`, and starts a short gap with the chance `gaps`.
[[nodiscard]] std::string mutated(Random& random, std::string_view letters, std::string_view alphabet,
                                  double substitutions, double gaps = 0);

[[nodiscard]] std::shared_ptr<DnaInMemory> dnaOf(std::initializer_list<std::pair<std::string, std::string>> sequences);
[[nodiscard]] IsoformDatabase databaseOf(std::string_view text, const Job& job = {});

/// "ID@LINE" of the error that `action` throws, or "no error".
[[nodiscard]] std::string errorOf(const std::function<void()>& action);

/// A job that collects the ids of its notes.
[[nodiscard]] Job notingInto(std::vector<std::string>& ids);

} // namespace spliceglass::testing

namespace spliceglass {

inline char* toString(const Interval& interval) {
    return QTest::toString(fmt::format("[{}, {})", interval.begin, interval.end));
}

} // namespace spliceglass
