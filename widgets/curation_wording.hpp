// A project's records as text and as shown hits, for the window and the report.
#pragma once

#include "core/project/transfer.hpp"
#include "widgets/shown_hit.hpp"

namespace spliceglass::widgets {

/// From the project's own copy, with the curator's boundaries and the features that a change removes. For pairs only.
[[nodiscard]] ShownHit shownHit(const project::Curated& curated, const Job& job);
/// For a transcript or a place.
[[nodiscard]] QString detailsOf(const project::Curated& curated);

/// Such as "✓ accepted ★".
[[nodiscard]] QString labelOf(const project::Judgement& judgement);
/// Invalid without a verdict.
[[nodiscard]] QColor colourOf(project::Verdict verdict);
/// The verdict, who gave it and when, and the note.
[[nodiscard]] QString describe(const project::Opinion& opinion);

[[nodiscard]] QString changeOf(const project::Item& item);
[[nodiscard]] QString homologueOf(const project::Item& item);
[[nodiscard]] QString scoreOf(const project::Item& item);

[[nodiscard]] QString labelOf(Statement::Kind kind);
[[nodiscard]] QString labelOf(project::Standing standing);
/// Where on the query a transfer lands.
[[nodiscard]] QString targetOf(const project::Transfer& transfer);

[[nodiscard]] QString joined(std::span<const std::string> words);

} // namespace spliceglass::widgets
