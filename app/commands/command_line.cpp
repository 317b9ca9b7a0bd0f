#include "app/commands/command_line.hpp"

#include "app/commands/command.hpp"
#include "app/commands/terminal.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "core/support/parallel.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

#include <CLI/CLI.hpp>

#include <list>

namespace spliceglass::commands {
namespace {

enum ExitCode : std::uint8_t { success = 0, badInput = 1, badUsage = 2, interrupted = 130 };

NamedPath namedPath(const std::string& argument) {
    const std::size_t equals = argument.find('=');
    std::error_code ignored;
    if (equals == std::string::npos || std::filesystem::exists(argument, ignored)) {
        return {"", argument};
    }
    // Shells leave a tilde after "=" alone.
    std::string path = argument.substr(equals + 1);
    if (const char* home = std::getenv("HOME"); home != nullptr && path.starts_with("~/")) {
        path.replace(0, 1, home);
    }
    return {argument.substr(0, equals), path};
}

std::string checkCount(const std::string& value) {
    return parseNumber<std::uint32_t>(value).value_or(0) > 0 ? "" : "'" + value + "' is not a whole number from 1";
}

struct Subcommand {
    std::unique_ptr<Command> command;
    CLI::App* parser;
    Options options;
};

class Parser {
public:
    Parser() {
        root_.set_version_flag("--version", "Spliceglass " + std::string(version()));
        root_.add_option("FILE", files_, "Files to open in the window; without any, the last project or the example")
            ->type_name("");
        root_.require_subcommand(0, 1);
        Options(root_).count("--threads", threads_, threadsHelp);
        addGroup("events", "Homologous splicing events",
                 {eventsList, eventsSearch, eventsAlign, eventsQueue, eventsTrain, eventsEvaluate});
        addGroup("proteins", "Protein isoforms", {proteinsExport, proteinsSearch});
        addGroup("genes", "Gene prediction with informant genomes",
                 {genesAlign, genesPredict, genesTrain, genesEvaluate, genesAnalyse, genesProject, genesConvert});
        for (const auto make : {discover, conserve, figure}) {
            addCommand(root_, "spliceglass", make());
        }
        addGroup("shards", "The steps of the cluster workflow",
                 {shardsAlign, shardsScoreDna, shardsScoreInformant, shardsDecode, shardsSplit, shardsJoin});
    }

    int run(int argc, const char* const* argv, const WindowRunner& runWindow) {
        try {
            root_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return root_.exit(error) == 0 ? success : badUsage;
        }
        if (threads_ > 0) {
            limitThreads(threads_);
        }
        const auto chosen =
            std::ranges::find_if(subcommands_, [](const Subcommand& one) { return one.parser->parsed(); });
        if (chosen == subcommands_.end()) {
            requireFiles();
            return runWindow({files_.begin(), files_.end()});
        }
        if (!files_.empty()) {
            throw UsageError("'" + files_.front() + "' was not expected");
        }
        Terminal terminal;
        chosen->command->run(chosen->options, terminal.job());
        return success;
    }

private:
    static constexpr const char* threadsHelp = "Threads to use (default: all); results do not depend on it";

    void addGroup(const std::string& name, const std::string& summary,
                  std::initializer_list<std::unique_ptr<Command> (*)()> makers) {
        CLI::App* const group = root_.add_subcommand(name, summary)->require_subcommand(1);
        for (const auto make : makers) {
            addCommand(*group, "spliceglass " + name, make());
        }
    }

    void addCommand(CLI::App& parent, const std::string& call, std::unique_ptr<Command> command) {
        const Command::Description description = command->describe();
        CLI::App* const parser = parent.add_subcommand(description.name, description.summary);
        parser->footer(fmt::format("Example:\n  {} {} {}", call, description.name, description.example));
        Subcommand& added = subcommands_.emplace_back(Subcommand{std::move(command), parser, Options(*parser)});
        added.command->declare(added.options);
        added.options.count("--threads", threads_, threadsHelp);
    }

    /// A mistyped command must not open a window.
    void requireFiles() const {
        for (const std::string& file : files_) {
            if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
                if (file.find_first_of("./") == std::string::npos) {
                    throw UsageError("'" + file + "' is neither a command nor a file");
                }
                throw Error({msg::cannotRead, std::make_error_code(std::errc::no_such_file_or_directory).message()},
                            FilePlace{file});
            }
        }
    }

    CLI::App root_{"Spliceglass explores alternative splicing across species.", "spliceglass"};
    std::vector<std::string> files_;
    std::size_t threads_ = 0;
    std::list<Subcommand> subcommands_;
};

} // namespace

void Options::input(const std::string& name, Path& value, const std::string& help) {
    parser_.add_option_function<std::string>(
               name, [&](const std::string& given) { value = given; }, help)
        ->type_name("FILE")
        ->required();
    inputs_.emplace_back([&] { return std::vector{value}; });
}

void Options::input(const std::string& name, std::optional<Path>& value, const std::string& help) {
    parser_.add_option_function<std::string>(
               name, [&](const std::string& given) { value = given; }, help)
        ->type_name("FILE");
    inputs_.emplace_back([&] { return std::vector{value.value_or("")}; });
}

void Options::inputs(const std::string& name, std::vector<Path>& values, const std::string& help, Need need) {
    const auto store = [&](const std::vector<std::string>& given) { values.assign(given.begin(), given.end()); };
    parser_.add_option_function<std::vector<std::string>>(name, store, help)
        ->type_name("FILE")
        ->required(need == Need::required);
    inputs_.emplace_back([&] { return values; });
}

void Options::inputs(const std::string& name, std::vector<NamedPath>& values, const std::string& help, Need need) {
    const auto store = [&](const std::vector<std::string>& given) {
        std::ranges::transform(given, std::back_inserter(values), namedPath);
    };
    parser_.add_option_function<std::vector<std::string>>(name, store, help)
        ->type_name("[NAME=]FILE")
        ->required(need == Need::required);
    inputs_.emplace_back([&] {
        std::vector<Path> paths;
        std::ranges::transform(values, std::back_inserter(paths), &NamedPath::path);
        return paths;
    });
}

void Options::text(const std::string& name, std::string& value, const std::string& placeholder,
                   const std::string& help) {
    parser_.add_option(name, value, help)->type_name(placeholder)->capture_default_str();
}

void Options::list(const std::string& name, std::vector<std::string>& values, const std::string& placeholder,
                   const std::string& help) {
    parser_.add_option(name, values, help)->type_name(placeholder)->delimiter(',');
}

void Options::isoformPair(const std::string& name, std::vector<std::string>& ids, const std::string& placeholder,
                          const std::string& help) {
    const auto store = [name, &ids](const std::vector<std::string>& given) {
        if (given.size() != 2) {
            throw UsageError(name + " takes two isoform ids, as in P14618-1,P14618-2");
        }
        ids = given;
    };
    parser_.add_option_function<std::vector<std::string>>(name, store, help)->type_name(placeholder)->delimiter(',');
}

void Options::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help) {
    parser_.add_option(name, value, help)->type_name("")->check(CLI::IsMember(choices))->capture_default_str();
}

void Options::count(const std::string& name, std::size_t& value, const std::string& help) {
    const auto store = [&](const std::string& given) { value = parseNumber<std::size_t>(given).value_or(0); };
    parser_.add_option_function<std::string>(name, store, help)->type_name("N")->check(checkCount);
}

void Options::share(const std::string& name, double& value, double lowest, const std::string& help) {
    const auto check = [lowest](const std::string& given) {
        const double number = parseNumber<double>(given).value_or(-1);
        return number >= lowest && number <= 1 ? "" : fmt::format("'{}' is not a number from {} to 1", given, lowest);
    };
    parser_
        .add_option_function<std::string>(
            name, [&](const std::string& given) { value = parseNumber<double>(given).value_or(0); }, help)
        ->type_name("P")
        ->check(check);
}

void Options::folder(Path& value, const std::string& help) {
    const auto check = [](const std::string& given) {
        return given.empty() || given == "-" ? "several files are written, so it must name a folder" : "";
    };
    parser_.add_option_function<std::string>(
               "--out", [&](const std::string& given) { value = given; }, help)
        ->type_name("FOLDER")
        ->required()
        ->check(check);
}

void Options::flag(const std::string& name, bool& value, const std::string& help) {
    parser_.add_flag(name, value, help);
}

void Options::output(const std::string& help, Need need) {
    parser_
        .add_option_function<std::string>(
            "--out", [this](const std::string& given) { output_ = given; }, help + "; - is standard output")
        ->type_name("FILE")
        ->required(need == Need::required);
}

void Options::write(const Path& output, const std::function<void(std::ostream&)>& content) const {
    for (const auto& paths : inputs_) {
        for (const Path& path : paths()) {
            if (std::error_code ignored; std::filesystem::equivalent(path, output, ignored)) {
                throw Error(msg::outputIsInput, FilePlace{output.string()});
            }
        }
    }
    writeWhole(output, content);
}

int runCommandLine(int argc, const char* const* argv, const WindowRunner& runWindow) {
    try {
        return Parser().run(argc, argv, runWindow);
    } catch (const UsageError& error) {
        std::cerr << "spliceglass: " << error.what() << "\nRun with --help for more information.\n";
        return badUsage;
    } catch (const Cancelled&) {
        return interrupted;
    } catch (const std::bad_alloc&) {
        std::cerr << "spliceglass: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "spliceglass: " << error.what() << '\n';
    }
    return badInput;
}

} // namespace spliceglass::commands
