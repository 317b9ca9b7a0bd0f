#include "core/formats/provenance.hpp"

#include "core/support/version.hpp"

#include <algorithm>
#include <ostream>

namespace spliceglass {

Provenance::Provenance(std::vector<Attribute> settings) : settings_(std::move(settings)) {
    std::erase_if(settings_, [](const Attribute& setting) { return setting.value.empty(); });
    settings_.insert(settings_.begin(), {"version", std::string(version())});
}

void Provenance::writeComment(std::ostream& out) const {
    std::string line = "# Spliceglass";
    for (const auto& [key, value] : settings_) {
        line.append(" ").append(key).append("=").append(value);
    }
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' ' || letter == '"'; }, ' ');
    out << line << '\n';
}

} // namespace spliceglass
