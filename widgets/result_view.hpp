// A table of results in the window.
#pragma once

#include "core/formats/result_table.hpp"
#include "widgets/list_table.hpp"

#include <memory>

namespace spliceglass::widgets {

[[nodiscard]] QString labelOf(const Cell& cell);

[[nodiscard]] std::vector<TableColumn> columnsOf(const std::shared_ptr<const ResultTable>& table);

/// Replaces what `view` shows.
void showTable(ListTable& view, const std::shared_ptr<const ResultTable>& table);

} // namespace spliceglass::widgets
