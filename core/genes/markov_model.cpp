#include "core/genes/markov_model.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace spliceglass::genes {
namespace {

std::size_t tableSizeOf(std::size_t signal) {
    return windowOf(static_cast<Signal>(signal)).length() * tripletCount;
}

/// The counts of words without their first symbol.
std::vector<double> shortened(std::span<const double> counts, std::size_t size) {
    std::vector<double> shorter(size);
    for (std::size_t word = 0; word < counts.size(); ++word) {
        shorter[word % size] += counts[word];
    }
    return shorter;
}

/// The chance of each word's last symbol after its others.
std::vector<double> chancesFrom(std::span<const double> counts, std::size_t alphabetSize) {
    // How many observations the next shorter context is worth.
    const double priorWeight = counts.size() == 4 ? 0.1 : 12;
    const std::vector<double> prior = counts.size() == 4
                                          ? std::vector(4, 1.0 / static_cast<double>(alphabetSize))
                                          : chancesFrom(shortened(counts, counts.size() / 4), alphabetSize);
    std::vector<double> chances(counts.size());
    for (std::size_t word = 0; word < counts.size(); ++word) {
        const std::span<const double> context = counts.subspan(word / 4 * 4, 4);
        chances[word] = (counts[word] + priorWeight * prior[word % prior.size()]) /
                        (std::reduce(context.begin(), context.end()) + priorWeight);
    }
    return chances;
}

/// `counts` holds one table like `background` for each position.
std::vector<float> logOdds(std::span<const double> counts, std::span<const double> background,
                           std::size_t alphabetSize) {
    const std::vector<double> backgroundChances = chancesFrom(background, alphabetSize);
    std::vector<float> scores;
    for (std::size_t first = 0; first < counts.size(); first += background.size()) {
        const std::vector<double> chances = chancesFrom(counts.subspan(first, background.size()), alphabetSize);
        for (std::size_t word = 0; word < chances.size(); ++word) {
            bool possible = true;
            for (std::size_t rest = word; rest > 0; rest /= 4) {
                possible = possible && rest % 4 < alphabetSize;
            }
            // Further digits would only lengthen the model's file.
            scores.push_back(
                possible ? static_cast<float>(std::round(1e4 * std::log(chances[word] / backgroundChances[word])) / 1e4)
                         : 0);
        }
    }
    return scores;
}

} // namespace

Words wordsOf(const Codes& symbols) {
    Words words(symbols.size());
    std::size_t word = 0;
    for (std::size_t at = 0; at < symbols.size(); ++at) {
        word = (word << 2 | (symbols[at] & 3U)) % wordCount;
        words[at] = static_cast<std::uint16_t>(word);
    }
    return words;
}

bool MarkovModel::isWellFormed() const {
    bool fits = coding.size() == 3 * wordCount;
    for (std::size_t signal = 0; signal < signalCount; ++signal) {
        fits = fits && atSignals[signal].size() == tableSizeOf(signal);
    }
    return fits;
}

ModelJson toJson(const MarkovModel& model) {
    return {{"coding", model.coding}, {"signals", model.atSignals}};
}

MarkovModel readMarkovModel(const ModelJson& json) {
    MarkovModel model;
    json.at("coding").get_to(model.coding);
    json.at("signals").get_to(model.atSignals);
    requireInModel(model.isWellFormed(), "coding, signals");
    return model;
}

MarkovCounts::MarkovCounts() : nonCoding_(wordCount), coding_(3 * wordCount) {
    for (std::size_t signal = 0; signal < signalCount; ++signal) {
        signals_[signal].resize(tableSizeOf(signal));
    }
}

void MarkovCounts::addExon(const Exon& exon, Interval oriented, const Words& words) {
    for (const auto& [signal, boundary] :
         {std::pair(exon.opening(), oriented.begin), std::pair(exon.closing(), oriented.end)}) {
        const Interval window = windowOf(signal).shifted(boundary);
        for (Position at = window.begin; at < window.end; ++at) {
            ++signals_[static_cast<std::size_t>(signal)][(at - window.begin) * tripletCount + words[at] % tripletCount];
        }
    }
    const Interval body = bodyOf(exon, oriented);
    for (Position at = body.begin; at < body.end; ++at) {
        ++coding_[(at - oriented.begin - exon.phase) % 3 * wordCount + words[at]];
    }
}

void MarkovCounts::addNonCoding(std::span<const std::uint16_t> words) {
    for (const std::uint16_t word : words) {
        ++nonCoding_[word];
    }
}

void MarkovCounts::add(const MarkovCounts& other, double weight) {
    const auto addTo = [&](std::vector<double>& own, const std::vector<double>& more) {
        std::ranges::transform(own, more, own.begin(),
                               [&](double count, double extra) { return count + weight * extra; });
    };
    addTo(nonCoding_, other.nonCoding_);
    addTo(coding_, other.coding_);
    for (std::size_t signal = 0; signal < signalCount; ++signal) {
        addTo(signals_[signal], other.signals_[signal]);
    }
}

MarkovModel MarkovCounts::estimate(std::size_t alphabetSize) const {
    MarkovModel model{logOdds(coding_, nonCoding_, alphabetSize), {}};
    for (std::size_t signal = 0; signal < signalCount; ++signal) {
        model.atSignals[signal] = logOdds(signals_[signal], shortened(nonCoding_, tripletCount), alphabetSize);
    }
    return model;
}

} // namespace spliceglass::genes
