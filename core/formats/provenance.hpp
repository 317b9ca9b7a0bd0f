// What made a result: the version, the model and the options. It names no paths, so results can be shared as they are.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace spliceglass {

struct Attribute {
    std::string key;
    std::string value;
};

class Provenance {
public:
    /// Starts with the version.
    explicit Provenance(std::vector<Attribute> settings = {});

    [[nodiscard]] const std::vector<Attribute>& settings() const { return settings_; }

    /// One line that starts with "#", which the readers of all our tables and tracks skip.
    void writeComment(std::ostream& out) const;

private:
    std::vector<Attribute> settings_;
};

} // namespace spliceglass
