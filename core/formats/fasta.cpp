#include "core/formats/fasta.hpp"

#include "core/formats/protein_header.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <array>
#include <limits>
#include <ostream>

namespace spliceglass {
namespace {

/// For each byte, the letter that it stands for.
using Alphabet = std::array<char, 256>;
constexpr char refused = 0;
constexpr char ignored = ' ';

constexpr Alphabet alphabetOf(std::string_view from, std::string_view to) {
    Alphabet alphabet{};
    for (const unsigned char layout : std::string_view(" \t\r0123456789")) {
        alphabet[layout] = ignored;
    }
    for (std::size_t index = 0; index < from.size(); ++index) {
        alphabet[static_cast<unsigned char>(from[index])] = to[index];
    }
    return alphabet;
}

constexpr Alphabet residueLetters = alphabetOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz*-.",
                                               "ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEFGHIJKLMNOPQRSTUVWXYZ*  ");
constexpr Alphabet baseLetters = alphabetOf("ACGTUNXRYKMSWBDHVacgtunxrykmswbdhv", "ACGTTNNRYKMSWBDHVacgttnnrykmswbdhv");

/// Returns the first letter that is refused, if any.
std::optional<char> appendLetters(std::string& letters, std::string_view line, const Alphabet& alphabet) {
    std::size_t size = letters.size();
    letters.resize(size + line.size());
    for (const char raw : line) {
        const char letter = alphabet[static_cast<unsigned char>(raw)];
        if (letter == refused) {
            return raw;
        }
        letters[size] = letter;
        size += letter == ignored ? 0 : 1;
    }
    letters.resize(size);
    return std::nullopt;
}

std::string spelled(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte > ' ' && byte < 127 ? std::string(1, letter) : fmt::format("\\x{:02X}", byte);
}

/// Positions in every format that we read have 32 bits.
constexpr std::size_t longestDna = std::numeric_limits<std::uint32_t>::max();

struct Record {
    std::string header;
    std::string letters;
    FilePlace place;
};

void readRecords(InputFile& file, const Alphabet& alphabet, Phrase refusal, std::size_t longest,
                 const Sink<Record>& sink) {
    std::optional<Record> record;
    const auto finish = [&] {
        if (record && record->letters.empty()) {
            throw Error({msg::emptyRecord, excerpt(record->header)}, record->place);
        }
        if (record) {
            sink(std::move(*record));
        }
    };
    while (const auto raw = file.nextLine(std::max(longest, InputFile::longestLine))) {
        const std::string_view line = trimmed(*raw);
        if (line.starts_with('>')) {
            finish();
            record = Record{std::string(trimmed(line.substr(1))), {}, file.place()};
            if (record->header.empty()) {
                file.fail(msg::emptyHeader);
            }
        } else if (line.empty() || line.starts_with(';') || line.starts_with('#')) {
            continue;
        } else if (!record) {
            file.fail({msg::notFasta, excerpt(line)});
        } else if (const auto letter = appendLetters(record->letters, line, alphabet)) {
            file.fail({refusal, spelled(*letter)});
        } else if (record->letters.size() > longest) {
            throw Error({msg::sequenceTooLong, excerpt(record->header), longest}, record->place);
        }
    }
    if (!record) {
        throw Error(msg::emptyFile, file.wholeFile());
    }
    finish();
}

/// No real protein of this length is spelled with the letters of DNA alone, while short peptides can be.
bool spellsDna(std::string_view residues) {
    constexpr std::ptrdiff_t shortestToJudge = 20;
    const auto count = [&](std::string_view set) {
        return std::ranges::count_if(residues, [&](char letter) { return set.find(letter) != std::string_view::npos; });
    };
    return residues.find_first_of("EFIJLOPQZ") == std::string_view::npos && count("ACGTU") >= shortestToJudge &&
           count("ACGTUN") * 10 >= std::ssize(residues) * 9;
}

IsoformRecord proteinFrom(Record record, const std::optional<FilePlace>& place) {
    record.letters.erase(record.letters.find_last_not_of('*') + 1);
    std::ranges::replace(record.letters, '*', 'X');
    if (record.letters.empty()) {
        throw Error({msg::emptyRecord, excerpt(record.header)}, place);
    }
    if (spellsDna(record.letters)) {
        throw Error({msg::dnaForProtein, excerpt(record.header)}, place);
    }
    IsoformRecord protein = describeProtein(record.header, std::move(record.letters));
    protein.place = std::move(record.place);
    return protein;
}

} // namespace

bool looksLikeDna(std::string_view fasta) {
    std::string letters;
    for (const std::string_view line : lines(fasta)) {
        if (!line.starts_with('>') && !line.starts_with(';') && appendLetters(letters, line, baseLetters)) {
            return false;
        }
    }
    return !letters.empty();
}

void readProteinFasta(InputFile& file, const Sink<IsoformRecord>& sink) {
    readRecords(file, residueLetters, msg::notAResidue, longestProtein + 1, [&](Record record) {
        const FilePlace place = record.place;
        sink(proteinFrom(std::move(record), place));
    });
}

Isoform parseProtein(std::string_view text, std::string_view idIfNoHeader) {
    text = trimmed(text);
    Record record{std::string(idIfNoHeader), {}, {}};
    if (text.starts_with('>')) {
        if (const std::string_view header = trimmed(before(text.substr(1), "\n")); !header.empty()) {
            record.header = header;
        }
        text = after(text, "\n");
    }
    if (const auto letter = appendLetters(record.letters, withoutSpaces(text), residueLetters)) {
        throw Error({msg::notAResidue, spelled(*letter)});
    }
    return proteinFrom(std::move(record), std::nullopt).isoform;
}

std::shared_ptr<const DnaSource> readDnaFasta(InputFile& file) {
    auto dna = std::make_shared<DnaInMemory>();
    bool anyUpperCase = false;
    readRecords(file, baseLetters, msg::notABase, longestDna, [&](Record record) {
        std::string name(words(record.header).front());
        if (dna->find(name)) {
            throw Error({msg::sequenceNamedTwice, excerpt(name)}, record.place);
        }
        anyUpperCase = anyUpperCase || hasUpperCaseBase(record.letters);
        dna->add(std::move(name), std::move(record.letters));
    });

    if (!anyUpperCase) {
        dna->unmask();
    }
    return dna;
}

std::optional<std::string> basesOf(std::string_view line) {
    std::string letters;
    return appendLetters(letters, line, baseLetters) ? std::nullopt : std::optional(std::move(letters));
}

bool hasUpperCaseBase(std::string_view letters) {
    return std::ranges::any_of(letters, [](char base) { return isUpper(base) && base != 'N'; });
}

void writeFasta(std::ostream& out, std::string_view header, std::string_view letters) {
    constexpr std::size_t lineWidth = 60;
    std::string oneLine(header);
    std::ranges::replace_if(oneLine, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    out << '>' << oneLine << '\n';
    for (std::size_t first = 0; first < letters.size(); first += lineWidth) {
        out << letters.substr(first, lineWidth) << '\n';
    }
}

} // namespace spliceglass
