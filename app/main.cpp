#include "app/commands/command_line.hpp"
int main(int argc, char** argv) {
    return spliceglass::commands::runCommandLine(argc, argv, [](const auto&) { return 0; });
}
