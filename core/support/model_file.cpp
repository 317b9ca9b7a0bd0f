#include "core/support/model_file.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/input_file.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

#include <nlohmann/json.hpp>

#include <ostream>
#include <stdexcept>

namespace spliceglass {

std::string ModelText::identity() const {
    return fmt::format("{}:{:08x}", std::filesystem::path(origin).filename().string(), checksumOf(json));
}

ModelText readModelText(const std::filesystem::path& path, const Job& job) {
    InputFile file(path, job);
    if (!file.preview().starts_with('{')) {
        file.fail(msg::notAModel);
    }
    return {path.string(), file.rest()};
}

void parseModel(const ModelText& text, ModelKind kind, const std::function<void(const ModelJson&)>& read) {
    const FilePlace place{text.origin};
    try {
        const ModelJson json = ModelJson::parse(text.json);
        if (const auto found = json.at("kind").get<std::string>(); found != kind.name) {
            throw Error({msg::wrongModelKind, excerpt(found), kind.name}, place);
        }
        if (const auto found = json.at("format_version").get<std::int32_t>(); found != kind.formatVersion) {
            throw Error({msg::newerModel, found, kind.formatVersion}, place);
        }
        read(json);
    } catch (const ModelJson::exception& error) {
        throw Error({msg::damagedModel, excerpt(after(error.what(), "] "))}, place);
    } catch (const std::invalid_argument& error) {
        throw Error({msg::damagedModel, error.what()}, place);
    }
}

void writeModel(std::ostream& out, ModelKind kind, const ModelJson& content) {
    ModelJson json = {{"kind", kind.name}, {"format_version", kind.formatVersion}, {"made_by", version()}};
    json.update(content);
    // One line for each member keeps the short ones readable.
    const char* opening = "{\n";
    for (const auto& [key, value] : json.items()) {
        out << std::exchange(opening, ",\n") << '"' << key
            << "\": " << value.dump(-1, ' ', false, ModelJson::error_handler_t::replace);
    }
    out << "\n}\n";
}

void requireInModel(bool holds, const char* part) {
    if (!holds) {
        throw std::invalid_argument(part);
    }
}

} // namespace spliceglass
