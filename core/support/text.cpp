#include "core/support/text.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <ranges>

namespace spliceglass {
namespace {
constexpr std::string_view spaces = " \t\r\n";
constexpr auto isSpace = [](char letter) { return std::ranges::count(spaces, letter) > 0; };
} // namespace

std::string upperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), toUpper);
    return upper;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::ranges::find_if_not(text, isSpace) - text.begin());
    text.remove_suffix(std::ranges::find_if_not(text | std::views::reverse, isSpace) - text.rbegin());
    return text;
}

std::string withoutSpaces(std::string_view text) {
    std::string packed(text);
    std::erase_if(packed, isSpace);
    return packed;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        fields.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    fields.push_back(text);
    return fields;
}

namespace {

std::vector<std::string_view> runsBetween(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> found;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size()))) {
        found.push_back(trimmed(text.substr(0, text.find_first_of(separators))));
    }
    return found;
}

} // namespace

std::vector<std::string_view> lines(std::string_view text) {
    return runsBetween(text, "\r\n");
}
std::vector<std::string_view> words(std::string_view text) {
    return runsBetween(text, spaces);
}

std::string_view before(std::string_view text, std::string_view mark) {
    return text.substr(0, text.find(mark));
}

std::string_view after(std::string_view text, std::string_view mark) {
    const std::size_t place = text.find(mark);
    return place == std::string_view::npos ? "" : text.substr(place + mark.size());
}

std::uint32_t checksumOf(std::string_view text) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): zlib takes unsigned bytes.
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' ' || letter == 127; }, ' ');
    return text.size() > longest ? shown + "..." : shown;
}

std::string someOf(std::span<const std::string> names) {
    const std::size_t shown = std::min<std::size_t>(names.size(), 4);
    return fmt::format("{}{}", fmt::join(names.first(shown), ", "), shown < names.size() ? ", ..." : "");
}

} // namespace spliceglass
