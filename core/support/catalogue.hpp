// Everything that core says, for the command line and for translation. Ids are stored, so they never change.
// Errors continue "FILE:LINE: "; notes and reasons are sentences.
#pragma once

#include "core/support/message.hpp"

namespace spliceglass::msg {

// Progress
inline constexpr Phrase reading{"reading", "Reading {0}"};
inline constexpr Phrase indexing{"indexing", "Indexing"};
inline constexpr Phrase searching{"searching", "Searching"};
inline constexpr Phrase comparingGenes{"comparing_genes", "Comparing genes"};
inline constexpr Phrase listingEvents{"listing_events", "Listing events"};
inline constexpr Phrase makingExamples{"making_examples", "Making examples"};
inline constexpr Phrase trainingNetworks{"training_networks", "Training networks"};
inline constexpr Phrase aligning{"aligning", "Aligning {0}"};
inline constexpr Phrase aligningClosely{"aligning_closely", "Aligning {0} more closely"};
inline constexpr Phrase scoringExons{"scoring_exons", "Scoring exons"};
inline constexpr Phrase decoding{"decoding", "Decoding"};
inline constexpr Phrase predicting{"predicting", "Predicting"};
inline constexpr Phrase counting{"counting", "Learning from {0}"};

// Files
inline constexpr Phrase cannotRead{"cannot_read", "cannot be read: {0}"};
inline constexpr Phrase cannotWrite{"cannot_write", "cannot be written: {0}"};
inline constexpr Phrase outputIsInput{"output_is_input",
                                      "is also an input, and would be overwritten; choose another name for the output"};
inline constexpr Phrase damagedGzip{"damaged_gzip",
                                    "the compressed data is damaged or cut short; download or copy the file again"};
inline constexpr Phrase notText{"not_text", "is not plain or gzipped text; unpack it, or save it as UTF-8 text"};
inline constexpr Phrase emptyFile{"empty_file", "holds no records"};
inline constexpr Phrase unknownFileKind{"unknown_file_kind",
                                        "is not FASTA, a UniProt flat file, UniProt XML, GTF or MAF"};
inline constexpr Phrase oneReference{"one_reference", "One annotation is shown at a time; this is {0}."};

// FASTA
inline constexpr Phrase notFasta{"not_fasta", "found '{0}' where FASTA has a header that starts with '>'"};
inline constexpr Phrase emptyHeader{"empty_header", "the header has no name after its '>'"};
inline constexpr Phrase emptyRecord{"empty_record", "'{0}' has no sequence"};
inline constexpr Phrase notAResidue{"not_a_residue",
                                    "'{0}' is not an amino acid; a protein is spelled with the letters A to Z"};
inline constexpr Phrase notABase{"not_a_base", "'{0}' is not a base; DNA is wanted here, and this may be a protein"};
inline constexpr Phrase dnaForProtein{"dna_for_protein", "'{0}' is DNA, but a protein is wanted here"};
inline constexpr Phrase sequenceNamedTwice{"sequence_named_twice",
                                           "a second sequence is named '{0}'; each needs a name of its own"};

// Isoform databases
inline constexpr Phrase notIsoforms{
    "not_isoforms", "starts with '{0}', but proteins in FASTA, a UniProt flat file or UniProt XML are wanted here"};
inline constexpr Phrase notAnEntry{"not_an_entry", "found '{0}' where a UniProt entry starts with an ID line"};
inline constexpr Phrase unfinishedEntry{"unfinished_entry",
                                        "the entry does not end with '//'; the file may be cut short"};
inline constexpr Phrase incompleteEntry{"incomplete_entry",
                                        "the entry has no accession, or no sequence of amino acids"};
inline constexpr Phrase wrongEntryLength{
    "wrong_entry_length", "the sequence of {0} has {1} residues, which is not the length on its ID line"};
inline constexpr Phrase badVariant{"bad_variant", "the splice variant '{0}' lacks its positions or its description"};
inline constexpr Phrase unknownVariant{"unknown_variant",
                                       "isoform {0} refers to the variant {1}, which the entry does not have"};
inline constexpr Phrase variantDoesNotFit{"variant_does_not_fit",
                                          "the splice variant at {0}-{1} does not fit the sequence of {2}"};
inline constexpr Phrase notUniProtXml{"not_uni_prot_xml", "the document is <{0}>, but UniProt XML is <uniprot>"};
inline constexpr Phrase badXml{"bad_xml", "the XML is not well-formed: {0}"};
inline constexpr Phrase unfinishedXml{"unfinished_xml",
                                      "the XML ends before its last element does; the file may be cut short"};
inline constexpr Phrase xmlTooDeep{"xml_too_deep",
                                   "elements are nested more than {0} deep, which UniProt XML never is"};
inline constexpr Phrase proteinTooLong{"protein_too_long", "{0} has {1} residues; the limit is {2}"};
inline constexpr Phrase tooManyIsoforms{"too_many_isoforms",
                                        "gene {0} has more than {1} different isoforms, which is the limit"};
inline constexpr Phrase databaseTooLarge{"database_too_large",
                                         "the database has more than {0} residues, which is the limit"};
inline constexpr Phrase idTaken{
    "id_taken", "the id {0} is already used for a different sequence; load one release only, or rename one"};
inline constexpr Phrase unknownIsoform{"unknown_isoform", "the database has no isoform '{0}'; its ids look like '{1}'"};
inline constexpr Phrase ambiguousIsoform{"ambiguous_isoform", "'{0}' could be {1} or {2}; give the whole id"};
inline constexpr Phrase recordsWithoutGene{"records_without_gene",
                                           "Records that name no gene, and so load as genes of one isoform: {0}. A "
                                           "header such as '>ID OS=Species GN=gene' names one."};
inline constexpr Phrase externalIsoforms{"external_isoforms",
                                         "Isoforms left out because another UniProt entry holds them: {0} ({1})."};
inline constexpr Phrase undescribedIsoforms{
    "undescribed_isoforms", "Isoforms left out because UniProt does not describe their sequence: {0} ({1})."};
inline constexpr Phrase noEvents{"no_events", "No gene has two isoforms, so no event can be found. UniProt's 'FASTA "
                                              "(canonical & isoform)', text and XML downloads have isoforms."};

// Tables
inline constexpr Phrase openQuote{"open_quote", "a quotation mark opens a cell that never closes"};
inline constexpr Phrase missingColumn{"missing_column", "the header has no column '{0}'; it needs {1}"};
inline constexpr Phrase missingCell{"missing_cell", "the row has no {0}; each row needs {1}"};
inline constexpr Phrase badLabel{"bad_label", "the label '{0}' is neither 1 (homologous) nor 0 (not)"};

// Annotation and alignments
inline constexpr Phrase notGtf{"not_gtf", "the row has {0} tab-separated fields, but GTF has 9: '{1}'"};
inline constexpr Phrase badCoordinates{
    "bad_coordinates", "'{0}' to '{1}' is no interval; positions are whole numbers from 1, the smaller first"};
inline constexpr Phrase badStrand{"bad_strand", "'{0}' is no strand; it must be +, - or ."};
inline constexpr Phrase noTranscriptId{"no_transcript_id", "GTF needs a transcript_id, but the attributes are '{0}'"};
inline constexpr Phrase transcriptPastEnd{
    "transcript_past_end",
    "transcript {0} ends at {1}, but {2} has {3} bases; the annotation may be for another assembly"};
inline constexpr Phrase transcriptsElsewhere{"transcripts_elsewhere",
                                             "Transcripts of {1} left out because they lie on other sequences: {0}."};
inline constexpr Phrase noSequenceInCommon{
    "no_sequence_in_common", "no sequence name is also the target's: this file has '{0}', and the target has {1}"};
inline constexpr Phrase notMaf{"not_maf", "found '{0}' where MAF has a line that starts with a, s, i, e, q or #"};
inline constexpr Phrase badMafRow{"bad_maf_row",
                                  "'{0}' is not 's source start size strand length text'; the file may be cut short"};
inline constexpr Phrase mafRowSize{"maf_row_size", "the row has {0} bases, but claims {1} from position {2} of {3}"};
inline constexpr Phrase mafRowWidth{"maf_row_width", "the row has {0} columns, but the first of its block has {1}"};
inline constexpr Phrase otherAssemblyLength{
    "other_assembly_length", "{0} has {1} bases here and {2} in the target; the alignment is for another assembly"};
inline constexpr Phrase otherAssemblyBases{
    "other_assembly_bases",
    "position {1} of {0} is {2} here and {3} in the target; the alignment is for another assembly"};
inline constexpr Phrase speciesNotInAlignment{
    "species_not_in_alignment", "has no species '{0}', only {1}; name one of those, or none to use them all"};
inline constexpr Phrase informantNamedTwice{"informant_named_twice",
                                            "a second informant is named '{0}'; give each a name of its own"};
inline constexpr Phrase unknownSequence{"unknown_sequence", "there is no sequence '{0}'; the target has {1}"};
inline constexpr Phrase badLocus{"bad_locus", "'{0}' is no place on {1}, which runs from {1}:1-{2}"};
inline constexpr Phrase targetTooLarge{
    "target_too_large", "the target has more than {0} bases, which is the limit; predict one region at a time"};

// Models
inline constexpr Phrase notAModel{"not_a_model",
                                  "is not a Spliceglass model; 'events train' and 'genes train' make them"};
inline constexpr Phrase wrongModelKind{"wrong_model_kind", "is a model of the kind '{0}', but '{1}' is wanted here"};
inline constexpr Phrase newerModel{"newer_model",
                                   "has format version {0}, but this release reads version {1}; update Spliceglass"};
inline constexpr Phrase damagedModel{"damaged_model", "the model is damaged ({0}); train or copy it again"};
inline constexpr Phrase modelOfOtherMethod{"model_of_other_method",
                                           "was trained for the method '{0}', not '{1}'; choose that method"};
inline constexpr Phrase otherAligner{
    "other_aligner", "{0} was trained on alignments with other settings ({1}), and may predict worse; train it again."};

// Events
inline constexpr Phrase insertion{"insertion", "insertion"};
inline constexpr Phrase deletion{"deletion", "deletion"};
inline constexpr Phrase substitution{"substitution", "substitution"};
inline constexpr Phrase sameProtein{"same_protein",
                                    "{0} and {1} are the same protein, but an event needs two that differ"};
inline constexpr Phrase differentGenes{
    "different_genes", "{0} belongs to gene {1} and {2} to gene {3}, but an event is two isoforms of one gene"};
inline constexpr Phrase notTwoProteins{"not_two_proteins", "holds {0} proteins, but an event is exactly two"};
inline constexpr Phrase microChange{
    "micro_change",
    "Each change of the event has fewer than {1} residues, and the method '{0}' does not search those."};
inline constexpr Phrase setAside{"set_aside", "{0}, {1} was set aside. {2}"};
inline constexpr Phrase manySetAside{"many_set_aside", "Events set aside in all: {0}."};
inline constexpr Phrase onlyFragment{"only_fragment", "{0} and {1} differ only where a fragment ends."};
inline constexpr Phrase sameBestHit{"same_best_hit", "{0} is the best hit of both isoforms."};
inline constexpr Phrase lowGlobalIdentity{"low_global_identity", "{0} is {1}% identical to {2}, under 50%."};
inline constexpr Phrase lowLocalIdentity{"low_local_identity",
                                         "{0} has {1}% of the spliced stretch of {2}, under 50%."};
inline constexpr Phrase outvoted{"outvoted", "Only {0} of {1} networks are in favour, with a mean output of {2}."};
inline constexpr Phrase outranked{"outranked", "{0}, {1} of the same gene ranks higher."};
inline constexpr Phrase nothingToLearn{
    "nothing_to_learn",
    "training needs both homologous and other pairs; 'published' uses only those with a change of 10 residues or more"};
inline constexpr Phrase orthologue{"orthologue", "orthologue"};
inline constexpr Phrase paralogue{"paralogue", "paralogue"};
inline constexpr Phrase sameGene{"same_gene", "same gene"};
inline constexpr Phrase unknown{"unknown", "unknown"};
inline constexpr Phrase unknownGene{"unknown_gene", "the database has no gene or isoform '{0}'"};
inline constexpr Phrase noKnownOrthologues{
    "no_known_orthologues",
    "no row names two genes of different species that the database has; it lacks, for instance, {0}"};
inline constexpr Phrase unknownOrthologues{
    "unknown_orthologues", "Rows of orthologues left out because the database lacks a gene: {0} ({1})."};
inline constexpr Phrase same{"same", "same"};
inline constexpr Phrase overlapping{"overlapping", "overlapping"};
inline constexpr Phrase unlike{"unlike", "unlike"};
inline constexpr Phrase queryOnly{"query_only", "query only"};
inline constexpr Phrase candidateOnly{"candidate_only", "candidate only"};
inline constexpr Phrase notInCandidate{"not_in_candidate", "C and D do not differ here"};
inline constexpr Phrase notInQuery{"not_in_query", "A and B do not differ here"};
inline constexpr Phrase oppositeChange{"opposite_change", "the changes run in opposite directions"};
inline constexpr Phrase lengthsDisagree{"lengths_disagree", "lengths disagree by {0}"};
inline constexpr Phrase boundariesDisagree{"boundaries_disagree", "boundaries disagree by {0}"};
inline constexpr Phrase stretchesDiffer{"stretches_differ", "a spliced stretch is only {0}% identical"};
inline constexpr Phrase partlyShared{"partly_shared",
                                     "Changes that are the same: {0} of {2}. Changes that overlap: {1}."};
inline constexpr Phrase changesElsewhere{"changes_elsewhere", "Its changes lie elsewhere in the protein."};
inline constexpr Phrase nothingShared{"nothing_shared", "It shares no change with the query."};
inline constexpr Phrase noOrthologue{"no_orthologue", "no orthologue"};
inline constexpr Phrase oneFormKnown{"one_form_known", "one form known"};
inline constexpr Phrase partlyFound{"partly_found", "partly found"};
inline constexpr Phrase found{"found", "found"};
inline constexpr Phrase tooFewFamilies{
    "too_few_families",
    "cross-validation needs at least 2 folds and a family for each; there are {0} folds and {1} families"};
inline constexpr Phrase contrast{"contrast", "Contrast"};
inline constexpr Phrase weakestContrast{"weakest_contrast", "Contrast of the weakest link"};
inline constexpr Phrase queryDistance{"query_distance", "Distance from A to B"};
inline constexpr Phrase candidateDistance{"candidate_distance", "Distance from C to D"};
inline constexpr Phrase residual{"residual", "Distance left unexplained"};
inline constexpr Phrase placeCount{"place_count", "Places with a change"};
inline constexpr Phrase unmatchedCount{"unmatched_count", "Changes without a counterpart"};
inline constexpr Phrase weakestSize{"weakest_size", "Size of the weakest link"};
inline constexpr Phrase innerDisagreement{"inner_disagreement", "Length disagreement inside"};
inline constexpr Phrase startDisagreement{"start_disagreement", "Length disagreement at the start"};
inline constexpr Phrase endDisagreement{"end_disagreement", "Length disagreement at the end"};
inline constexpr Phrase relativeDisagreement{"relative_disagreement", "Length disagreement by size"};
inline constexpr Phrase misplacedResidues{"misplaced_residues", "Residues beyond the other boundary"};
inline constexpr Phrase gapResidues{"gap_residues", "Gap residues in the changes"};
inline constexpr Phrase edgeGapResidues{"edge_gap_residues", "Gap residues at boundaries"};
inline constexpr Phrase gapRuns{"gap_runs", "Gaps in the changes"};
inline constexpr Phrase stretchIdentity{"stretch_identity", "Lowest identity of a stretch (%)"};
inline constexpr Phrase flankIdentity{"flank_identity", "Lowest identity of flanks (%)"};
inline constexpr Phrase rivalry{"rivalry", "Lead of another event of the query's gene"};
inline constexpr Phrase sharedDifference{"shared_difference", "Difference outside the changes (%)"};
inline constexpr Phrase sharedGaps{"shared_gaps", "Gaps outside, per 1,000 residues"};
inline constexpr Phrase globalAC{"global_ac", "Global identity A–C (%)"};
inline constexpr Phrase globalAD{"global_ad", "Global identity A–D (%)"};
inline constexpr Phrase globalBC{"global_bc", "Global identity B–C (%)"};
inline constexpr Phrase globalBD{"global_bd", "Global identity B–D (%)"};
inline constexpr Phrase localAC{"local_ac", "Local identity A–C (%)"};
inline constexpr Phrase localAD{"local_ad", "Local identity A–D (%)"};
inline constexpr Phrase localBC{"local_bc", "Local identity B–C (%)"};
inline constexpr Phrase localBD{"local_bd", "Local identity B–D (%)"};
inline constexpr Phrase sizeAC{"size_ac", "Size ratio C/A"};
inline constexpr Phrase sizeAD{"size_ad", "Size ratio D/A"};
inline constexpr Phrase sizeBC{"size_bc", "Size ratio C/B"};
inline constexpr Phrase sizeBD{"size_bd", "Size ratio D/B"};

// Genes
inline constexpr Phrase nearestModel{"nearest_model",
                                     "{0} has a divergence of {1}, and is read with the model of {2}."};
inline constexpr Phrase nothingAligned{"nothing_aligned",
                                       "Nothing of {0} aligns to the target, so its pass predicts from DNA alone."};
inline constexpr Phrase modelWithoutInformants{
    "model_without_informants", "the model was trained without informants; train it with some, or predict without any"};
inline constexpr Phrase supportOutOfReach{"support_out_of_reach",
                                          "no transcript can have the support of {0} informants, since there are {1}"};
inline constexpr Phrase notARegion{"not_a_region",
                                   "a region's folder needs target.fa and annotation.gtf, plain or gzipped"};
inline constexpr Phrase noCompleteTranscript{
    "no_complete_transcript",
    "no transcript reads from a start to a stop codon in the target; the annotation may be for another assembly"};
inline constexpr Phrase unusableTranscripts{
    "unusable_transcripts",
    "Transcripts of {1} not learned from, since they do not read from a start to a stop codon: {0}."};
inline constexpr Phrase informantNotInTraining{"informant_not_in_training",
                                               "no region has an informant '{0}' that aligns"};
inline constexpr Phrase noCodingReference{"no_coding_reference", "the reference has no coding transcript"};
inline constexpr Phrase nothingToCompare{
    "nothing_to_compare", "no sequence name is in both files: the prediction has '{0}', and the reference has {1}"};

} // namespace spliceglass::msg
