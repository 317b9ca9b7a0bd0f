#include "core/support/message.hpp"

#include <fmt/args.h>

#include <utility>

namespace spliceglass {

Message Message::restored(Phrase phrase, std::vector<std::string> arguments) {
    Message message(phrase);
    message.arguments_ = std::move(arguments);
    return message;
}

std::string Message::worded(std::string_view text) const {
    fmt::dynamic_format_arg_store<fmt::format_context> fields;
    for (const std::string& argument : arguments_) {
        fields.push_back(argument);
    }
    return fmt::vformat(text, fields);
}

std::string FilePlace::label() const {
    return line > 0 ? fmt::format("{}:{}", file, line) : file;
}

Error::Error(Message message, std::optional<FilePlace> place)
    : message_(std::move(message)), place_(std::move(place)),
      english_((place_ ? place_->label() + ": " : "") + message_.english()) {}

} // namespace spliceglass
