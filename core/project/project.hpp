// A project: one SQLite file, in which each edit is committed at once and can be undone. For one thread.
#pragma once

#include "core/project/encoding.hpp"

namespace SQLite {
class Database;
}

namespace spliceglass::project {

enum class Access : std::uint8_t { create, edit, read };

/// A call that throws has changed nothing, in the file or here.
class Project {
public:
    /// `create` fails if the file exists.
    Project(const std::filesystem::path& path, Access access);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Items keep their places, and new ones come last.
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    [[nodiscard]] const Judgement& judgementOf(std::size_t item) const;
    [[nodiscard]] Evidence evidenceOf(std::size_t item) const;
    /// False for a hand-made pair or a bookmark whose making was undone.
    [[nodiscard]] bool isListed(std::size_t item) const;
    [[nodiscard]] const std::map<std::size_t, Judgement>& judgements() const { return judgements_; }
    [[nodiscard]] std::vector<Curated> curated() const;

    /// Gives their places. A known item takes the new evidence only if it has never been edited.
    std::vector<std::size_t> add(std::span<const NewItem> items);

    enum class Step : std::uint8_t {
        own,
        continued ///< Joins the last step, as typing does.
    };
    using Edit = std::function<void(std::size_t item, Judgement& judgement)>;
    /// One step of undo, unless it changes nothing. Gives whether it changed anything.
    bool edit(std::span<const std::size_t> items, const Edit& change, Step step = Step::own);

    [[nodiscard]] bool canUndo() const { return stepsDone_ > 0; }
    [[nodiscard]] bool canRedo() const { return stepsDone_ < steps_; }
    /// These give the items that they changed.
    std::vector<std::size_t> undo();
    std::vector<std::size_t> redo();

    /// Adds a colleague's judgements as one step, and gives the number of items that are then disputed.
    std::size_t merge(const Project& other);

    /// Marks the pairs among `items` whose isoforms are different in `database`, and gives their number.
    std::size_t markChangedSequences(std::span<const std::size_t> items, const IsoformDatabase& database);

    /// Absolute here, and relative to the project in its file.
    [[nodiscard]] std::vector<Input> inputs() const;
    void setInputs(std::vector<Input> inputs);

    /// Where the user was, and the like. These are no edits.
    [[nodiscard]] std::string setting(const std::string& key) const;
    void setSettings(const std::map<std::string, std::string>& values);

    /// Fails if `path` exists.
    void saveCopy(const std::filesystem::path& path) const;

private:
    void load();
    void transact(const std::function<void()>& work);
    void writeJudgement(std::size_t item, const std::string& bytes);
    void remember(std::map<std::size_t, Judgement> changed);
    std::vector<std::size_t> moveInHistory(std::int64_t stepsDone);

    std::filesystem::path path_;
    std::unique_ptr<SQLite::Database> database_;
    std::vector<Item> items_;
    std::map<std::size_t, Judgement> judgements_;
    std::int64_t steps_ = 0;
    std::int64_t stepsDone_ = 0;
};

} // namespace spliceglass::project
