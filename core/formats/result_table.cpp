#include "core/formats/result_table.hpp"

#include "core/formats/table.hpp"

namespace spliceglass {

std::string textOf(const Cell& cell) {
    if (const auto* number = std::get_if<Number>(&cell)) {
        return fmt::format("{:.{}f}", number->value, number->places);
    }
    if (const auto* message = std::get_if<Message>(&cell)) {
        return message->english();
    }
    const auto* phrase = std::get_if<Phrase>(&cell);
    return phrase != nullptr ? phrase->id : std::get<std::string>(cell);
}

void ResultTable::write(std::ostream& out) const {
    const auto writeRow = [&](const std::vector<Cell>& cells) {
        std::vector<std::string> texts(cells.size());
        std::ranges::transform(cells, texts.begin(), textOf);
        writeTableRow(out, texts);
    };
    writeRow(headings);
    std::ranges::for_each(rows, writeRow);
}

std::vector<Fact> ResultTable::factsOf(std::size_t row) const {
    const auto englishOf = [](const Cell& cell) {
        return std::holds_alternative<Phrase>(cell) ? std::get<Phrase>(cell).text : "";
    };
    std::vector<Fact> facts;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (std::string text = textOf(rows[row][column]); !text.empty()) {
            facts.push_back(
                {textOf(headings[column]), std::move(text), englishOf(headings[column]), englishOf(rows[row][column])});
        }
    }
    return facts;
}

} // namespace spliceglass
