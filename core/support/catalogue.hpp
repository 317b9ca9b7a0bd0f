// Everything that core says, for the command line and for translation. Ids are stored, so they never change.
// Errors continue "FILE:LINE: "; notes and reasons are sentences.
#pragma once

#include "core/support/message.hpp"

namespace spliceglass::msg {

// Progress
inline constexpr Phrase reading{"reading", "Reading {0}"};
inline constexpr Phrase indexing{"indexing", "Indexing"};
inline constexpr Phrase searching{"searching", "Searching"};
inline constexpr Phrase translating{"translating", "Translating"};
inline constexpr Phrase downloading{"downloading", "Downloading {0}"};
inline constexpr Phrase checkingTranscripts{"checking_transcripts", "Checking transcripts"};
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
inline constexpr Phrase growsTooMuch{
    "grows_too_much",
    "unpacks to more than {0} times its size, which no real data does; unpack it yourself if it is sound"};
inline constexpr Phrase lineTooLong{"line_too_long", "the line is longer than {0} bytes, which is the limit"};
inline constexpr Phrase unknownFileKind{
    "unknown_file_kind",
    "is none of the formats of isoforms, DNA, annotation, alignments, tracks or exon lists that Spliceglass reads"};
inline constexpr Phrase oneExonList{"one_exon_list", "One list of exons is shown at a time; this is {0}."};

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
inline constexpr Phrase sequenceTooLong{"sequence_too_long", "'{0}' is longer than {1} letters, which is the limit"};
inline constexpr Phrase damagedTwoBit{"damaged_two_bit",
                                      "the 2bit file is damaged or cut short; download or copy it again"};
inline constexpr Phrase indexDoesNotFit{"index_does_not_fit",
                                        "{0} is not where the index says; delete the .fai file, or make it again"};
inline constexpr Phrase annotationWithoutDna{"annotation_without_dna",
                                             "is an annotation without a ##FASTA section, but DNA is wanted here"};

// Isoform databases
inline constexpr Phrase notIsoforms{"not_isoforms", "starts with '{0}', but FASTA, a UniProt download, an annotation "
                                                    "or a table of id, gene and species is wanted here"};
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
inline constexpr Phrase nestedTooDeep{"nested_too_deep",
                                      "is nested more than {0} deep, which UniProt's files never are"};
inline constexpr Phrase badJson{"bad_json", "the JSON is not UniProt's, or is cut short: {0}"};
inline constexpr Phrase noUniProtEntry{"no_uni_prot_entry", "holds no UniProt entry with a sequence"};
inline constexpr Phrase inactiveEntries{"inactive_entries",
                                        "Entries left out because UniProt has deleted or merged them: {0}."};
inline constexpr Phrase geneTableUnused{
    "gene_table_unused", "as a table of id, gene and species, it names no FASTA record; its first id is '{0}'"};
inline constexpr Phrase dnaWithoutAnnotation{
    "dna_without_annotation",
    "is DNA, but proteins are wanted here; to take isoforms from a genome, give its annotation too"};
inline constexpr Phrase annotationWithoutGenome{"annotation_without_genome",
                                                "an annotation gives isoforms only with its genome, but there are {0} "
                                                "annotations and {1} genomes; give each its own, in the same order"};
inline constexpr Phrase noCodingTranscript{"no_coding_transcript", "has no coding transcript"};
inline constexpr Phrase mostlyStopped{"mostly_stopped", "{0} of {1} coding transcripts have a stop codon inside; the "
                                                        "genome may be another assembly, or use another genetic code"};
inline constexpr Phrase stoppedTranscripts{"stopped_transcripts",
                                           "Transcripts left out because they have a stop codon inside: {0} ({1})."};
inline constexpr Phrase unfinishedXml{"unfinished_xml",
                                      "the XML ends before its last element does; the file may be cut short"};
inline constexpr Phrase proteinTooLong{"protein_too_long", "{0} has {1} residues; the limit is {2}"};
inline constexpr Phrase tooManyIsoforms{"too_many_isoforms",
                                        "gene {0} has more than {1} different isoforms, which is the limit"};
inline constexpr Phrase databaseTooLarge{"database_too_large",
                                         "the database has more than {0} residues, which is the limit"};
inline constexpr Phrase idTaken{
    "id_taken", "the id {0} is already used for a different sequence; load one release only, or rename one"};
inline constexpr Phrase unknownIsoform{"unknown_isoform", "the database has no isoform '{0}'; its ids look like '{1}'"};
inline constexpr Phrase ambiguousIsoform{"ambiguous_isoform", "'{0}' could be {1} or {2}; give the whole id"};
inline constexpr Phrase recordsWithoutGene{
    "records_without_gene", "Records that name no gene, and so load as genes of one isoform: {0}. Add a table with the "
                            "columns id, gene and species, or write headers as '>ID OS=Species GN=gene'."};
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
inline constexpr Phrase headingsSkipped{
    "headings_skipped", "{0} is taken for the first row of data, and what stands above it for a heading ('{1}')."};

// Downloads
inline constexpr Phrase fromCache{"from_cache", "'{0}' is from the cache, as downloaded on {1}."};
inline constexpr Phrase notInUniProt{"not_in_uni_prot",
                                     "there is no such entry; for a taxon of one word, write taxon:NAME"};
inline constexpr Phrase serverSilent{"server_silent", "the server did not answer in time; try again later"};
inline constexpr Phrase serverRefused{"server_refused", "the server answered with status {0}; try again later"};
inline constexpr Phrase cannotDownload{"cannot_download", "the download failed: {0}"};
inline constexpr Phrase unexpectedAnswer{
    "unexpected_answer",
    "the answer is not UniProt's, or leads to another server; check the network's proxy or login page"};
inline constexpr Phrase downloadIncomplete{"download_incomplete", "only {0} of {1} entries arrived; try again"};

// Annotation and alignments
inline constexpr Phrase notGtf{"not_gtf", "the row has {0} tab-separated fields, but GTF and GFF3 have 9: '{1}'"};
inline constexpr Phrase notAnnotation{"not_annotation", "found '{0}', which is no row of GTF, GFF3, BED or genePred"};
inline constexpr Phrase tooFewFields{"too_few_fields",
                                     "the row has {0} fields, but needs {1}; the file may be cut short"};
inline constexpr Phrase notAPosition{"not_a_position", "field {0} is '{1}', but must be a whole number"};
inline constexpr Phrase wrongExonCount{"wrong_exon_count", "field {0} lists {1} exons, but the row has {2}"};
inline constexpr Phrase badExons{"bad_exons", "the exons of {0} are empty, out of order, or outside the transcript"};
inline constexpr Phrase unknownGeneticCode{
    "unknown_genetic_code",
    "NCBI has no genetic code '{0}'; 1 is the standard one, and 2 that of vertebrate mitochondria"};
inline constexpr Phrase genomeNeeded{"genome_needed",
                                     "proteins and coding sequences need the genome; give it with --genome"};
inline constexpr Phrase renamedSequences{"renamed_sequences",
                                         "Sequence names are matched across spellings: '{0}' is taken to be '{1}'."};
inline constexpr Phrase notAlignment{"not_alignment", "starts with '{0}', but MAF, axt, chain or PAF is wanted here"};
inline constexpr Phrase badAlignmentLine{
    "bad_alignment_line", "'{0}' is not {1}, or its positions are impossible; the file may be cut short"};
inline constexpr Phrase rowSize{"row_size",
                                "the row has {0} bases, but its positions span {1}; the file may be cut short"};
inline constexpr Phrase gapsDoNotAddUp{"gaps_do_not_add_up",
                                       "the matches and gaps do not add up to the positions of the record"};
inline constexpr Phrase pafWithoutGaps{"paf_without_gaps",
                                       "the row has neither a cg nor a cs tag; run minimap2 with -c or --cs"};
inline constexpr Phrase informantDnaNeeded{"informant_dna_needed",
                                           "holds no bases; give the informant's DNA too, under the same name, as in "
                                           "--informant NAME=FILE --alignment NAME=FILE"};
inline constexpr Phrase notInInformant{"not_in_informant", "the informant's DNA has no sequence '{0}', only {1}"};
inline constexpr Phrase partlyInInformant{"partly_in_informant",
                                          "Records of {0} on sequences that the informant's DNA lacks are left out."};
inline constexpr Phrase otherInformantAssembly{
    "other_informant_assembly",
    "{0} has {1} bases here and {2} in the informant's DNA; the alignment is for another assembly"};
inline constexpr Phrase lengthsNeeded{
    "lengths_needed",
    "MAF needs the lengths of the sequences of {0}, which axt lacks; give its DNA too, under the same name"};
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
inline constexpr Phrase badLocus{"bad_locus", "'{0}' is no place on {1}; write whole numbers within {1}:1-{2}"};
inline constexpr Phrase targetTooLarge{
    "target_too_large", "the target has more than {0} bases, which is the limit; predict one region at a time"};

// Shards
inline constexpr Phrase notAShard{"not_a_shard", "is not a file that '{0}' writes"};
inline constexpr Phrase damagedShard{"damaged_shard", "the file is damaged or cut short; delete it and make it again"};
inline constexpr Phrase shardOfOtherRun{"shard_of_other_run",
                                        "was made with '{0}', but this run has '{1}'; delete it and make it again"};
inline constexpr Phrase missingShard{"missing_shard", "no file holds the scores of {0} for shard {1}"};
inline constexpr Phrase shardGivenTwice{"shard_given_twice", "holds the same shard as {0}; give each once"};
inline constexpr Phrase severalInformants{"several_informants", "has the species {0}; name one of them"};
inline constexpr Phrase tooManyShards{"too_many_shards",
                                      "{0} shards are too many for the {1} genes that have events; ask for fewer"};
inline constexpr Phrase hitsQueued{"hits_queued",
                                   "Hits in the table: {0}. Items in the queue, one for each change and gene: {1}."};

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
inline constexpr Phrase outvoted{"outvoted", "The vote is {0} of {1} networks, with a mean output of {2}."};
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
inline constexpr Phrase trainingPaths{"training_paths", "Training whole paths"};
inline constexpr Phrase modelWithoutJoint{
    "model_without_joint",
    "the model was trained for the methods of the MARS paper alone; choose 'mars', or train it for 'joint'"};
inline constexpr Phrase junctionsUnused{"junctions_unused",
                                        "The method '{0}' does not use RNA-seq junctions; 'joint' does."};
inline constexpr Phrase junctionsDoNotFit{"junctions_do_not_fit",
                                          "only {0} of {1} junctions tried have splice sites in the target; the file "
                                          "may be for another assembly, or its rows may not be introns"};
inline constexpr Phrase notANumber{"not_a_number", "field {0} is '{1}', but must be a number such as 2.5"};
inline constexpr Phrase rowOffSequence{
    "row_off_sequence", "{0}-{1} is no stretch of {2}, which has {3} bases; the file may be for another assembly"};
inline constexpr Phrase unlikeGcContent{
    "unlike_gc_content", "The target has {0}% GC, and the model was trained on {1}%. Train a model for this species."};
inline constexpr Phrase unlikeSingleExons{"unlike_single_exons",
                                          "{0}% of the genes have one exon, against {1}% where the model was trained. "
                                          "The target may be of another kind, or hold unmasked repeats."};
inline constexpr Phrase unlikeProbability{"unlike_probability",
                                          "The exons have a mean probability of {0}, against {1} where the model was "
                                          "trained. The target may be of another kind."};
inline constexpr Phrase tooCloseInformant{
    "too_close_informant", "{0} is {1}% identical to the target, which is too close to tell exons from other DNA."};
inline constexpr Phrase tooFewToHoldOut{"too_few_to_hold_out",
                                        "There are too few genes to hold some out, so accuracy was not measured."};
inline constexpr Phrase heldOutAccuracy{
    "held_out_accuracy",
    "On {0} genes that were held out, exons have an F1 of {1}, transcripts of {2} and genes of {3}."};
inline constexpr Phrase runSummary{"run_summary", "Genes: {0}. Transcripts: {1}. Genes of one exon: {2}%. Genes that "
                                                  "may be repeats or retrocopies: {3}. Masked DNA: {4}%."};
inline constexpr Phrase informantSummary{
    "informant_summary", "{0} aligns to {1}% of the target, with an identity of {2}% and a divergence of {3}."};
inline constexpr Phrase comparingInformants{"comparing_informants", "Comparing informants"};
inline constexpr Phrase unknownInformant{"unknown_informant", "there is no informant '{0}', only {1}"};
inline constexpr Phrase informantsNeeded{"informants_needed", "there are no informants to compare; add at least one"};
inline constexpr Phrase damagedBigWig{
    "damaged_big_wig", "the bigWig file is damaged, cut short or compressed again; download or copy it again"};
inline constexpr Phrase otherAssemblyTrack{
    "other_assembly_track", "{0} has {1} bases here and {2} in the target; the track is for another assembly"};
inline constexpr Phrase tooManyValues{
    "too_many_values", "has more than {0} values on the target, which is the limit; open one region of the target"};

// Discovery
inline constexpr Phrase projecting{"projecting", "Projecting onto informants"};
inline constexpr Phrase designingPrimers{"designing_primers", "Designing primers"};
inline constexpr Phrase primer3Failed{"primer3failed",
                                      "Primer3 could not be run ({0}); install it so that primer3_core is on the path"};
inline constexpr Phrase noSharedFlank{"no_shared_flank", "The two forms have no exon in common on one side."};
inline constexpr Phrase flanksTooShort{"flanks_too_short",
                                       "The shared exons beside the event are too short for primers."};
inline constexpr Phrase productTooLong{
    "product_too_long", "The longer form would give more than {0} bases, which is too long beside the shorter."};
inline constexpr Phrase nothingSpecific{
    "nothing_specific", "The form has no junction or stretch of its own that is long enough for a primer."};
inline constexpr Phrase noPrimerFits{"no_primer_fits", "Primer3 finds no pair. Of the primers that it tried: {0}"};
inline constexpr Phrase primersNotSpecific{
    "primers_not_specific",
    "Each of the {0} best pairs also amplifies another transcript or another place in the DNA."};
inline constexpr Phrase noEventsFound{
    "no_events_found", "No gene has two transcripts that differ in splicing, so there is nothing to rank."};
inline constexpr Phrase notAnExonList{
    "not_an_exon_list",
    "starts with '{0}', but a table of rMATS or vast-tools, SUPPA's event ids or a BED of exons is wanted here"};
inline constexpr Phrase listLacksColumn{
    "list_lacks_column", "the header has no column '{0}'; keep the columns of coordinates that the tool wrote"};
inline constexpr Phrase notACoordinate{"not_a_coordinate", "'{0}' is no coordinate; it must be a whole number"};
inline constexpr Phrase mixedExonLists{
    "mixed_exon_lists", "a table with other columns starts here; give each kind of event in a file of its own"};
inline constexpr Phrase tooManyEvents{"too_many_events",
                                      "has more than {0} rows, which is the limit; keep the events that matter"};
inline constexpr Phrase listOnOtherAssembly{
    "list_on_other_assembly",
    "only {0} of {1} splice sites fit the target, so the list is probably on another assembly"};
inline constexpr Phrase listOffByOne{
    "list_off_by_one", "the splice sites fit the target only if each start is one less; BED counts starts from 0"};
inline constexpr Phrase nothingToConserveIn{
    "nothing_to_conserve_in", "there is no species to compare with; add an informant or an isoform database"};
inline constexpr Phrase notCoding{"not_coding", "{0} codes for no protein, so it has no event of proteins"};
inline constexpr Phrase projectKept{"project_kept", "{0} is there already and is left as it is, with its verdicts."};

// Figures
inline constexpr Phrase figureFormat{"figure_format", "a figure's name must end in .svg, .pdf or .png"};
inline constexpr Phrase imageTooLarge{
    "image_too_large",
    "the image would have {0} by {1} pixels, which is past the limit; lower the resolution, or save it as SVG or PDF"};
inline constexpr Phrase noSuchCandidate{
    "no_such_candidate",
    "the search of {0}, {1} gives no such candidate; 'events search --rejected' lists those that it gives"};
inline constexpr Phrase noVoteToDraw{"no_vote_to_draw",
                                     "the candidate never came to a vote, so there are no votes to draw"};
inline constexpr Phrase nothingAccepted{"nothing_accepted", "no event was accepted, so there is nothing to draw"};

// Projects
inline constexpr Phrase projectExists{"project_exists",
                                      "is there already, and a project is never replaced; choose another name"};
inline constexpr Phrase notAProject{"not_a_project", "is not a Spliceglass project"};
inline constexpr Phrase projectDamaged{"project_damaged",
                                       "the project is damaged, and was left as it is; open a copy or a backup of it"};
inline constexpr Phrase projectTooNew{
    "project_too_new", "the project has format {0}, and this version reads up to {1}; update Spliceglass"};
inline constexpr Phrase projectInUse{"project_in_use",
                                     "the project is open in another Spliceglass; close it there, or use a copy"};
inline constexpr Phrase projectReadOnly{
    "project_read_only", "the project or its folder is read-only; copy it to a folder that you can write to"};
inline constexpr Phrase projectNotStored{
    "project_not_stored", "the change could not be stored, and all before it are safe; the disk may be full ({0})"};
inline constexpr Phrase badBoundaries{
    "bad_boundaries",
    "'{0}' is no list of changes within the two isoforms; write them in order, as in 389-433>389-433,500-531>none"};
inline constexpr Phrase notTransferable{
    "not_transferable", "the statement cannot be copied, since it does not fit the query or came from it"};
inline constexpr Phrase matchIsRejected{"match_is_rejected",
                                        "the match is rejected, so nothing can be copied through it; accept it first"};
inline constexpr Phrase verdictNone{"verdict_none", "open"};
inline constexpr Phrase verdictAccepted{"verdict_accepted", "accepted"};
inline constexpr Phrase verdictRejected{"verdict_rejected", "rejected"};
inline constexpr Phrase verdictUnsure{"verdict_unsure", "unsure"};

} // namespace spliceglass::msg
