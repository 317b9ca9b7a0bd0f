// The one way to read DNA, so that no algorithm needs a genome to be in memory.
#pragma once

#include "core/sequence/interval.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace spliceglass {

struct SequenceInfo {
    std::string name;
    Position length = 0;
};

/// A stretch of one of a source's sequences.
struct Locus {
    std::size_t sequence = 0;
    Interval interval;

    auto operator<=>(const Locus&) const = default;
};

/// Safe to read from several threads at once.
class DnaSource {
public:
    DnaSource() = default;
    DnaSource(const DnaSource&) = delete;
    DnaSource& operator=(const DnaSource&) = delete;
    virtual ~DnaSource() = default;

    [[nodiscard]] const std::vector<SequenceInfo>& sequences() const { return sequences_; }
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    /// The first few names, for a message.
    [[nodiscard]] std::string someNames() const;

    [[nodiscard]] Locus whole(std::size_t sequence) const { return {sequence, {0, sequences_[sequence].length}}; }
    [[nodiscard]] std::vector<Locus> everything() const;
    /// `locus` with up to `flank` more bases on each side.
    [[nodiscard]] Locus around(Locus locus, Position flank) const;

    /// The forward strand, lower case where soft-masked. `locus` must lie within its sequence.
    [[nodiscard]] virtual std::string fetch(Locus locus) const = 0;

    /// The interval counts along `strand`, which is the one that is read.
    [[nodiscard]] std::string fetchAlong(Locus locus, Strand strand) const;

protected:
    void declare(SequenceInfo sequence);

private:
    std::vector<SequenceInfo> sequences_;
    std::unordered_map<std::string, std::size_t> byName_;
};

class DnaInMemory final : public DnaSource {
public:
    void add(std::string name, std::string letters);
    /// Forgets soft-masking.
    void unmask();
    [[nodiscard]] std::string fetch(Locus locus) const override;

private:
    std::vector<std::string> letters_;
};

/// `loci` cut at the multiples of `size`, so that a base's window does not depend on what else is asked for.
[[nodiscard]] std::vector<Locus> gridWindows(const std::vector<Locus>& loci, Position size);

} // namespace spliceglass
