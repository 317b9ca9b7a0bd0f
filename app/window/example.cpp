#include "app/window/example.hpp"

#include "core/support/output_file.hpp"
#include "widgets/wording.hpp"

#include <QResource>

#include <ostream>

namespace spliceglass::window {

Example unpackExample(const std::filesystem::path& folder) {
    makeFolder(folder);
    const auto unpack = [&](const std::string& name) {
        const QByteArray bytes = QResource(":/example/" + widgets::toQt(name) + ".gz").uncompressedData();
        // Under a name with .gz it would be gzipped a second time.
        writeWhole(folder / name, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
        return folder / name;
    };
    Example example{unpack("swissprot.dat"), "P35611-2", {unpack("human.fa"), {}, unpack("refseq.gtf")}};
    for (const std::string name : {"mouse", "rat", "dog", "opossum", "chicken"}) {
        example.genome.informants.push_back({name, unpack(name + ".fa")});
    }
    return example;
}

} // namespace spliceglass::window
