// A table of results, which files, the window and the project all take from one place.
#pragma once

#include "core/formats/provenance.hpp"
#include "core/support/message.hpp"

#include <algorithm>
#include <variant>

namespace spliceglass {

struct Number {
    double value = 0;
    std::int32_t places = 0;
};

template <typename Whole>
[[nodiscard]] Number countOf(Whole count) {
    return {static_cast<double>(count), 0};
}

[[nodiscard]] inline Number percentOf(double share) {
    return {100 * share, 1};
}

/// A phrase is a term of ours, a message is a sentence, and a string is the user's.
using Cell = std::variant<std::string, Phrase, Message, Number>;

/// As files have it, in any language.
[[nodiscard]] std::string textOf(const Cell& cell);

/// A cell and its heading as files have them. A term of ours also has its English, by which a translation is found.
struct Fact {
    std::string key;
    std::string value;
    std::string keyInEnglish;
    std::string valueInEnglish;
};

struct ResultTable {
    Phrase title; ///< Its id names the file.
    std::vector<Cell> headings;
    std::vector<std::vector<Cell>> rows{};

    void write(std::ostream& out) const;
    /// The cells of a row that hold anything.
    [[nodiscard]] std::vector<Fact> factsOf(std::size_t row) const;
};

} // namespace spliceglass
