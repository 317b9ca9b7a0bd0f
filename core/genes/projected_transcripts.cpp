#include "core/genes/projected_transcripts.hpp"

#include "core/formats/annotation.hpp"
#include "core/genes/projection.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/parallel.hpp"

#include <deque>

namespace spliceglass::genes {

void writeProjected(std::ostream& out, std::span<const Transcript> transcripts, const Evidence& evidence,
                    const Job& job) {
    std::deque<Transcript> intact;
    std::vector<DescribedTranscript> described;
    for (const auto& informant : evidence.informants) {
        const auto project = [&](std::size_t index) {
            return Projector(*evidence.target, *informant, transcripts[index], Projector::Effort::search)
                .project(transcripts[index]);
        };
        parallelStream(transcripts.size(), job, msg::projecting, project, [&](std::optional<Transcript> projected) {
            if (projected) {
                Transcript& own = intact.emplace_back(std::move(*projected));
                described.push_back({&own, {{"projected_from", own.id}, {"informant", informant->name()}}});
                own.id += "." + informant->name();
                own.geneId += "." + informant->name();
            }
        });
    }
    writeAnnotation(out, AnnotationFormat::gtf, described, nullptr, Provenance());
}

} // namespace spliceglass::genes
