#include "core/sequence/name_matcher.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass {

std::string looseSequenceName(std::string_view name) {
    std::string loose = upperCase(name);
    loose.erase(0, loose.starts_with("CHR") ? 3 : 0);
    return loose == "MT" ? "M" : loose;
}

std::optional<std::size_t> NameMatcher::find(std::string_view name, std::optional<Position> length) {
    if (const auto same = genome_.find(name)) {
        return same;
    }
    for (std::size_t index = byLooseName_.size(); index < genome_.sequences().size(); ++index) {
        byLooseName_.emplace(looseSequenceName(genome_.sequences()[index].name), index);
    }
    const std::string loose = looseSequenceName(name);
    if (byLooseName_.count(loose) != 1) {
        return std::nullopt;
    }
    const std::size_t sequence = byLooseName_.find(loose)->second;
    const SequenceInfo& own = genome_.sequences()[sequence];
    if (length ? *length != own.length : loose == "M") {
        return std::nullopt;
    }
    if (!renamed_) {
        renamed_ = {msg::renamedSequences, excerpt(name), own.name};
    }
    return sequence;
}

void NameMatcher::noteRenamed(const Job& job) const {
    if (renamed_) {
        job.note(*renamed_);
    }
}

} // namespace spliceglass
