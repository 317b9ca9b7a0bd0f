// The link between a piece of long work and whoever waits for it: cancellation, progress and notes.
#pragma once

#include "core/support/message.hpp"

#include <functional>
#include <stop_token>

namespace spliceglass {

class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The callbacks may be called from any thread, and from several at once.
struct Job {
    std::stop_token stop{};
    std::function<void(const Message& stage, double fraction)> onProgress{};
    std::function<void(const Message& note)> onNote{};

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    void report(const Message& stage, double fraction) const {
        throwIfCancelled();
        if (onProgress) {
            onProgress(stage, fraction);
        }
    }

    /// Tells the user something that does not stop the work.
    void note(const Message& message) const {
        if (onNote) {
            onNote(message);
        }
    }

    /// For an inner step whose own progress would only flicker.
    [[nodiscard]] Job withoutProgress() const { return {stop, {}, onNote}; }
};

/// Takes results one by one, in the order of the input.
template <typename Result>
using Sink = std::function<void(Result)>;

} // namespace spliceglass
