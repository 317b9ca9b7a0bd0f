// Groups events that accepted hits link, directly or through others.
#pragma once

#include "core/events/search.hpp"

#include <iosfwd>

namespace spliceglass::events {

class EventFamilies {
public:
    void add(const SearchResult& result);

    /// One row for each event with a homologue. Within a family, all `isoform_a` correspond, as do all `isoform_b`.
    void write(std::ostream& out, const IsoformDatabase& database) const;

private:
    /// An event has two numbers, one for each order of its isoforms: 2n and 2n + 1.
    [[nodiscard]] std::size_t numberOf(IsoformPair pair);

    std::map<IsoformPair, std::size_t> numbers_;
    std::vector<IsoformPair> events_;
    std::vector<std::pair<std::size_t, std::size_t>> hits_;
};

} // namespace spliceglass::events
