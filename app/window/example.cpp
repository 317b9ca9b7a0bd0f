#include "app/window/example.hpp"

#include "core/support/output_file.hpp"
#include "widgets/wording.hpp"

#include <QResource>

#include <ostream>

namespace spliceglass::window {

Example unpackExample(const std::filesystem::path& folder) {
    const auto unpack = [&](const std::string& name) {
        const QByteArray bytes = QResource(":/example/" + widgets::toQt(name)).uncompressedData();
        writeWhole(folder / name, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
        return folder / name;
    };
    Example example{unpack("swissprot.dat.gz"), "P35611-2", {unpack("human.fa.gz"), {}, unpack("refseq.gtf.gz")}};
    for (const std::string name : {"mouse", "rat", "dog", "opossum", "chicken"}) {
        example.genome.informants.push_back({name, unpack(name + ".fa.gz")});
    }
    return example;
}

} // namespace spliceglass::window
