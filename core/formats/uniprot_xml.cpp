#include "core/formats/uniprot_xml.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <expat.h>

namespace spliceglass {
namespace {

/// UniProt nests seven deep.
constexpr std::size_t deepestNesting = 64;

using Attributes = const XML_Char**;

std::string_view attribute(Attributes attributes, std::string_view name) {
    for (; *attributes != nullptr; attributes += 2) {
        if (name == attributes[0]) {
            return attributes[1];
        }
    }
    return {};
}

UniProtEntry::Source sourceOf(std::string_view type) {
    using enum UniProtEntry::Source;
    if (type == "displayed") {
        return displayed;
    }
    if (type == "external") {
        return external;
    }
    return type == "described" ? described : notDescribed;
}

class EntryBuilder {
public:
    EntryBuilder(const InputFile& file, const Sink<UniProtEntry>& sink) : file_(file), sink_(sink) {}

    void open(std::string_view name, Attributes attributes, std::int64_t line) {
        if (++depth_ > deepestNesting) {
            throw Error({msg::xmlTooDeep, deepestNesting}, FilePlace{file_.place().file, line});
        }
        if (depth_ == 1 && name != "uniprot" && name != "entry") {
            throw Error({msg::notUniProtXml, excerpt(name)}, FilePlace{file_.place().file, line});
        }
        text_ = nullptr;
        if (path_.empty() && name != "entry") {
            return;
        }
        (path_ += '/') += name;
        if (path_ == "/entry") {
            entry_ = {.place = {file_.place().file, line}};
        } else if (path_.starts_with("/entry/comment/isoform")) {
            openInIsoform(after(path_, "/isoform"), attributes);
        } else if (path_.starts_with("/entry/feature")) {
            openInFeature(after(path_, "/feature"), attributes, line);
        } else {
            openInEntry(after(path_, "/entry"), attributes);
        }
    }

    void characters(std::string_view text) {
        if (text_ != nullptr) {
            *text_ += text;
        }
    }

    void close() {
        --depth_;
        if (text_ != nullptr) {
            *text_ = isSequence_ ? upperCase(withoutSpaces(*text_)) : std::string(trimmed(*text_));
            text_ = nullptr;
        }
        if (path_ == "/entry") {
            sink_(std::move(entry_));
        }
        path_.erase(std::min(path_.rfind('/'), path_.size()));
    }

private:
    /// Only the first of repeated elements counts: the primary accession, the first name.
    void collect(std::string& field, bool isSequence = false) {
        text_ = field.empty() ? &field : nullptr;
        isSequence_ = isSequence;
    }

    void openInEntry(std::string_view path, Attributes attributes) {
        if (path == "/accession") {
            collect(entry_.accession);
        } else if (path == "/protein/recommendedName/fullName" || path == "/protein/submittedName/fullName") {
            collect(entry_.description);
        } else if (path == "/gene/name" && attribute(attributes, "type") != "synonym") {
            collect(entry_.gene);
        } else if (path == "/organism/name" && attribute(attributes, "type") == "scientific") {
            collect(entry_.species);
        } else if (path == "/sequence") {
            entry_.fragment = !attribute(attributes, "fragment").empty();
            collect(entry_.residues, true);
        }
    }

    void openInIsoform(std::string_view path, Attributes attributes) {
        if (path.empty()) {
            entry_.isoforms.emplace_back();
        } else if (path == "/id") {
            collect(entry_.isoforms.back().id);
        } else if (path == "/name") {
            collect(entry_.isoforms.back().name);
        } else if (path == "/sequence") {
            entry_.isoforms.back().source = sourceOf(attribute(attributes, "type"));
            for (const std::string_view id : words(attribute(attributes, "ref"))) {
                entry_.isoforms.back().variantIds.emplace_back(id);
            }
        }
    }

    void openInFeature(std::string_view path, Attributes attributes, std::int64_t line) {
        if (path.empty()) {
            inVariant_ = attribute(attributes, "type") == "splice variant";
            firstResidue_.reset();
            if (inVariant_) {
                entry_.variants.push_back({.id = std::string(attribute(attributes, "id")), .line = line});
            }
        }
        if (!inVariant_ || entry_.variants.empty()) {
            return;
        }
        UniProtEntry::SpliceVariant& variant = entry_.variants.back();
        const auto position = parseNumber<std::int32_t>(attribute(attributes, "position"));
        if (path == "/original" || path == "/variation") {
            collect(path == "/original" ? variant.original : variant.replacement, true);
        }
        if (path == "/location/begin" || path == "/location/position") {
            firstResidue_ = position;
        }
        if ((path == "/location/end" || path == "/location/position") && firstResidue_ && position) {
            variant.replaced = Interval{Position{*firstResidue_} - 1, *position};
        }
    }

    const InputFile& file_;
    const Sink<UniProtEntry>& sink_;
    UniProtEntry entry_;
    std::size_t depth_ = 0;
    std::string path_; ///< From the open entry down; empty outside entries.
    std::string* text_ = nullptr;
    bool isSequence_ = false;
    bool inVariant_ = false;
    std::optional<std::int32_t> firstResidue_;
};

struct Parser {
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> expat;
    EntryBuilder builder;
    std::exception_ptr failure;

    [[nodiscard]] std::int64_t line() const { return static_cast<std::int64_t>(XML_GetCurrentLineNumber(expat.get())); }

    /// Exceptions must not pass through Expat, which is C.
    template <typename Step>
    static void guarded(void* self, const Step& step) {
        Parser& parser = *static_cast<Parser*>(self);
        try {
            if (!parser.failure) {
                step(parser);
            }
        } catch (...) {
            parser.failure = std::current_exception();
            XML_StopParser(parser.expat.get(), XML_FALSE);
        }
    }
};

} // namespace

void readUniProtXml(InputFile& file, const Sink<UniProtEntry>& sink) {
    Parser parser{{XML_ParserCreate(nullptr), XML_ParserFree}, {file, sink}, {}};
    XML_Parser expat = parser.expat.get();
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(
        expat,
        [](void* self, const XML_Char* name, Attributes attributes) {
            Parser::guarded(self, [&](Parser& own) { own.builder.open(name, attributes, own.line()); });
        },
        [](void* self, const XML_Char*) { Parser::guarded(self, [](Parser& own) { own.builder.close(); }); });
    XML_SetCharacterDataHandler(expat, [](void* self, const XML_Char* text, int length) {
        Parser::guarded(self, [&](Parser& own) { own.builder.characters({text, static_cast<std::size_t>(length)}); });
    });

    // XML allows nothing before its declaration, not even the blank line that a paste leaves.
    std::string_view chunk = file.nextChunk();
    chunk.remove_prefix(std::min(chunk.find('<'), chunk.size()));
    for (;; chunk = file.nextChunk()) {
        const XML_Status status = XML_Parse(expat, chunk.data(), static_cast<int>(chunk.size()), chunk.empty() ? 1 : 0);
        if (parser.failure) {
            std::rethrow_exception(parser.failure);
        }
        if (status != XML_STATUS_OK) {
            throw Error(chunk.empty() ? Message(msg::unfinishedXml)
                                      : Message(msg::badXml, XML_ErrorString(XML_GetErrorCode(expat))),
                        FilePlace{file.place().file, parser.line()});
        }
        if (chunk.empty()) {
            return;
        }
    }
}

} // namespace spliceglass
