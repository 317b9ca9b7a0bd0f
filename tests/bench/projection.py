"""usage: projection.py PROGRAM FAMILIES_FOLDER SCRATCH_FOLDER"""
import collections
import subprocess
import sys
import time

from annotation import bases_of, identity, in_reading_order, introns_of, read_fasta, read_gtf, read_table

program, folder, scratch = sys.argv[1:]
SPECIES = ["mouse", "dog", "cow", "chicken"]
human, human_dna = read_gtf(f"{folder}/annotation.gtf.gz"), read_fasta(f"{folder}/target.fa.gz")
theirs = {name: (read_gtf(f"{folder}/{name}.gtf.gz"), read_fasta(f"{folder}/{name}.fa.gz")) for name in SPECIES}


def run(*arguments):
    subprocess.run([program, *arguments], check=True, stderr=subprocess.DEVNULL)


def informants(names):
    return ["--informant", *(f"{name}={folder}/{name}.fa.gz" for name in names)]


def words_by_gene(transcripts, dna):
    words = collections.defaultdict(set)
    for transcript in transcripts:
        letters = bases_of(dna, transcript, transcript.exons)
        words[transcript.gene].update(letters[at:at + 14] for at in range(len(letters) - 14))
    return words


def orthologues(name):
    """Each human gene's reciprocal best gene, by shared words of coding DNA."""
    ours, others = words_by_gene(human, human_dna), words_by_gene(*theirs[name])
    best = lambda words, among: max(among, key=lambda gene: len(words & among[gene]))
    pairs = {gene: best(words, others) for gene, words in ours.items()}
    return {gene: [one for one in theirs[name][0] if one.gene == other] for gene, other in pairs.items() if best(others[other], ours) == gene}


def same_exon(transcript, exon, other, own, name, least, slack=0):
    one, two = bases_of(human_dna, transcript, [exon]), bases_of(theirs[name][1], other, [own])
    shift, shorter = abs(len(one) - len(two)), min(len(one), len(two))
    alike = max(identity(one[:shorter], two[:shorter]), identity(one[-shorter:], two[-shorter:]))
    return shift <= slack and shift % 3 == 0 and (shorter < 20 or alike >= least)


def report_transcripts(orthologous):
    run("genes", "project", "--target", f"{folder}/target.fa.gz", "--annotation", f"{folder}/annotation.gtf.gz", *informants(SPECIES), "--out", f"{scratch}/projected.gtf")
    projected = {(one.attributes["projected_from"], one.attributes["informant"]): (one.sequence, one.exons) for one in read_gtf(f"{scratch}/projected.gtf")}
    distinct = {(one.sequence, one.exons): one for one in human}.values()
    for name in SPECIES:
        annotated = {(one.sequence, one.exons) for one in theirs[name][0]}
        made = [projected[one.id, name] for one in distinct if (one.id, name) in projected]
        print(f"{name}: {len(made)} of {len(distinct)} transcripts project, {sum(one in annotated for one in made)} onto an annotated one")
        for structure, slack in (("the same exon lengths", 0), ("as many exons, each within ten codons", 30)):
            expected = recovered = 0
            for one in distinct:
                counterparts = {(other.sequence, other.exons) for other in orthologous[name].get(one.gene, []) if len(other.exons) == len(one.exons) and
                                all(same_exon(one, exon, other, own, name, 0.5, slack) for exon, own in zip(in_reading_order(one), in_reading_order(other)))}
                expected += bool(counterparts)
                recovered += projected.get((one.id, name)) in counterparts
            print(f"  {recovered} of {expected} with a counterpart of {structure} are recovered")


def skipped_exons():
    junctions = {(one.sequence, intron) for one in human for intron in introns_of(one)}
    return list({(one.sequence, exon): (one, left, exon, right) for one in human for left, exon, right in zip(one.exons, one.exons[1:], one.exons[2:])
                 if (one.sequence, (left[1], right[0])) in junctions}.values())


def write_lists(events):
    lists = {"rmats": ["ID\tchr\tstrand\texonStart_0base\texonEnd\tupstreamES\tupstreamEE\tdownstreamES\tdownstreamEE"], "vast": ["GENE\tEVENT\tCOORD\tLENGTH\tFullCO\tCOMPLEX"], "bed": []}
    for number, (one, left, (start, end), right) in enumerate(events):
        donor, acceptor = (left[1], right[0]) if one.strand == "+" else (right[0], left[1])
        lists["rmats"].append(f"{number}\t{one.sequence}\t{one.strand}\t{start - 1}\t{end}\t{left[0] - 1}\t{left[1]}\t{right[0] - 1}\t{right[1]}")
        lists["vast"].append(f"{one.gene}\tHsaEX{number}\t{one.sequence}:{start}-{end}\t{end - start + 1}\t{one.sequence}:{donor},{start}-{end},{acceptor}\tS")
        lists["bed"].append(f"{one.sequence}\t{start - 1}\t{end}")
    for name, rows in lists.items():
        with open(f"{scratch}/{name}.txt", "w") as out:
            out.write("\n".join(rows) + "\n")


def conserve(exons, names, *more):
    databases = [f"{folder}/{name}.{kind}.gz" for name in names for kind in ("gtf", "fa")]
    run("conserve", "--exons", f"{scratch}/{exons}.txt", "--annotation", f"{folder}/annotation.gtf.gz", "--target", f"{folder}/target.fa.gz", *informants(names), *more, "--db", *databases, "--out", f"{scratch}/{exons}")
    return read_table(f"{scratch}/{exons}/summary.tsv")


def report_exons(orthologous):
    events = skipped_exons()
    write_lists(events)
    tables = [conserve(name, SPECIES) for name in ("rmats", "vast", "bed")]
    answers = [[(row["species"], row["isoforms"], row["dna"], row["coordinates"]) for row in table] for table in tables]
    print(f"{len(events)} skipped exons; the three formats give the same answers: {answers[0] == answers[1] == answers[2]}")
    for name in SPECIES:
        rows = [row for row in tables[0] if row["species"] == name]
        expected = intact = included = 0
        for (one, _, exon, _), row in zip(events, rows):
            matches = {f"{other.sequence}:{own[0]}-{own[1]}" for other in orthologous[name].get(one.gene, []) for own in other.exons[1:-1]
                       if same_exon(one, exon, other, own, name, 0.7) and identity(bases_of(human_dna, one, [exon]), bases_of(theirs[name][1], other, [own])) >= 0.7}
            expected += bool(matches)
            intact += row["dna"] == "intact" and row["coordinates"] in matches
            included += bool(matches) and (row["isoforms"] == "both" or row["form_found"] == "inclusion")
        print(f"{name}: of {expected} whose match is annotated, {intact} are intact at its coordinates and {included} are found in an isoform; "
              f"all: {dict(collections.Counter(row['isoforms'] for row in rows))} {dict(collections.Counter(row['dna'] for row in rows))}")


def report_time():
    exons = {(one.sequence, exon): (one, left, exon, right) for one in human for left, exon, right in zip(one.exons, one.exons[1:], one.exons[2:])}
    write_lists(list(exons.values())[::len(exons) // 200][:200])
    run("genes", "align", "--target", f"{folder}/target.fa.gz", *informants(SPECIES[:3]), "--out", f"{scratch}/three.maf")
    start = time.perf_counter()
    conserve("rmats", SPECIES[:3], "--alignment", *(f"{name}={scratch}/three.maf" for name in SPECIES[:3]))
    print(f"200 exons against three species, with the alignments given: {time.perf_counter() - start:.1f} s")


orthologous = {name: orthologues(name) for name in SPECIES}
report_transcripts(orthologous)
report_exons(orthologous)
report_time()
