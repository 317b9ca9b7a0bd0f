// Qt without a display, for commands that draw figures.
#pragma once

#include <QApplication>
#include <QLoggingCategory>

#include <array>
#include <optional>
#include <string>

namespace spliceglass::commands {

class HeadlessQt {
public:
    HeadlessQt() {
        // Qt's warnings about a missing desktop session mean nothing on a server.
        QLoggingCategory::setFilterRules("default.warning=false");
        application_.emplace(count_, arguments_.data());
    }

private:
    std::array<std::string, 3> words_{"spliceglass", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    std::optional<QApplication> application_;
};

} // namespace spliceglass::commands
