#include "core/support/version.hpp"

namespace spliceglass {

std::string_view version() {
    return SPLICEGLASS_VERSION;
}

} // namespace spliceglass
