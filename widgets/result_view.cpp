#include "widgets/result_view.hpp"

#include "widgets/wording.hpp"

namespace spliceglass::widgets {

QString labelOf(const Cell& cell) {
    if (const auto* number = std::get_if<Number>(&cell)) {
        return decimal(number->value, number->places);
    }
    if (const auto* message = std::get_if<Message>(&cell)) {
        return worded(*message);
    }
    const auto* phrase = std::get_if<Phrase>(&cell);
    return phrase != nullptr ? worded(*phrase) : toQt(std::get<std::string>(cell));
}

std::vector<TableColumn> columnsOf(const std::shared_ptr<const ResultTable>& table) {
    std::vector<TableColumn> columns;
    for (std::size_t column = 0; column < table->headings.size(); ++column) {
        const auto numberIn = [column](const std::vector<Cell>& row) { return std::get_if<Number>(&row[column]); };
        columns.push_back(
            {labelOf(table->headings[column]), [=](std::size_t row) { return labelOf(table->rows[row][column]); }});
        if (std::ranges::any_of(table->rows, numberIn)) {
            columns.back().number = [=](std::size_t row) {
                const Number* const number = numberIn(table->rows[row]);
                return number != nullptr ? number->value : std::numeric_limits<double>::lowest();
            };
        }
    }
    return columns;
}

void showTable(ListTable& view, const std::shared_ptr<const ResultTable>& table) {
    view.setColumns(columnsOf(table));
    view.setItems(table->rows.size());
    view.fitColumns();
}

} // namespace spliceglass::widgets
