// How a subcommand describes itself. Only command_line.cpp knows the parser behind this.
#pragma once

#include "core/support/job.hpp"

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace spliceglass::commands {

using Path = std::filesystem::path;

/// A file with the name that "NAME=FILE" gave it, which may be empty.
struct NamedPath {
    std::string name;
    Path path;
};

enum class Need : std::uint8_t { optional, required };

/// Options that cannot be used together, found after parsing. The program exits with 2.
class UsageError : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// Each call adds an option, whose value is stored in the given variable before the command runs.
class Options {
public:
    explicit Options(CLI::App& parser) : parser_(parser) {}

    void input(const std::string& name, Path& value, const std::string& help);
    void input(const std::string& name, std::optional<Path>& value, const std::string& help);
    void inputs(const std::string& name, std::vector<Path>& values, const std::string& help, Need need);
    void inputs(const std::string& name, std::vector<NamedPath>& values, const std::string& help, Need need);
    void text(const std::string& name, std::string& value, const std::string& placeholder, const std::string& help);
    void list(const std::string& name, std::vector<std::string>& values, const std::string& placeholder,
              const std::string& help);
    /// Empty, or else two.
    void isoformPair(const std::string& name, std::vector<std::string>& ids, const std::string& placeholder,
                     const std::string& help);
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help);
    void count(const std::string& name, std::size_t& value, const std::string& help);
    /// From 0 to 1.
    void share(const std::string& name, double& value, double lowest, const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);
    /// Adds --out. Where it is optional, the default is standard output.
    void output(const std::string& help, Need need);

    /// Adds --out for a folder.
    void folder(Path& value, const std::string& help);

    [[nodiscard]] const Path& outputPath() const { return output_; }

    /// Writes --out, whole or not at all. It refuses to replace one of the inputs.
    void write(const std::function<void(std::ostream&)>& content) const { write(output_, content); }
    /// The same for a further output.
    void write(const Path& output, const std::function<void(std::ostream&)>& content) const;

private:
    CLI::App& parser_;
    Path output_ = "-";
    std::vector<std::function<std::vector<Path>()>> inputs_;
};

class Command {
public:
    struct Description {
        const char* name;
        const char* summary;
        const char* example; ///< The options of a typical call.
    };

    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    [[nodiscard]] virtual Description describe() const = 0;
    virtual void declare(Options& options) = 0;
    virtual void run(const Options& options, const Job& job) = 0;
};

std::unique_ptr<Command> eventsList();
std::unique_ptr<Command> eventsSearch();
std::unique_ptr<Command> eventsAlign();
std::unique_ptr<Command> eventsTrain();
std::unique_ptr<Command> eventsEvaluate();
std::unique_ptr<Command> eventsQueue();
std::unique_ptr<Command> proteinsExport();
std::unique_ptr<Command> proteinsSearch();
std::unique_ptr<Command> genesAlign();
std::unique_ptr<Command> genesPredict();
std::unique_ptr<Command> genesTrain();
std::unique_ptr<Command> genesEvaluate();
std::unique_ptr<Command> genesConvert();
std::unique_ptr<Command> genesAnalyse();
std::unique_ptr<Command> genesProject();
std::unique_ptr<Command> shardsAlign();
std::unique_ptr<Command> shardsScoreDna();
std::unique_ptr<Command> shardsScoreInformant();
std::unique_ptr<Command> shardsDecode();
std::unique_ptr<Command> shardsSplit();
std::unique_ptr<Command> shardsJoin();
std::unique_ptr<Command> discover();
std::unique_ptr<Command> conserve();
std::unique_ptr<Command> figure();

} // namespace spliceglass::commands
