#include "core/formats/uniprot_xml.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <expat.h>

#include <map>

namespace spliceglass {
namespace {

using Attributes = const XML_Char**;

std::string_view attribute(Attributes attributes, std::string_view name) {
    for (; *attributes != nullptr; attributes += 2) {
        if (name == attributes[0]) {
            return attributes[1];
        }
    }
    return {};
}

class EntryBuilder {
public:
    EntryBuilder(const InputFile& file, const Sink<UniProtEntry>& sink) : file_(file), sink_(sink) {}

    void open(std::string_view name, Attributes attributes, std::int64_t line) {
        if (++depth_ > deepestNesting) {
            throw Error({msg::nestedTooDeep, deepestNesting}, FilePlace{file_.place().file, line});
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
            evidence_.clear();
        } else if (isWithin("/entry/reference") || isWithin("/entry/evidence")) {
            openInSources(after(path_, "/entry"), attributes);
        } else if (isWithin("/entry/comment/isoform")) {
            openInIsoform(after(path_, "/isoform"), attributes);
        } else if (isWithin("/entry/comment")) {
            openInComment(after(path_, "/comment"), attributes);
        } else if (isWithin("/entry/feature")) {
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
            resolveEvidence();
            sink_(std::move(entry_));
        }
        path_.erase(std::min(path_.rfind('/'), path_.size()));
    }

private:
    [[nodiscard]] bool isWithin(std::string_view element) const {
        return path_.starts_with(element) && (path_.size() == element.size() || path_[element.size()] == '/');
    }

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
        } else if (path == "/text") {
            collect(addStatement(Statement::Kind::isoformNote, attributes, entry_.isoforms.back().id).text);
        } else if (path == "/sequence") {
            entry_.isoforms.back().source = sourceNamed(attribute(attributes, "type"));
            for (const std::string_view id : words(attribute(attributes, "ref"))) {
                entry_.isoforms.back().variantIds.emplace_back(id);
            }
        }
    }

    /// Its evidence is still the keys of elements that come later in the entry.
    Statement& addStatement(Statement::Kind kind, Attributes attributes, std::string isoform = {}) {
        const std::vector<std::string_view> keys = words(attribute(attributes, "evidence"));
        return entry_.statements.emplace_back(
            Statement{kind, {}, std::move(isoform), std::nullopt, {keys.begin(), keys.end()}});
    }

    void resolveEvidence() {
        for (Statement& statement : entry_.statements) {
            for (std::string& key : statement.evidence) {
                const auto found = evidence_.find(key);
                key = found == evidence_.end() ? key : found->second;
            }
        }
    }

    void openInComment(std::string_view path, Attributes attributes) {
        if (path.empty()) {
            const auto kind = kindOfComment(attribute(attributes, "type"));
            statement_ = kind ? std::optional(entry_.statements.size()) : std::nullopt;
            if (kind) {
                addStatement(*kind, attributes);
            }
        } else if (statement_ && path == "/molecule") {
            collect(entry_.statements[*statement_].isoform);
        } else if (statement_ && (path == "/text" || path == "/disease/name" || path == "/disease/description")) {
            Statement& statement = entry_.statements[*statement_];
            const std::string_view joint = path == "/text" ? " " : ": ";
            statement.text += statement.text.empty() ? "" : joint;
            text_ = &statement.text;
            isSequence_ = false;
            for (const std::string_view key : words(attribute(attributes, "evidence"))) {
                statement.evidence.emplace_back(key);
            }
        }
    }

    void openInSources(std::string_view path, Attributes attributes) {
        if (path == "/reference") {
            addStatement(Statement::Kind::citation, attributes).evidence.clear();
        } else if (path == "/reference/citation/title") {
            collect(entry_.statements.back().text);
        } else if (path == "/reference/citation/dbReference") {
            entry_.statements.back().evidence.push_back(
                fmt::format("{}:{}", attribute(attributes, "type"), attribute(attributes, "id")));
        } else if (path == "/reference/scope") {
            text_ = &entry_.statements.back().isoform;
            isSequence_ = false;
        } else if (path == "/evidence") {
            evidenceKey_ = attribute(attributes, "key");
            evidence_[evidenceKey_] = attribute(attributes, "type");
        } else if (path == "/evidence/source/dbReference") {
            evidence_[evidenceKey_] =
                evidenceLabel(evidence_[evidenceKey_], attribute(attributes, "type"), attribute(attributes, "id"));
        }
    }

    void openInFeature(std::string_view path, Attributes attributes, std::int64_t line) {
        if (path.empty()) {
            const std::string_view type = attribute(attributes, "type");
            const auto kind = kindOfFeature(type);
            inVariant_ = type == "splice variant";
            statement_ = kind ? std::optional(entry_.statements.size()) : std::nullopt;
            firstResidue_.reset();
            if (inVariant_) {
                entry_.variants.push_back({.id = std::string(attribute(attributes, "id")), .line = line});
            } else if (kind) {
                addStatement(*kind, attributes).text = attribute(attributes, "description");
            }
        } else if (inVariant_ && (path == "/original" || path == "/variation")) {
            collect(path == "/original" ? entry_.variants.back().original : entry_.variants.back().replacement, true);
        } else if (statement_ && path == "/ligand/name") {
            collect(entry_.statements[*statement_].text);
        } else if (statement_ && path == "/location") {
            entry_.statements[*statement_].isoform = attribute(attributes, "sequence");
        } else if (inVariant_ || statement_) {
            readLocation(path, attributes,
                         statement_ ? entry_.statements[*statement_].place : entry_.variants.back().replaced);
        }
    }

    void readLocation(std::string_view path, Attributes attributes, std::optional<Interval>& place) {
        const auto position = parseNumber<std::int32_t>(attribute(attributes, "position"));
        if (path == "/location/begin" || path == "/location/position") {
            firstResidue_ = position;
        }
        if ((path == "/location/end" || path == "/location/position") && firstResidue_ && position) {
            place = Interval{Position{*firstResidue_} - 1, *position};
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
    std::optional<std::size_t> statement_; ///< That of the open comment or feature.
    std::map<std::string, std::string> evidence_;
    std::string evidenceKey_;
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
