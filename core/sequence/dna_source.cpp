#include "core/sequence/dna_source.hpp"

#include "core/sequence/dna.hpp"
#include "core/support/text.hpp"

namespace spliceglass {

std::optional<std::size_t> DnaSource::find(std::string_view name) const {
    const auto found = byName_.find(std::string(name));
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

std::string DnaSource::someNames() const {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min<std::size_t>(sequences_.size(), 10); ++index) {
        names.push_back(sequences_[index].name);
    }
    return someOf(names);
}

std::vector<Locus> DnaSource::everything() const {
    std::vector<Locus> loci;
    loci.reserve(sequences_.size());
    for (std::size_t sequence = 0; sequence < sequences_.size(); ++sequence) {
        loci.push_back(whole(sequence));
    }
    return loci;
}

Locus DnaSource::around(Locus locus, Position flank) const {
    return {locus.sequence, locus.interval.widened(flank).clippedTo(whole(locus.sequence).interval)};
}

std::string DnaSource::fetchAlong(Locus locus, Strand strand) const {
    return strand == Strand::forward
               ? fetch(locus)
               : reverseComplement(fetch({locus.sequence, locus.interval.mirrored(sequences_[locus.sequence].length)}));
}

void DnaSource::declare(SequenceInfo sequence) {
    byName_.emplace(sequence.name, sequences_.size());
    sequences_.push_back(std::move(sequence));
}

void DnaInMemory::add(std::string name, std::string letters) {
    declare({std::move(name), std::ssize(letters)});
    letters_.push_back(std::move(letters));
}

void DnaInMemory::unmask() {
    for (std::string& letters : letters_) {
        letters = upperCase(letters);
    }
}

std::string DnaInMemory::fetch(Locus locus) const {
    return std::string(slice(letters_[locus.sequence], locus.interval));
}

std::vector<Locus> gridWindows(const std::vector<Locus>& loci, Position size) {
    std::vector<Locus> windows;
    for (const Locus& locus : loci) {
        for (Position line = locus.interval.begin / size * size; line < locus.interval.end; line += size) {
            windows.push_back({locus.sequence, Interval{line, line + size}.clippedTo(locus.interval)});
        }
    }
    return windows;
}

} // namespace spliceglass
