// The words of result tables. A file has the id, and the window the text or its translation.
#pragma once

#include "core/support/message.hpp"

namespace spliceglass::term {

// Kinds of splicing
inline constexpr Phrase skippedExon{"skipped_exon", "skipped exon"};
inline constexpr Phrase skippedExons{"skipped_exons", "skipped exons"};
inline constexpr Phrase alternativeDonor{"alternative_donor", "alternative donor"};
inline constexpr Phrase alternativeAcceptor{"alternative_acceptor", "alternative acceptor"};
inline constexpr Phrase retainedIntron{"retained_intron", "retained intron"};
inline constexpr Phrase mutuallyExclusiveExons{"mutually_exclusive_exons", "mutually exclusive exons"};
inline constexpr Phrase alternativeFirstExon{"alternative_first_exon", "alternative first exon"};
inline constexpr Phrase alternativeLastExon{"alternative_last_exon", "alternative last exon"};
inline constexpr Phrase complex{"complex", "complex"};

// Projection
inline constexpr Phrase intact{"intact", "intact"};
inline constexpr Phrase broken{"broken", "broken"};
inline constexpr Phrase unaligned{"unaligned", "unaligned"};
inline constexpr Phrase start{"start", "start codon"};
inline constexpr Phrase acceptor{"acceptor", "acceptor"};
inline constexpr Phrase donor{"donor", "donor"};
inline constexpr Phrase stop{"stop", "stop codon"};
inline constexpr Phrase frameshift{"frameshift", "frameshift"};
inline constexpr Phrase earlyStop{"early_stop", "early stop"};

// Conservation
inline constexpr Phrase both{"both", "both"};
inline constexpr Phrase one{"one", "one"};
inline constexpr Phrase neither{"neither", "neither"};
inline constexpr Phrase noGene{"no_gene", "no gene"};
inline constexpr Phrase inFrame{"in_frame", "in frame"};
inline constexpr Phrase utr{"utr", "UTR"};
inline constexpr Phrase nonCoding{"non_coding", "non-coding gene"};
inline constexpr Phrase startRemoved{"start_removed", "start codon removed"};
inline constexpr Phrase noTranscript{"no_transcript", "fits no transcript"};
inline constexpr Phrase unsupported{"unsupported", "kind not supported"};
inline constexpr Phrase inclusion{"inclusion", "inclusion"};
inline constexpr Phrase exclusion{"exclusion", "exclusion"};

// Discovery
inline constexpr Phrase known{"known", "known"};
inline constexpr Phrase novel{"novel", "novel"};
inline constexpr Phrase nmd{"nmd", "likely NMD"};
inline constexpr Phrase flanking{"flanking", "flanking"};
inline constexpr Phrase specific{"specific", "specific"};

// Informants
inline constexpr Phrase yes{"yes", "yes"};
inline constexpr Phrase no{"no", "no"};
inline constexpr Phrase allTranscripts{"all_transcripts", "all transcripts"};
inline constexpr Phrase common{"common", "common"};
inline constexpr Phrase commonInGroup{"common_in_group", "common in the group"};
inline constexpr Phrase annotation{"annotation", "annotation"};
inline constexpr Phrase alternativeGenes{"alternative_genes", "genes with several transcripts"};
inline constexpr Phrase alternativeGenesFound{"alternative_genes_found", "of those, with several right"};
inline constexpr Phrase cassettes{"cassettes", "cassette exons"};
inline constexpr Phrase cassettesFound{"cassettes_found", "of those, found"};
inline constexpr Phrase cassettesFoundAsSuch{"cassettes_found_as_such", "of those, found as cassettes"};
inline constexpr Phrase cassettesPredicted{"cassettes_predicted", "cassette exons predicted"};

// Titles of tables
inline constexpr Phrase accuracy{"accuracy", "Accuracy by informant"};
inline constexpr Phrase information{"information", "Information gain"};
inline constexpr Phrase subsets{"subsets", "Accuracy by number of informants"};
inline constexpr Phrase transcriptCounts{"transcript_counts", "Transcripts by informant"};
inline constexpr Phrase alignedShares{"aligned_shares", "Aligned shares"};
inline constexpr Phrase commonSets{"common_sets", "Common transcripts"};
inline constexpr Phrase alternatives{"alternatives", "Alternative splicing"};
inline constexpr Phrase recommendation{"recommendation", "Informants to keep"};
inline constexpr Phrase candidates{"candidates", "Candidates"};
inline constexpr Phrase primers{"primers", "Primers"};
inline constexpr Phrase summary{"summary", "Conservation"};

// Headings of columns
inline constexpr Phrase informant{"informant", "Informant"};
inline constexpr Phrase informants{"informants", "Informants"};
inline constexpr Phrase set{"set", "Set"};
inline constexpr Phrase measure{"measure", "Measure"};
inline constexpr Phrase count{"count", "Count"};
inline constexpr Phrase exonSensitivity{"exon_sensitivity", "Exon sensitivity"};
inline constexpr Phrase exonSpecificity{"exon_specificity", "Exon specificity"};
inline constexpr Phrase transcriptSensitivity{"transcript_sensitivity", "Transcript sensitivity"};
inline constexpr Phrase transcriptSpecificity{"transcript_specificity", "Transcript specificity"};
inline constexpr Phrase geneSensitivity{"gene_sensitivity", "Gene sensitivity"};
inline constexpr Phrase geneSpecificity{"gene_specificity", "Gene specificity"};
inline constexpr Phrase transcripts{"transcripts", "Transcripts"};
inline constexpr Phrase transcriptsPerGene{"transcripts_per_gene", "Transcripts per gene"};
inline constexpr Phrase exonsPerTranscript{"exons_per_transcript", "Exons per transcript"};
inline constexpr Phrase allDna{"all_dna", "All DNA (%)"};
inline constexpr Phrase codingDna{"coding_dna", "Coding DNA (%)"};
inline constexpr Phrase codingBits{"coding_bits", "Coding DNA (bits)"};
inline constexpr Phrase endsBits{"ends_bits", "Starts and stops (bits)"};
inline constexpr Phrase meanF1{"mean_f1", "Mean F1, with those above"};
inline constexpr Phrase keep{"keep", "Keep"};
inline constexpr Phrase rank{"rank", "Rank"};
inline constexpr Phrase id{"id", "Id"};
inline constexpr Phrase gene{"gene", "Gene"};
inline constexpr Phrase kind{"kind", "Kind"};
inline constexpr Phrase locus{"locus", "Locus"};
inline constexpr Phrase strand{"strand", "Strand"};
inline constexpr Phrase status{"status", "Status"};
inline constexpr Phrase score{"score", "Score"};
inline constexpr Phrase probability{"probability", "Probability"};
inline constexpr Phrase intactIn{"intact_in", "Intact in"};
inline constexpr Phrase brokenIn{"broken_in", "Broken in"};
inline constexpr Phrase unalignedIn{"unaligned_in", "Unaligned in"};
inline constexpr Phrase databaseMatches{"database_matches", "Database matches"};
inline constexpr Phrase reads{"reads", "Reads"};
inline constexpr Phrase proteinChange{"protein_change", "Protein change"};
inline constexpr Phrase effect{"effect", "Effect"};
inline constexpr Phrase transcriptA{"transcript_a", "Transcript A"};
inline constexpr Phrase transcriptB{"transcript_b", "Transcript B"};
inline constexpr Phrase name{"name", "Name"};
inline constexpr Phrase sequence{"sequence", "Sequence"};
inline constexpr Phrase event{"event", "Event"};
inline constexpr Phrase pair{"pair", "Pair"};
inline constexpr Phrase amplifies{"amplifies", "Amplifies"};
inline constexpr Phrase meltingPoint{"melting_point", "Tm (°C)"};
inline constexpr Phrase productA{"product_a", "Product of A"};
inline constexpr Phrase productB{"product_b", "Product of B"};
inline constexpr Phrase otherProducts{"other_products", "Other products"};
inline constexpr Phrase genomicProduct{"genomic_product", "Genomic product"};
inline constexpr Phrase reason{"reason", "Reason"};
inline constexpr Phrase species{"species", "Species"};
inline constexpr Phrase isoforms{"isoforms", "Isoforms"};
inline constexpr Phrase dna{"dna", "DNA"};
inline constexpr Phrase brokenBy{"broken_by", "Broken by"};
inline constexpr Phrase coordinates{"coordinates", "Coordinates"};
inline constexpr Phrase orthologue{"orthologue", "Orthologue"};
inline constexpr Phrase formFound{"form_found", "Form found"};
inline constexpr Phrase transcript{"transcript", "Transcript"};

} // namespace spliceglass::term
