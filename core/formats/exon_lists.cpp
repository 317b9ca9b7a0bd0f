#include "core/formats/exon_lists.hpp"

#include "core/formats/annotation_rows.hpp"
#include "core/formats/locus_text.hpp"
#include "core/formats/table.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <cmath>

namespace spliceglass {
namespace {

/// One row under its header.
struct Row {
    const TableRow& header;
    const TableRow& row;

    [[nodiscard]] bool has(std::string_view name) const { return columnOf(header, name) < header.cells.size(); }
    [[nodiscard]] std::string_view at(std::size_t column) const {
        return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
    }

    [[nodiscard]] std::string_view operator[](std::string_view name) const {
        if (!has(name)) {
            throw Error({msg::listLacksColumn, name}, header.place);
        }
        return at(columnOf(header, name));
    }

    /// R writes 100000 as 1e+05, and spreadsheets may add ".0".
    [[nodiscard]] Position position(std::string_view text) const {
        const double number = parseNumber<double>(trimmed(text)).value_or(-1);
        if (number < 0 || number >= 1e12 || number != std::floor(number)) {
            throw Error({msg::notACoordinate, excerpt(text)}, row.place);
        }
        return static_cast<Position>(number);
    }

    [[nodiscard]] Position numberIn(std::string_view name) const { return position((*this)[name]); }

    [[nodiscard]] std::vector<Position> positions(std::string_view text, char separator) const {
        std::vector<Position> all;
        for (const std::string_view part : split(text, separator)) {
            if (!part.empty()) {
                all.push_back(position(part));
            }
        }
        return all;
    }

    /// "101-200", counted from 1.
    [[nodiscard]] Interval range(std::string_view text) const {
        return {position(before(text, "-")) - 1, position(after(text, "-"))};
    }
};

void setSkipped(ListedEvent& event, Interval exon, Interval outer) {
    event.kind = SpliceKind::skippedExon;
    event.own = exon;
    event.introns = {{{{outer.begin, exon.begin}, {exon.end, outer.end}}, {outer}}};
}

void setExclusive(ListedEvent& event, Interval exon, Interval other, Interval outer) {
    setSkipped(event, exon, outer);
    event.kind = SpliceKind::mutuallyExclusiveExons;
    event.introns[1] = {{outer.begin, other.begin}, {other.end, outer.end}};
}

/// The two introns share one end.
void setAlternativeSite(ListedEvent& event, Interval one, Interval other) {
    const auto [shorter, longer] =
        std::minmax(one, other, [](Interval left, Interval right) { return left.length() < right.length(); });
    const bool onLeft = shorter.begin != longer.begin;
    event.kind =
        onLeft == (event.strand != Strand::reverse) ? SpliceKind::alternativeDonor : SpliceKind::alternativeAcceptor;
    event.own = onLeft ? Interval{longer.begin, shorter.begin} : Interval{shorter.end, longer.end};
    event.introns = {{{shorter}, {longer}}};
}

void setRetained(ListedEvent& event, Interval intron) {
    event.kind = SpliceKind::retainedIntron;
    event.own = intron;
    event.introns = {{{}, {intron}}};
}

/// Starts count from 0, and "upstream" is to the left on either strand.
ListedEvent fromRmats(const Row& row) {
    ListedEvent event{std::string(row.has("ID") ? row["ID"] : ""), std::string(row["chr"]), strandIn(row["strand"])};
    const auto intervalOf = [&](std::string_view begin, std::string_view end) {
        return Interval{row.numberIn(begin), row.numberIn(end)};
    };
    if (row.has("longExonStart_0base")) {
        const Interval flanking = intervalOf("flankingES", "flankingEE");
        const auto intronTo = [&](Interval exon) {
            return exon.begin < flanking.begin ? Interval{exon.end, flanking.begin}
                                               : Interval{flanking.end, exon.begin};
        };
        setAlternativeSite(event, intronTo(intervalOf("longExonStart_0base", "longExonEnd")),
                           intronTo(intervalOf("shortES", "shortEE")));
    } else if (row.has("riExonStart_0base")) {
        setRetained(event, intervalOf("upstreamEE", "downstreamES"));
    } else if (row.has("1stExonStart_0base") || row.has("X1stExonStart_0base")) {
        // R puts an X before a name that starts with a digit.
        const std::string prefix = row.has("1stExonStart_0base") ? "" : "X";
        const Interval first = intervalOf(prefix + "1stExonStart_0base", prefix + "1stExonEnd");
        const Interval second = intervalOf(prefix + "2ndExonStart_0base", prefix + "2ndExonEnd");
        const bool forward = event.strand != Strand::reverse;
        setExclusive(event, forward ? first : second, forward ? second : first,
                     intervalOf("upstreamEE", "downstreamES"));
    } else if (row.has("upstreamEE")) {
        setSkipped(event, intervalOf("exonStart_0base", "exonEnd"), intervalOf("upstreamEE", "downstreamES"));
    } else {
        event.kind = SpliceKind::skippedExon;
        event.own = intervalOf("exonStart_0base", "exonEnd");
    }
    return event;
}

/// FullCO is "Aexon,C2acceptor" or "C1donor,Aexon", with the sites of the exon's one end joined by "+". The id ends
/// in which of them the row is about, counted from the innermost.
void setVastSite(ListedEvent& event, const Row& row, bool isDonor, std::string_view places) {
    const std::string_view exon = isDonor ? before(places, ",") : after(places, ",");
    const std::vector<Position> flanks = row.positions(isDonor ? after(places, ",") : before(places, ","), '+');
    const bool onRight = after(exon, "-").find('+') != std::string_view::npos;
    std::vector<Position> sites = row.positions(onRight ? after(exon, "-") : before(exon, "-"), '+');
    std::ranges::sort(sites, [&](Position one, Position other) { return onRight ? one < other : one > other; });
    const std::size_t number =
        std::max<std::size_t>(2, parseNumber<std::size_t>(before(after(event.id, "-"), "/")).value_or(2));
    if (flanks.empty() || number > sites.size()) {
        return;
    }
    const auto intronTo = [&](Position site) {
        return onRight ? Interval{site, flanks.front() - 1} : Interval{flanks.front(), site - 1};
    };
    event.strand = onRight == isDonor ? Strand::forward : Strand::reverse;
    setAlternativeSite(event, intronTo(sites.front()), intronTo(sites[number - 1]));
}

/// Positions count from 1, and are those of exons' outermost bases.
ListedEvent fromVast(const Row& row) {
    const std::string_view full = row.has("FullCO") ? row["FullCO"] : "";
    const std::string_view coordinates = row["COORD"];
    ListedEvent event{std::string(row["EVENT"]), std::string(before(coordinates, ":"))};
    const std::string_view complexity = row.has("COMPLEX") ? row["COMPLEX"] : "";
    const auto is = [&](std::string_view inId, std::string_view inComplexity) {
        return event.id.find(inId) != std::string::npos || complexity.starts_with(inComplexity);
    };
    const std::string_view places = after(full, ":");
    if (is("ALTD", "Alt5") || is("ALTA", "Alt3")) {
        setVastSite(event, row, is("ALTD", "Alt5"), places);
    } else if (is("INT", "IR")) {
        event.strand = strandIn(after(places, ":"));
        setRetained(event, row.range(after(coordinates, ":")));
    } else {
        event.kind = SpliceKind::skippedExon;
        event.own = row.range(after(coordinates, ":"));
        const std::vector<std::string_view> parts = split(places, ',');
        if (parts.size() == 3 && !parts[0].empty() && !parts[2].empty()) {
            const Position donor = row.position(before(parts[0], "+"));
            const Position acceptor = row.position(before(parts[2], "+"));
            event.strand = donor < acceptor ? Strand::forward : Strand::reverse;
            setSkipped(event, event.own, {std::min(donor, acceptor), std::max(donor, acceptor) - 1});
        }
    }
    return event;
}

bool isSuppaId(std::string_view text) {
    const std::string_view rest = after(text, ";");
    return rest.size() > 8 && rest[2] == ':' && isUpper(rest[0]) && (rest.ends_with(":+") || rest.ends_with(":-"));
}

/// Each intron has the far end of its first or last exon beside it. SUPPA counts the further exon as included.
void setSuppaEnd(ListedEvent& event, const Row& row, std::span<const std::string_view> places,
                 std::span<const Interval> introns) {
    const bool onLeft = places[0].find('-') == std::string_view::npos;
    if (onLeft ? introns[0].end != introns[1].end : introns[0].begin != introns[1].begin) {
        return;
    }
    const auto exonOf = [&](std::size_t form) {
        return onLeft ? Interval{row.position(places[2 * form]) - 1, introns[form].begin}
                      : Interval{introns[form].end, row.position(places[2 * form + 1])};
    };
    const std::size_t further = introns[0].length() > introns[1].length() ? 0 : 1;
    if (const Interval nearer = exonOf(1 - further); !nearer.empty() && introns[further].contains(nearer)) {
        event.kind = onLeft == (event.strand != Strand::reverse) ? SpliceKind::alternativeFirstExon
                                                                 : SpliceKind::alternativeLastExon;
        event.own = exonOf(further);
        event.otherEnd = nearer;
        event.introns = {{{introns[further]}, {introns[1 - further]}}};
    }
}

/// "GENE;TYPE:SEQUENCE:...:STRAND", where each "e-s" joins the last base of an exon to the first of the next.
ListedEvent fromSuppa(const Row& row, std::string_view id) {
    const std::vector<std::string_view> parts = split(after(id, ";"), ':');
    ListedEvent event{std::string(id), std::string(parts[1]), strandIn(parts.back())};
    std::vector<Interval> introns;
    for (std::size_t part = 2; part + 1 < parts.size(); ++part) {
        if (parts[part].find('-') != std::string_view::npos) {
            introns.push_back({row.position(before(parts[part], "-")), row.position(after(parts[part], "-")) - 1});
        }
    }
    const auto exonAfter = [&](std::size_t intron) { return Interval{introns[intron].end, introns[intron + 1].begin}; };
    if (parts[0] == "SE" && introns.size() == 2) {
        setSkipped(event, exonAfter(0), introns[0].joinedWith(introns[1]));
    } else if (parts[0] == "MX" && introns.size() == 4) {
        setExclusive(event, exonAfter(0), exonAfter(2), introns[0].joinedWith(introns[1]));
    } else if ((parts[0] == "A5" || parts[0] == "A3") && introns.size() == 2) {
        setAlternativeSite(event, introns[0], introns[1]);
    } else if (parts[0] == "RI" && introns.size() == 1) {
        setRetained(event, introns[0]);
    } else if ((parts[0] == "AF" || parts[0] == "AL") && introns.size() == 2 && parts.size() == 7) {
        setSuppaEnd(event, row, std::span(parts).subspan(2, 4), introns);
    }
    return event;
}

ListedEvent fromBed(const Row& row) {
    return {.id = std::string(row.at(3) == "." ? "" : row.at(3)),
            .sequence = std::string(row.at(0)),
            .strand = strandIn(row.at(5)),
            .kind = SpliceKind::skippedExon,
            .own = {row.position(row.at(1)), row.position(row.at(2))}};
}

bool isHeader(const TableRow& row) {
    const Row own{row, row};
    return (own.has("EVENT") && own.has("COORD")) ||
           std::ranges::any_of(row.cells, [](const std::string& cell) { return cell.ends_with("Start_0base"); });
}

/// Where semicolons could separate cells, they cut SUPPA's ids in two.
std::string suppaIdIn(const TableRow& row) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (const std::string joined = column == 0 ? "" : row.cells[column - 1] + ";" + row.cells[column];
            isSuppaId(row.cells[column]) || isSuppaId(joined)) {
            return isSuppaId(row.cells[column]) ? row.cells[column] : joined;
        }
    }
    return {};
}

bool isBedRow(const TableRow& row) {
    return row.cells.size() >= 3 && parseNumber<double>(row.cells[1]) && parseNumber<double>(row.cells[2]);
}

/// The names of the columns of `data`. R and SUPPA leave the first one without any.
TableRow headerFor(std::span<const TableRow> above, const TableRow& data, bool isBed) {
    TableRow header =
        above.empty() || above.back().cells.size() + 1 < data.cells.size() ? TableRow{{}, data.place} : above.back();
    if (!header.cells.empty() && header.cells.size() + 1 == data.cells.size() && !isBed) {
        header.cells.insert(header.cells.begin(), "row");
    }
    constexpr std::array bedNames{"chrom", "start", "end", "name", "score", "strand"};
    for (std::size_t column = header.cells.size(); column < data.cells.size(); ++column) {
        header.cells.push_back(isBed && column < bedNames.size() ? bedNames.at(column)
                                                                 : fmt::format("column_{}", column + 1));
    }
    return header;
}

void finish(ListedEvent& event, const TableRow& row, std::size_t width) {
    if (event.kind && event.own.empty()) {
        throw Error({msg::badCoordinates, event.own.begin + 1, event.own.end}, row.place);
    }
    if (std::ranges::any_of(event.introns, [](const std::vector<Interval>& form) {
            return std::ranges::any_of(form, &Interval::empty);
        })) {
        event.introns = {};
        event.kind = event.kind == SpliceKind::skippedExon ? event.kind : std::nullopt;
    }
    if (event.id.empty()) {
        event.id = plainLabelOf(event.sequence, event.own);
    }
    event.cells = row.cells;
    event.cells.resize(width);
}

} // namespace

bool startsAsExonList(std::string_view start) {
    const std::vector<std::string_view> rows = lines(start);
    return std::any_of(
        rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 5), [](std::string_view line) {
            const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
            return has("Start_0base") || (has("EVENT") && has("COORD")) || std::ranges::any_of(words(line), isSuppaId);
        });
}

ExonList readExonList(const std::filesystem::path& path, const Job& job) {
    InputFile file(path, job);
    std::vector<TableRow> rows = readRows(file);
    std::erase_if(rows, [](const TableRow& row) {
        return holdsNoData(row.cells.front()) && !row.cells.front().empty() && !isHeader(row);
    });
    if (rows.size() > mostListedEvents) {
        throw Error({msg::tooManyEvents, mostListedEvents}, file.wholeFile());
    }
    const auto named = std::ranges::find_if(rows, isHeader);
    const bool isSuppa =
        named == rows.end() && std::ranges::any_of(rows, [](const TableRow& row) { return !suppaIdIn(row).empty(); });
    const auto first = named != rows.end() ? named + 1 : std::ranges::find_if(rows, [&](const TableRow& row) {
        return isSuppa ? !suppaIdIn(row).empty() : isBedRow(row);
    });
    if (first == rows.end()) {
        throw Error(named != rows.end() || rows.empty()
                        ? msg::emptyFile
                        : Message(msg::notAnExonList, excerpt(rows.front().cells.front())),
                    file.wholeFile());
    }
    const TableRow header = headerFor({rows.begin(), first}, *first, named == rows.end() && !isSuppa);
    ExonList list{file.wholeFile(), header.cells};
    for (const TableRow& own : std::span(first, rows.end())) {
        const Row row{header, own};
        if (named != rows.end() && isHeader(own)) {
            // Tables joined end to end repeat their header, but those of different kinds of event cannot be joined.
            if (own.cells != named->cells) {
                throw Error(msg::mixedExonLists, own.place);
            }
            continue;
        }
        if (named != rows.end()) {
            list.events.push_back(row.has("COORD") ? fromVast(row) : fromRmats(row));
        } else if (const std::string id = suppaIdIn(own); isSuppa) {
            list.events.push_back(id.empty() ? ListedEvent{own.cells.front(), ""} : fromSuppa(row, id));
        } else {
            list.events.push_back(fromBed(row));
        }
        finish(list.events.back(), own, header.cells.size());
    }
    if (list.events.empty()) {
        throw Error(msg::emptyFile, list.file);
    }
    return list;
}

} // namespace spliceglass
