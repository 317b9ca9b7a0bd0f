#include "core/project/project.hpp"

#include "core/project/project_file.hpp"

namespace spliceglass::project {
namespace {

namespace fs = std::filesystem;

/// Makes a file that was not there, and leaves none if `fill` fails.
void createWhole(const fs::path& path, const std::function<void()>& fill) {
    createEmptyFile(path);
    try {
        onFile(path, fill);
    } catch (...) {
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
}

bool differsIn(const IsoformDatabase& database, const events::Event& event) {
    const auto same = [&](const Isoform& one) {
        return database.knows(one.id) && database[database.find(one.id)].residues == one.residues;
    };
    // A database with neither isoform is another one, not another release.
    return (database.knows(event.a.id) || database.knows(event.b.id)) && !(same(event.a) && same(event.b));
}

} // namespace

Project::Project(const fs::path& path, Access access) : path_(fs::absolute(path).lexically_normal()) {
    if (access == Access::create) {
        createWhole(path_, [&] {
            SQLite::Database fresh(path_.string(), SQLite::OPEN_READWRITE);
            createTables(fresh);
        });
    }
    onFile(path_, [&] {
        database_ = openProjectFile(path_, access != Access::read);
        load();
    });
}

Project::~Project() = default;

void Project::load() {
    for (Query row(*database_, "SELECT * FROM items ORDER BY id"); row.executeStep();) {
        if (row.number(0) != std::ssize(items_)) {
            throw BadRecord();
        }
        items_.push_back({row.text(1),
                          itemKindOf(row.text(2)),
                          row.text(3),
                          row.text(4),
                          {{row.number(5), row.number(6)}, {row.number(7), row.number(8)}},
                          row.text(9),
                          row.text(10),
                          relationOf(row.text(11)),
                          row.isColumnNull(12) ? std::nullopt : std::optional(row.getColumn(12).getDouble()),
                          row.number(13) != 0});
    }
    for (Query row(*database_, "SELECT item, record FROM judgements"); row.executeStep();) {
        judgements_[row.number(0)] = decodeJudgement(row.text(1));
    }
    if (!judgements_.empty() && judgements_.rbegin()->first >= items_.size()) {
        throw BadRecord();
    }
    steps_ = database_->execAndGet("SELECT max(step) FROM edits").getInt64();
    stepsDone_ = database_->execAndGet("SELECT done FROM history").getInt64();
}

void Project::transact(const std::function<void()>& work) {
    onFile(path_, [&] {
        SQLite::Transaction transaction(*database_);
        work();
        transaction.commit();
    });
}

const Judgement& Project::judgementOf(std::size_t item) const {
    static const Judgement none;
    const auto found = judgements_.find(item);
    return found == judgements_.end() ? none : found->second;
}

bool Project::isListed(std::size_t item) const {
    return items_[item].kind == ItemKind::hit || items_[item].kind == ItemKind::transcript ||
           items_[item].kind == ItemKind::finding || judgements_.contains(item);
}

Evidence Project::evidenceOf(std::size_t item) const {
    return onFile(path_, [&] {
        Query record(*database_, "SELECT record FROM evidence WHERE item = ?");
        Query part(*database_, "SELECT record FROM parts WHERE checksum = ?");
        return decodeEvidence(record.run(item) ? record.text(0) : "",
                              [&](const std::string& checksum) { return part.run(checksum) ? part.text(0) : ""; });
    });
}

std::vector<Curated> Project::curated() const {
    std::vector<Curated> all;
    all.reserve(judgements_.size());
    for (const auto& [item, judgement] : judgements_) {
        all.push_back({items_[item], evidenceOf(item), judgement});
    }
    return all;
}

std::vector<std::size_t> Project::add(std::span<const NewItem> items) {
    std::vector<std::size_t> places;
    std::map<std::size_t, const Item*> written;
    transact([&] {
        Query known(*database_, "SELECT id, EXISTS (SELECT 1 FROM edits WHERE item = id) FROM items WHERE key = ?");
        Query row(*database_, "REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        Query record(*database_, "REPLACE INTO evidence VALUES (?, ?)");
        Query part(*database_, "INSERT OR IGNORE INTO parts VALUES (?, ?)");
        std::size_t next = items_.size();
        for (const auto& [item, evidence, parts] : items) {
            const bool isKnown = known.run(item.key);
            const std::size_t place = places.emplace_back(isKnown ? known.number(0) : next++);
            if (isKnown && known.number(1) != 0) {
                continue;
            }
            const auto& [a, b] = item.change;
            row.run(place, item.key, wordFor(item.kind), item.species, item.gene, a.begin, a.end, b.begin, b.end,
                    item.otherSpecies, item.otherGene, wordFor(item.relation), item.score, item.sequenceChanged);
            record.run(place, Blob{evidence});
            for (const auto& [checksum, bytes] : parts) {
                part.run(checksum, Blob{bytes});
            }
            written[place] = &item;
        }
    });
    for (const auto& [place, item] : written) {
        items_.resize(std::max(items_.size(), place + 1));
        items_[place] = *item;
    }
    return places;
}

void Project::writeJudgement(std::size_t item, const std::string& bytes) {
    if (bytes.empty()) {
        Query(*database_, "DELETE FROM judgements WHERE item = ?").run(item);
    } else {
        Query(*database_, "REPLACE INTO judgements VALUES (?, ?)").run(item, Blob{bytes});
    }
}

void Project::remember(std::map<std::size_t, Judgement> changed) {
    for (auto& [item, judgement] : changed) {
        if (judgement == Judgement()) {
            judgements_.erase(item);
        } else {
            judgements_[item] = std::move(judgement);
        }
    }
}

bool Project::edit(std::span<const std::size_t> items, const Edit& change, Step step) {
    std::map<std::size_t, Judgement> changed;
    for (const std::size_t item : items) {
        Judgement judgement = judgementOf(item);
        change(item, judgement);
        if (judgement != judgementOf(item)) {
            changed[item] = std::move(judgement);
        }
    }
    if (changed.empty()) {
        return false;
    }
    const std::int64_t number = stepsDone_ + (step == Step::continued && canUndo() && !canRedo() ? 0 : 1);
    transact([&] {
        Query(*database_, "DELETE FROM edits WHERE step > ?").run(stepsDone_);
        Query log(*database_, "INSERT INTO edits VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET after = excluded.after");
        for (const auto& [item, judgement] : changed) {
            const std::string after = encoded(judgement);
            log.run(number, item, Blob{encoded(judgementOf(item))}, Blob{after});
            writeJudgement(item, after);
        }
        Query(*database_, "UPDATE history SET done = ?").run(number);
    });
    steps_ = stepsDone_ = number;
    remember(std::move(changed));
    return true;
}

std::vector<std::size_t> Project::moveInHistory(std::int64_t stepsDone) {
    std::vector<std::size_t> items;
    std::map<std::size_t, Judgement> changed;
    transact([&] {
        Query row(*database_, "SELECT item, before, after FROM edits WHERE step = ?");
        for (bool more = row.run(std::max(stepsDone, stepsDone_)); more; more = row.executeStep()) {
            const std::size_t item = items.emplace_back(row.number(0));
            if (item >= items_.size()) {
                throw BadRecord();
            }
            const std::string bytes = row.text(stepsDone < stepsDone_ ? 1 : 2);
            changed[item] = decodeJudgement(bytes);
            writeJudgement(item, bytes);
        }
        Query(*database_, "UPDATE history SET done = ?").run(stepsDone);
    });
    stepsDone_ = stepsDone;
    remember(std::move(changed));
    return items;
}

std::vector<std::size_t> Project::undo() {
    return canUndo() ? moveInHistory(stepsDone_ - 1) : std::vector<std::size_t>();
}

std::vector<std::size_t> Project::redo() {
    return canRedo() ? moveInHistory(stepsDone_ + 1) : std::vector<std::size_t>();
}

std::size_t Project::merge(const Project& other) {
    std::vector<NewItem> items;
    std::vector<const Judgement*> theirs;
    for (const auto& [item, judgement] : other.judgements_) {
        items.push_back(encoded(other.items_[item], other.evidenceOf(item)));
        theirs.push_back(&judgement);
    }
    const std::vector<std::size_t> places = add(items);
    std::map<std::size_t, const Judgement*> byPlace;
    for (std::size_t index = 0; index < places.size(); ++index) {
        byPlace[places[index]] = theirs[index];
    }
    edit(places, [&](std::size_t item, Judgement& ours) { ours = mergedWith(ours, *byPlace[item]); });
    return std::ranges::count_if(judgements_, [](const auto& entry) { return entry.second.disputed; });
}

std::size_t Project::markChangedSequences(std::span<const std::size_t> items, const IsoformDatabase& database) {
    std::map<std::size_t, bool> marks;
    transact([&] {
        Query mark(*database_, "UPDATE items SET sequence_changed = ?1 WHERE id = ?2 AND sequence_changed != ?1");
        for (const std::size_t item : items) {
            const Evidence evidence = evidenceOf(item);
            if (const auto* pair = std::get_if<PairEvidence>(&evidence)) {
                marks[item] = differsIn(database, pair->query.event) || differsIn(database, pair->candidate.event);
                mark.run(marks[item], item);
            }
        }
    });
    for (const auto& [item, changed] : marks) {
        items_[item].sequenceChanged = changed;
    }
    return std::ranges::count_if(marks, [](const auto& entry) { return entry.second; });
}

std::vector<Input> Project::inputs() const {
    std::vector<Input> inputs = onFile(path_, [&] { return decodeInputs(setting("inputs")); });
    for (Input& input : inputs) {
        input.path = (path_.parent_path() / input.path).lexically_normal();
    }
    return inputs;
}

void Project::setInputs(std::vector<Input> inputs) {
    for (Input& input : inputs) {
        input.path = fs::absolute(input.path).lexically_normal().lexically_proximate(path_.parent_path());
    }
    setSettings({{"inputs", encoded(inputs)}});
}

std::string Project::setting(const std::string& key) const {
    return onFile(path_, [&] {
        Query row(*database_, "SELECT value FROM settings WHERE key = ?");
        return row.run(key) ? row.text(0) : "";
    });
}

void Project::setSettings(const std::map<std::string, std::string>& values) {
    transact([&] {
        for (const auto& [key, value] : values) {
            if (setting(key) != value) {
                Query(*database_, "REPLACE INTO settings VALUES (?, ?)").run(key, Blob{value});
            }
        }
    });
}

void Project::saveCopy(const fs::path& path) const {
    createWhole(path, [&] {
        Query(*database_, "VACUUM INTO ?").run(fs::absolute(path).string());
        Project(path, Access::edit).setInputs(inputs());
    });
}

} // namespace spliceglass::project
