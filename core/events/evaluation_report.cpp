#include "core/events/evaluation_report.hpp"

#include "core/support/share.hpp"

#include <cmath>
#include <map>
#include <numeric>

namespace spliceglass::events {
namespace {

using Row = std::vector<std::string>;
using Setting = AskedCase::Setting;

Row headerWith(Row labels) {
    labels.emplace_back("cases");
    for (const std::string measure : {"accuracy", "precision", "sensitivity", "specificity"}) {
        labels.push_back(measure);
        labels.push_back(measure + "_sd");
    }
    return labels;
}

std::string figure(double value) {
    return fmt::format("{:.3f}", value);
}

/// A measure is left empty where no sample defines it.
Row summarised(Row row, std::size_t cases, std::span<const Confusion> samples) {
    row.push_back(std::to_string(cases));
    std::array<std::vector<double>, 4> measures;
    for (const auto& [tp, fp, fn, tn] : samples) {
        const std::array<std::pair<std::size_t, std::size_t>, 4> ratios{
            {{tp + tn, tp + fp + fn + tn}, {tp, tp + fn > 0 ? tp + fp : 0}, {tp, tp + fn}, {tn, tn + fp}}};
        for (std::size_t measure = 0; measure < ratios.size(); ++measure) {
            if (ratios[measure].second > 0) {
                measures[measure].push_back(shareOf(ratios[measure].first, ratios[measure].second));
            }
        }
    }
    for (const std::vector<double>& values : measures) {
        const double mean = shareOf(std::reduce(values.begin(), values.end()), values.size());
        const double squares = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                                     [&](double value) { return (value - mean) * (value - mean); });
        row.push_back(values.empty() ? "" : figure(mean));
        row.push_back(values.size() < 2 ? "" : figure(std::sqrt(shareOf(squares, values.size() - 1))));
    }
    return row;
}

ReportTable networksAlone(const EventEvaluation& evaluation) {
    ReportTable table{"table1_networks", {headerWith({"negatives"})}};
    for (const auto& [label, networks] :
         {std::pair("built", &evaluation.networksOnBuilt), std::pair("hard", &evaluation.networksOnHard)}) {
        Confusion all;
        std::ranges::for_each(*networks, [&](const Confusion& one) { all += one; });
        if (!networks->empty()) {
            table.rows.push_back(
                summarised({label},
                           (all.truePositives + all.falsePositives + all.falseNegatives + all.trueNegatives) /
                               Ensemble::networkCount,
                           *networks));
        }
    }
    return table;
}

/// One row for each set of labels that `groupsOf` gives to any case.
template <typename GroupsOf>
ReportTable byGroup(std::string name, Row labelNames, const EventEvaluation& evaluation, const GroupsOf& groupsOf) {
    std::map<Row, std::pair<std::size_t, std::vector<Confusion>>> groups;
    for (const AskedCase& asked : evaluation.cases) {
        for (const Row& labels : groupsOf(asked)) {
            auto& [cases, byFold] = groups[labels];
            ++cases;
            byFold.resize(std::max(byFold.size(), asked.fold + 1));
            byFold[asked.fold] += asked.outcome;
        }
    }
    ReportTable table{std::move(name), {headerWith(std::move(labelNames))}};
    for (const auto& [labels, group] : groups) {
        table.rows.push_back(summarised(labels, group.first, group.second));
    }
    return table;
}

/// The first name if all changes pass the test, the second if none does, and the third otherwise.
template <typename Test>
std::string mixOf(std::span<const Change> changes, const Test& isFirst, const std::array<const char*, 3>& names) {
    const auto firsts = std::ranges::count_if(changes, isFirst);
    if (firsts == 0) {
        return names[1];
    }
    return firsts == std::ssize(changes) ? names[0] : names[2];
}

std::vector<Row> breakdownOf(const AskedCase& asked, const Event& query) {
    const auto tens = std::min(9, static_cast<int>(10 * asked.identity));
    const auto isIndel = [](const Change& change) { return change.kind() != ChangeKind::substitution; };
    // Two different first exons still share their methionine.
    const auto isExternal = [&](const Change& change) {
        return change.a.begin <= 1 || change.a.end == std::ssize(query.a.residues);
    };
    std::vector<Row> groups{
        {"identity", fmt::format("{} to {}%", 10 * tens, 10 * tens + 10)},
        {"mechanism", mixOf(query.changes, isIndel, {"insertion or deletion", "substitution", "complex"})},
        {"position", mixOf(query.changes, isExternal, {"external", "internal", "external and internal"})}};
    if (!query.changes.empty() && std::ranges::all_of(query.changes, isIndel)) {
        constexpr Position domainSize = 30;
        const char* const major = std::ranges::max(query.changes, {}, &Change::size).size() < domainSize
                                      ? "small (10 to 29)"
                                      : "big (30 or more)";
        groups.push_back({"insertion or deletion size", isMicro(query.changes) ? "micro (under 10)" : major});
    }
    return groups;
}

} // namespace

std::vector<CurvePoint> precisionRecall(const EventEvaluation& evaluation) {
    std::multimap<double, bool, std::greater<>> ranked;
    for (const AskedCase& asked : evaluation.cases) {
        if (asked.probability) {
            ranked.emplace(*asked.probability, asked.bestIsRight);
        }
    }
    const auto present = std::ranges::count(evaluation.cases, Setting::present, &AskedCase::setting);
    std::vector<CurvePoint> curve;
    std::size_t answered = 0;
    std::size_t right = 0;
    for (const auto& [probability, isRight] : ranked) {
        right += isRight ? 1 : 0;
        if (curve.empty() || curve.back().threshold != probability) {
            curve.emplace_back();
        }
        curve.back() = {probability, shareOf(right, present), shareOf(right, ++answered)};
    }
    return curve;
}

std::vector<CalibrationBin> calibration(const EventEvaluation& evaluation) {
    constexpr std::size_t tenths = 10;
    std::vector<CalibrationBin> bins(tenths);
    for (const AskedCase& asked : evaluation.cases) {
        if (asked.probability) {
            const std::size_t tenth = std::min(tenths - 1, static_cast<std::size_t>(*asked.probability * tenths));
            CalibrationBin& bin = bins[tenth];
            const auto cases = static_cast<double>(++bin.cases);
            bin.lowest = shareOf(tenth, tenths);
            bin.probability += (*asked.probability - bin.probability) / cases;
            bin.shareRight += ((asked.bestIsRight ? 1 : 0) - bin.shareRight) / cases;
        }
    }
    std::erase_if(bins, [](const CalibrationBin& bin) { return bin.cases == 0; });
    return bins;
}

std::vector<ReportTable> reportTables(const EventEvaluation& evaluation, const IsoformDatabase& database) {
    const auto sizeOf = [&](const AskedCase& asked) {
        return isMicro(eventOf(database, asked.query).changes) ? "micro" : "major";
    };
    const auto wholeMethod = [&](const AskedCase& asked) {
        return asked.setting == Setting::present ? std::vector<Row>{{"all"}, {sizeOf(asked)}} : std::vector<Row>();
    };
    const auto noCandidate = [&](const AskedCase& asked) {
        const char* const missing = asked.setting == Setting::oneMissing ? "one isoform" : "both isoforms";
        return asked.setting == Setting::present ? std::vector<Row>()
                                                 : std::vector<Row>{{missing, "all"}, {missing, sizeOf(asked)}};
    };
    const auto breakdown = [&](const AskedCase& asked) {
        return asked.setting == Setting::present ? breakdownOf(asked, eventOf(database, asked.query))
                                                 : std::vector<Row>();
    };
    ReportTable calibrated{"calibration", {{"from", "cases", "mean_probability", "share_right"}}};
    for (const CalibrationBin& bin : calibration(evaluation)) {
        calibrated.rows.push_back({fmt::format("{:.1f}", bin.lowest), std::to_string(bin.cases),
                                   figure(bin.probability), figure(bin.shareRight)});
    }
    return {networksAlone(evaluation), byGroup("table2_method", {"changes"}, evaluation, wholeMethod),
            byGroup("table3_no_candidate", {"missing", "changes"}, evaluation, noCandidate),
            byGroup("table4_breakdown", {"by", "group"}, evaluation, breakdown), calibrated};
}

} // namespace spliceglass::events
