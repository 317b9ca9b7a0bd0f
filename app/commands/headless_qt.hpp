// Qt without a display, for commands that draw figures.
#pragma once

#include <QApplication>

#include <array>
#include <string>

namespace spliceglass::commands {

class HeadlessQt {
private:
    std::array<std::string, 3> words_{"spliceglass", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    QApplication application_{count_, arguments_.data()};
};

} // namespace spliceglass::commands
