// The release that this library belongs to.
#pragma once

#include <string_view>

namespace spliceglass {

[[nodiscard]] std::string_view version();

} // namespace spliceglass
