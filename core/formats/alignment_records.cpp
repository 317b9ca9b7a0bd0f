#include "core/formats/alignment_records.hpp"

#include "core/formats/annotation_rows.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <utility>

namespace spliceglass {
namespace {

constexpr std::size_t pafFieldCount = 12;
/// Run lengths are kept in 32 bits.
constexpr Position longestRecord = 2'000'000'000;

/// The fields of one line, which say what the line should have been when they are wrong.
class Fields {
public:
    Fields(std::string_view line, std::size_t least, const char* layout, const InputFile& file)
        : line_(line), fields_(words(line)), layout_(layout), file_(file) {
        require(fields_.size() >= least);
    }

    void require(bool holds) const {
        if (!holds) {
            file_.fail({msg::badAlignmentLine, excerpt(line_), layout_});
        }
    }
    [[nodiscard]] const std::vector<std::string_view>& all() const { return fields_; }

    [[nodiscard]] Position number(std::size_t index) const {
        const auto value = parseNumber<std::uint32_t>(fields_[index]);
        require(value.has_value());
        return value.value_or(0);
    }

    [[nodiscard]] AlignedRow row(std::size_t name, Interval interval, std::string_view strand,
                                 std::optional<Position> length) const {
        require(strandIn(strand) && interval.begin >= 0 && interval.begin <= interval.end &&
                interval.length() <= longestRecord && interval.end <= length.value_or(interval.end));
        return {std::string(fields_[name]), interval, strandIn(strand).value_or(Strand::forward), length, {},
                file_.place().line};
    }

private:
    std::string_view line_;
    std::vector<std::string_view> fields_;
    const char* layout_;
    const InputFile& file_;
};

void checkText(AlignedRow& row, const AlignedRow& first, const InputFile& file) {
    std::ranges::replace(row.text, '.', '-');
    const Position bases = std::ssize(row.text) - std::ranges::count(row.text, '-');
    if (bases != row.interval.length()) {
        file.fail({msg::rowSize, bases, row.interval.length()});
    }
    if (row.text.size() != first.text.size()) {
        file.fail({msg::mafRowWidth, row.text.size(), first.text.size()});
    }
}

/// Builds the path of a record, and fails as soon as it runs past either row.
class PathBuilder {
public:
    PathBuilder(AlignmentRecord& record, const InputFile& file)
        : record_(record), file_(file), left_{record.rows[0].interval.length(), record.rows[1].interval.length()} {}

    void add(Column column, Position length) {
        left_.first -= column == Column::secondOnly ? 0 : length;
        left_.second -= column == Column::firstOnly ? 0 : length;
        if (left_.first < 0 || left_.second < 0) {
            file_.fail(msg::gapsDoNotAddUp);
        }
        record_.path.append(column, length);
    }

    void finish() const {
        if (left_.first != 0 || left_.second != 0) {
            file_.fail(msg::gapsDoNotAddUp);
        }
    }

private:
    AlignmentRecord& record_;
    const InputFile& file_;
    std::pair<Position, Position> left_;
};

void readCigar(std::string_view cigar, AlignmentRecord& record, const InputFile& file) {
    PathBuilder path(record, file);
    while (!cigar.empty()) {
        const std::size_t letter = cigar.find_first_of("M=XIDN");
        const auto length =
            letter == std::string_view::npos ? std::nullopt : parseNumber<std::uint32_t>(cigar.substr(0, letter));
        if (!length) {
            file.fail({msg::badAlignmentLine, excerpt(cigar), "CIGAR (M, =, X, I, D, N)"});
        }
        const Column gap = cigar[letter] == 'I' ? Column::secondOnly : Column::firstOnly;
        path.add(std::string_view("IDN").find(cigar[letter]) == std::string_view::npos ? Column::both : gap, *length);
        cigar.remove_prefix(letter + 1);
    }
    path.finish();
}

void appendSpelled(char operation, std::string_view bases, std::string& top, std::string& bottom) {
    top += operation == '+' ? "" : bases.substr(0, operation == '*' ? 1 : bases.size());
    bottom += operation == '-' ? "" : bases.substr(operation == '*' ? 1 : 0);
    top.resize(std::max(top.size(), bottom.size()), '-');
    bottom.resize(top.size(), '-');
}

/// minimap2's difference string spells only the bases that differ, unless it is the long form.
void readDifferences(std::string_view text, AlignmentRecord& record, const InputFile& file) {
    std::string& top = record.rows[0].text;
    std::string& bottom = record.rows[1].text;
    while (!text.empty()) {
        const std::string_view value = text.substr(1, text.find_first_of(":=*+-~", 1) - 1);
        const auto length =
            parseNumber<std::uint32_t>(text[0] == '~' && value.size() > 4 ? value.substr(2, value.size() - 4) : value);
        const bool counted = text[0] == ':' || text[0] == '~';
        if (value.empty() || (text[0] == '*' && value.size() != 2) ||
            (counted && (!length || top.size() + *length > InputFile::longestLine))) {
            file.fail({msg::badAlignmentLine, excerpt(text), "cs"});
        }
        if (counted) {
            top.append(*length, sameAsOpposite);
            bottom.append(*length, text[0] == ':' ? sameAsOpposite : '-');
        } else {
            appendSpelled(text[0], value, top, bottom);
        }
        text.remove_prefix(1 + value.size());
    }
    for (AlignedRow& row : record.rows) {
        row.text = upperCase(row.text);
        checkText(row, record.rows.front(), file);
    }
}

} // namespace

std::optional<AlignmentSyntax> alignmentSyntaxOf(std::string_view start) {
    for (const std::string_view line : lines(start)) {
        const std::vector<std::string_view> fields = words(line);
        const auto isNumber = [&](std::size_t index) { return parseNumber<std::uint64_t>(fields[index]).has_value(); };
        if (line.starts_with("##maf") || line == "a" ||
            (fields.size() > 1 && fields[0] == "a" && fields[1].find('=') != std::string_view::npos)) {
            return AlignmentSyntax::maf;
        }
        if (holdsNoData(line)) {
            continue;
        }
        if (fields.size() >= 12 && fields[0] == "chain") {
            return AlignmentSyntax::chain;
        }
        if (fields.size() >= pafFieldCount && strandIn(fields[4]) && isNumber(1) && isNumber(2) && isNumber(3) &&
            isNumber(6)) {
            return AlignmentSyntax::paf;
        }
        const bool axt = fields.size() >= 9 && strandIn(fields[7]) && isNumber(0) && isNumber(2) && isNumber(3) &&
                         isNumber(5) && isNumber(6);
        return axt ? std::optional(AlignmentSyntax::axt) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<std::string> readMaf(InputFile& file, const Sink<AlignmentRecord>& sink) {
    std::vector<std::string> named;
    AlignmentRecord record;
    const auto finish = [&] {
        if (!record.rows.empty()) {
            sink(std::exchange(record, {}));
        }
    };
    while (const auto raw = file.nextLine()) {
        const std::string_view line = trimmed(*raw);
        const std::string_view kind = line.substr(0, line.find_first_of(" \t"));
        if (kind == "a") {
            finish();
        } else if (kind == "s") {
            const Fields fields(line, 7, "s source start size strand length text", file);
            AlignedRow& row = record.rows.emplace_back(fields.row(
                1, Interval{0, fields.number(3)}.shifted(fields.number(2)), fields.all()[4], fields.number(5)));
            row.text = fields.all()[6];
            checkText(row, record.rows.front(), file);
        } else if (line.starts_with(mafInformantComment) && words(line).size() == 3) {
            named.emplace_back(words(line).back());
        } else if (kind.size() > 1 && !holdsNoData(line)) {
            file.fail({msg::notMaf, excerpt(line)});
        }
    }
    finish();
    return named;
}

void readAxt(InputFile& file, const Sink<AlignmentRecord>& sink) {
    while (const auto line = nextData(file)) {
        const Fields fields(*line, 9, "number name start end name start end strand score", file);
        AlignmentRecord record{
            {fields.row(1, {fields.number(2) - 1, fields.number(3)}, "+", std::nullopt),
             fields.row(4, {fields.number(5) - 1, fields.number(6)}, fields.all()[7], std::nullopt)}};
        for (AlignedRow& row : record.rows) {
            row.text = nextData(file).value_or("");
            checkText(row, record.rows.front(), file);
        }
        sink(std::move(record));
    }
}

void readChain(InputFile& file, const Sink<AlignmentRecord>& sink) {
    while (const auto line = nextData(file)) {
        const Fields header(*line, 12, "chain score name size strand start end name size strand start end", file);
        header.require(header.all()[0] == "chain");
        const auto rowAt = [&](std::size_t name) {
            return header.row(name, {header.number(name + 3), header.number(name + 4)}, header.all()[name + 2],
                              header.number(name + 1));
        };
        AlignmentRecord record{{rowAt(2), rowAt(7)}};
        PathBuilder path(record, file);
        for (bool more = true; more;) {
            const Fields piece(nextData(file).value_or(""), 1, "size [gap gap]", file);
            more = piece.all().size() == 3;
            piece.require(more || piece.all().size() == 1);
            path.add(Column::both, piece.number(0));
            path.add(Column::firstOnly, more ? piece.number(1) : 0);
            path.add(Column::secondOnly, more ? piece.number(2) : 0);
        }
        path.finish();
        sink(std::move(record));
    }
}

void readPaf(InputFile& file, const Sink<AlignmentRecord>& sink) {
    while (const auto line = nextData(file)) {
        const Fields fields(*line, pafFieldCount,
                            "name size start end strand name size start end matches columns quality", file);
        if (fields.all()[4] == "*") {
            continue;
        }
        // PAF counts the query's positions on its forward strand.
        const Interval query{fields.number(2), fields.number(3)};
        AlignmentRecord record{{fields.row(5, {fields.number(7), fields.number(8)}, "+", fields.number(6)),
                                fields.row(0, fields.all()[4] == "-" ? query.mirrored(fields.number(1)) : query,
                                           fields.all()[4], fields.number(1))}};
        const auto tag = [&](std::string_view prefix) { return before(after(*line, prefix), "\t"); };
        if (const std::string_view differences = tag("\tcs:Z:"); !differences.empty()) {
            readDifferences(differences, record, file);
        } else if (const std::string_view cigar = tag("\tcg:Z:"); !cigar.empty()) {
            readCigar(cigar, record, file);
        } else {
            file.fail(msg::pafWithoutGaps);
        }
        sink(std::move(record));
    }
}

} // namespace spliceglass
