#include "core/events/event.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

namespace spliceglass::events {

Event eventOf(Isoform a, Isoform b, const std::optional<FilePlace>& place) {
    for (const Isoform* isoform : {&a, &b}) {
        if (std::ssize(isoform->residues) > longestProtein) {
            throw Error({msg::proteinTooLong, excerpt(isoform->id), isoform->residues.size(), longestProtein}, place);
        }
    }
    if (a.residues == b.residues) {
        throw Error({msg::sameProtein, excerpt(a.id), excerpt(b.id)}, place);
    }
    std::vector<Change> changes = changesBetween(a, b);
    return {std::move(a), std::move(b), std::move(changes), std::nullopt};
}

Event eventOf(const IsoformDatabase& database, IsoformPair pair) {
    Event event = eventOf(database[pair.a], database[pair.b]);
    event.gene = database[pair.a].gene;
    event.pair = pair;
    return event;
}

NamedEvent named(const IsoformDatabase& database, const Event& event) {
    return event.gene ? NamedEvent{event, database[*event.gene].name, database[*event.gene].species}
                      : NamedEvent{event};
}

NamedPair namedPair(const IsoformDatabase& database, IsoformPair pair) {
    return {pair, database[pair.a].id, database[pair.b].id};
}

NamedPair findPair(const IsoformDatabase& database, std::string_view a, std::string_view b,
                   const std::optional<FilePlace>& place) {
    const IsoformPair pair{database.find(a, place), database.find(b, place)};
    if (pair.a == pair.b) {
        throw Error({msg::sameProtein, excerpt(a), excerpt(b)}, place);
    }
    if (database[pair.a].gene != database[pair.b].gene) {
        throw Error(
            {msg::differentGenes, excerpt(a), database.geneOf(pair.a).name, excerpt(b), database.geneOf(pair.b).name},
            place);
    }
    return {pair, std::string(a), std::string(b)};
}

bool isMicro(std::span<const Change> changes) {
    return std::ranges::all_of(changes, [](const Change& change) { return change.size() < smallestMajorChange; });
}

std::string labelOf(std::span<const Change> changes) {
    std::string label;
    for (const Change& change : changes) {
        label += (label.empty() ? "" : ",") + spliceglass::labelOf(change);
    }
    return label;
}

} // namespace spliceglass::events
