// The names that people give to species and to their assemblies.
#pragma once

#include <string_view>

namespace spliceglass::discovery {

/// Whether an informant's name, such as "mouse", "mm10" or "Mus_musculus", is that of a database's species.
[[nodiscard]] bool namesSpecies(std::string_view name, std::string_view species);

} // namespace spliceglass::discovery
