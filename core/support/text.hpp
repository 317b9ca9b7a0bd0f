// Small operations on ASCII text that ignore the locale.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spliceglass {

[[nodiscard]] constexpr bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}
[[nodiscard]] constexpr bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
[[nodiscard]] constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
[[nodiscard]] constexpr char toUpper(char letter) {
    return isLower(letter) ? static_cast<char>(letter - 32) : letter;
}

[[nodiscard]] std::string upperCase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string withoutSpaces(std::string_view text);

/// Every field between separators, empty ones too.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
/// The lines that hold anything, trimmed.
[[nodiscard]] std::vector<std::string_view> lines(std::string_view text);
/// The runs of anything but spaces and tabs.
[[nodiscard]] std::vector<std::string_view> words(std::string_view text);

/// What precedes the first `mark`, or all of `text`.
[[nodiscard]] std::string_view before(std::string_view text, std::string_view mark);
/// What follows the first `mark`, or nothing.
[[nodiscard]] std::string_view after(std::string_view text, std::string_view mark);

/// Users' text made fit to quote in a message: short, and without control characters.
[[nodiscard]] std::string excerpt(std::string_view text);
/// The first few of `names`, for a message.
[[nodiscard]] std::string someOf(std::span<const std::string> names);

/// CRC-32, the same on every system.
[[nodiscard]] std::uint32_t checksumOf(std::string_view text);

/// The number that all of `text` spells, if it does.
template <typename Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace spliceglass
