// Runs the built program as a user would, without a display.
#pragma once

#include <string>
#include <vector>

namespace spliceglass::testing {

struct Run {
    int status = 0; ///< -1 after a crash.
    std::string out;
    std::string errors;
};

/// `arguments` are separated by spaces, and $1, $2 and so on stand for `files`.
[[nodiscard]] Run runProgram(const std::vector<std::string>& files, const std::string& arguments);

} // namespace spliceglass::testing
