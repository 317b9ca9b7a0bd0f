// The envelope of every trained model: JSON that names its kind and format version.
#pragma once

#include "core/support/job.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace spliceglass {

/// Numbers are single precision, as in the models themselves, so they print short and read back exactly.
using ModelJson =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

struct ModelKind {
    std::string_view name;
    std::int32_t formatVersion;
};

struct ModelText {
    std::string origin; ///< Named in errors.
    std::string json;

    /// The file's name and checksum, by which results name their model.
    [[nodiscard]] std::string identity() const;
};

[[nodiscard]] ModelText readModelText(const std::filesystem::path& path, const Job& job);
/// A file of resources/models, embedded when core was built.
[[nodiscard]] ModelText shippedModelText(std::string_view name);

/// Checks the envelope and hands the content to `read`. What `read` finds missing is reported as damage.
void parseModel(const ModelText& text, ModelKind kind, const std::function<void(const ModelJson&)>& read);
void writeModel(std::ostream& out, ModelKind kind, const ModelJson& content);

/// For use inside `read`.
void requireInModel(bool holds, const char* part);

} // namespace spliceglass
