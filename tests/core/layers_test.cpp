#include "tests/helpers/fixtures.hpp"

#include "core/support/text.hpp"

#include <map>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// As in docs/development.md. A folder may include from itself and from lower ones.
const std::map<std::string, int>& heights() {
    static const std::map<std::string, int> all{
        {"core/support", 0}, {"core/sequence", 1}, {"core/formats", 2}, {"core/align", 3},
        {"core/learn", 3},   {"core/events", 4},   {"core/genes", 4},   {"core/discovery", 5},
        {"core/project", 6}, {"widgets", 7},       {"app", 8}};
    return all;
}

bool mayInclude(const std::string& layer, std::string_view line) {
    if (line.starts_with("#include <")) {
        return !layer.starts_with("core/") || toUpper(after(line, "<").front()) != 'Q' || line == "#include <queue>";
    }
    const auto other = std::ranges::find_if(
        heights(), [&](const auto& entry) { return after(line, "\"").starts_with(entry.first + '/'); });
    return other != heights().end() && (other->first == layer || other->second < heights().at(layer));
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFolderOfCoreHasItsPlace() {
        for (const fs::directory_entry& entry : fs::directory_iterator(sourceFile("core"))) {
            QVERIFY2(!entry.is_directory() || heights().contains("core/" + entry.path().filename().string()),
                     entry.path().c_str());
        }
    }

    void includesPointOneWayAndCoreHasNoQt() {
        std::string wrong;
        for (const auto& [layer, height] : heights()) {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(sourceFile(layer))) {
                const std::string text = entry.is_regular_file() ? contentOf(entry.path()) : "";
                for (const std::string_view line : lines(text)) {
                    if (line.starts_with("#include ") && !mayInclude(layer, line)) {
                        wrong += fmt::format("{}: {}\n", entry.path().string(), line);
                    }
                }
            }
        }
        QVERIFY2(wrong.empty(), wrong.c_str());
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
