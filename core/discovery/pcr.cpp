#include "core/discovery/pcr.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <numeric>
#include <unordered_map>

namespace spliceglass::discovery {
namespace {

constexpr Position seedLength = 12;
constexpr std::uint32_t seedCount = 1U << 2 * seedLength;

/// A primer as the forward strand spells the place where it binds.
struct Probe {
    std::size_t pair;
    std::string letters;
    bool extendsRight;

    [[nodiscard]] bool bindsAt(std::string_view dna, Position begin) const {
        if (begin < 0 || begin + std::ssize(letters) > std::ssize(dna)) {
            return false;
        }
        const std::string_view site = dna.substr(begin, letters.size());
        return (extendsRight ? sameBase(letters.back(), site.back()) : sameBase(letters.front(), site.front())) &&
               std::transform_reduce(letters.begin(), letters.end(), site.begin(), 0, std::plus(),
                                     [](char own, char other) { return sameBase(own, other) ? 0 : 1; }) <= 2;
    }
    [[nodiscard]] Position seedOffset() const { return extendsRight ? std::ssize(letters) - seedLength : 0; }
};

struct Binding {
    Interval place;
    bool extendsRight;
};

std::vector<Probe> probesOf(std::span<const PrimerPair> pairs) {
    std::vector<Probe> probes;
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        for (const std::string& primer : pairs[pair]) {
            probes.push_back({pair, primer, true});
            probes.push_back({pair, reverseComplement(primer), false});
        }
    }
    return probes;
}

/// From each site that is extended to the right up to the nearest one that faces it.
std::vector<Interval> productsBetween(std::vector<Binding> bindings) {
    std::ranges::stable_sort(bindings, {}, &Binding::place);
    std::vector<Interval> products;
    std::optional<Position> facingEnd;
    for (auto binding = bindings.rbegin(); binding != bindings.rend(); ++binding) {
        if (!binding->extendsRight) {
            facingEnd = binding->place.end;
        } else if (facingEnd && *facingEnd - binding->place.begin <= longestProduct) {
            products.push_back({binding->place.begin, *facingEnd});
        }
    }
    return products;
}

std::uint32_t extended(std::uint32_t seed, char letter) {
    return (seed << 2 | (baseCode(letter) & 3U)) % seedCount;
}

} // namespace

std::vector<Interval> productsOf(const PrimerPair& primers, std::string_view dna) {
    std::vector<Binding> bindings;
    for (const Probe& probe : probesOf({&primers, 1})) {
        for (Position begin = 0; begin < std::ssize(dna); ++begin) {
            if (probe.bindsAt(dna, begin)) {
                bindings.push_back({{begin, begin + std::ssize(probe.letters)}, probe.extendsRight});
            }
        }
    }
    return productsBetween(std::move(bindings));
}

std::vector<std::vector<Locus>> productsOf(std::span<const PrimerPair> pairs, const DnaSource& genome, const Job& job) {
    const std::vector<Probe> probes = probesOf(pairs);
    std::vector<bool> isSeed(seedCount);
    std::unordered_map<std::uint32_t, std::vector<const Probe*>> bySeed;
    for (const Probe& probe : probes) {
        const std::string_view letters = std::string_view(probe.letters).substr(probe.seedOffset(), seedLength);
        const std::uint32_t seed = std::accumulate(letters.begin(), letters.end(), 0U, extended);
        isSeed[seed] = true;
        bySeed[seed].push_back(&probe);
    }
    const std::vector<Locus> windows = pairs.empty() ? std::vector<Locus>() : gridWindows(genome.everything(), 1 << 22);
    const auto search = [&](std::size_t index) {
        const Locus read = genome.around(windows[index], longestProduct);
        const std::string dna = genome.fetch(read);
        std::vector<std::vector<Binding>> bindings(pairs.size());
        std::uint32_t seed = 0;
        for (Position end = 1; end <= std::ssize(dna); ++end) {
            seed = extended(seed, dna[end - 1]);
            for (const Probe* probe : isSeed[seed] ? std::span(bySeed.at(seed)) : std::span<const Probe*>()) {
                if (const Position begin = end - seedLength - probe->seedOffset(); probe->bindsAt(dna, begin)) {
                    bindings[probe->pair].push_back(
                        {Interval{begin, begin + std::ssize(probe->letters)}.shifted(read.interval.begin),
                         probe->extendsRight});
                }
            }
        }
        std::vector<std::pair<std::size_t, Locus>> found;
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
            for (const Interval product : productsBetween(std::move(bindings[pair]))) {
                if (windows[index].interval.contains(product.begin)) {
                    found.emplace_back(pair, Locus{read.sequence, product});
                }
            }
        }
        return found;
    };
    std::vector<std::vector<Locus>> products(pairs.size());
    parallelStream(
        windows.size(), job, msg::searching, search, [&](const std::vector<std::pair<std::size_t, Locus>>& found) {
            std::ranges::for_each(found, [&](const auto& entry) { products[entry.first].push_back(entry.second); });
        });
    return products;
}

} // namespace spliceglass::discovery
