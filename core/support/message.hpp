// What core tells its user: a phrase of the catalogue with arguments, worded only when it is shown.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spliceglass {

/// An entry of the catalogue. The id is what gets stored; the text is English, with fields such as {0}.
struct Phrase {
    const char* id = "";
    const char* text = "";
};

class Message {
public:
    Message() = default;

    template <typename... Arguments>
    explicit(false) Message(Phrase phrase, const Arguments&... arguments)
        : phrase_(phrase), arguments_{fmt::format("{}", arguments)...} {}

    [[nodiscard]] static Message restored(Phrase phrase, std::vector<std::string> arguments);

    [[nodiscard]] const Phrase& phrase() const { return phrase_; }
    [[nodiscard]] const std::vector<std::string>& arguments() const { return arguments_; }
    [[nodiscard]] bool is(const Phrase& phrase) const { return std::string_view(phrase_.id) == phrase.id; }

    /// The arguments put into `text`, which is the phrase's own text or a translation of it.
    [[nodiscard]] std::string worded(std::string_view text) const;
    [[nodiscard]] std::string english() const { return worded(phrase_.text); }

private:
    Phrase phrase_;
    std::vector<std::string> arguments_;
};

struct FilePlace {
    std::string file;
    std::int64_t line = 0; ///< Counted from 1; 0 stands for the whole file.

    /// "FILE" or "FILE:LINE".
    [[nodiscard]] std::string label() const;
};

/// Input that cannot be used, or output that cannot be written.
class Error : public std::exception {
public:
    explicit Error(Message message, std::optional<FilePlace> place = {});

    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const std::optional<FilePlace>& place() const { return place_; }
    [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

private:
    Message message_;
    std::optional<FilePlace> place_;
    std::string english_;
};

} // namespace spliceglass
