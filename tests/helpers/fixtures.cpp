#include "tests/helpers/fixtures.hpp"

#include "core/formats/isoform_files.hpp"

#include <zlib.h>

#include <fstream>
#include <sstream>

namespace spliceglass::testing {

fs::path Scratch::file(const std::string& name, std::string_view content) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
    return path(name);
}

std::size_t Scratch::fileCount() const {
    return std::distance(fs::directory_iterator(path("")), {});
}

std::string contentOf(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

std::string gzipped(std::string_view text) {
    const Scratch scratch;
    gzFile file = gzopen(scratch.path("gz").c_str(), "wb");
    gzfwrite(text.data(), 1, text.size(), file);
    gzclose(file);
    return contentOf(scratch.path("gz"));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

fs::path sourceFile(const std::string& name) {
    return fs::path(SOURCE_FOLDER) / name;
}
QString programPath() {
    return PROGRAM;
}

std::string randomLetters(Random& random, std::string_view alphabet, std::size_t length) {
    std::string letters(length, ' ');
    std::ranges::generate(letters, [&] { return alphabet[random.below(alphabet.size())]; });
    return letters;
}

std::string mutated(Random& random, std::string_view letters, std::string_view alphabet, double substitutions,
                    double gaps) {
    std::string copy;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        copy += random.unit() < substitutions ? alphabet[random.below(alphabet.size())] : letters[at];
        if (const double draw = random.unit(); draw < gaps / 2) {
            copy += randomLetters(random, alphabet, 1 + random.below(6));
        } else if (draw < gaps) {
            at += 1 + random.below(6);
        }
    }
    return copy;
}

std::shared_ptr<DnaInMemory> dnaOf(std::initializer_list<std::pair<std::string, std::string>> sequences) {
    auto dna = std::make_shared<DnaInMemory>();
    for (const auto& [name, letters] : sequences) {
        dna->add(name, letters);
    }
    return dna;
}

IsoformDatabase databaseOf(std::string_view text, const Job& job) {
    const Scratch scratch;
    return readIsoformDatabase({{scratch.file("database", text)}}, job);
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return fmt::format("{}@{}", error.message().phrase().id, error.place().value_or(FilePlace{}).line);
    }
    return "no error";
}

Job notingInto(std::vector<std::string>& ids) {
    return {.onNote = [&ids](const Message& note) { ids.emplace_back(note.phrase().id); }};
}

} // namespace spliceglass::testing
