// The records of a project as the bytes that its file holds.
#pragma once

#include "core/project/records.hpp"

namespace spliceglass::project {

/// An item that is ready to be stored. Making one is the slow part, and can be done on any thread.
struct NewItem {
    Item item;
    std::string evidence;
    /// What many items share, such as their sequences, by checksum.
    std::map<std::string, std::string> parts;
};

/// Thrown for bytes that no release wrote.
class BadRecord : public std::exception {};

[[nodiscard]] NewItem encoded(Item item, const Evidence& evidence);
[[nodiscard]] Evidence decodeEvidence(std::string_view bytes,
                                      const std::function<std::string(const std::string&)>& partOf);

/// Empty for a judgement that holds nothing.
[[nodiscard]] std::string encoded(const Judgement& judgement);
[[nodiscard]] Judgement decodeJudgement(std::string_view bytes);

[[nodiscard]] std::string encoded(const std::vector<Input>& inputs);
[[nodiscard]] std::vector<Input> decodeInputs(std::string_view bytes);

[[nodiscard]] std::string wordFor(ItemKind kind);
[[nodiscard]] std::string wordFor(events::Relation relation);

[[nodiscard]] ItemKind itemKindOf(const std::string& word);
[[nodiscard]] events::Relation relationOf(const std::string& word);

} // namespace spliceglass::project
