"""The figures for genes in docs/accuracy.md. Every model keeps the shipped DNA stage, which saw none of these regions."""
import collections
import json
import pathlib
import random
import subprocess
import sys

from annotation import introns_of, opened, read_fasta, read_gtf, read_table

program, genes, scratch = sys.argv[1], pathlib.Path(sys.argv[2]), pathlib.Path(sys.argv[3])
comparative = genes / "comparative"
alone = genes / "target_only/chr20_b"
shipped = pathlib.Path(__file__).parents[2] / "resources/models/human.json"
PAPERS = ("mouse", "rat", "dog", "opossum", "chicken", "frog")
TRAINING = ("ENm001", "mhc_a", "g3po", "families")
POOLED = ("ENm001", "mhc_a", "chr16")
REGIONS = (*POOLED, "encode_three", "g3po", "families")


def run(*arguments):
    done = subprocess.run([program, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def made(name, *arguments):
    if not (scratch / name).exists():
        run(*arguments, "--out", scratch / name)
    return scratch / name


def model_without(region):
    others = [other for other in TRAINING if other != region]
    return made("-".join(others) + ".json", "genes", "train", "--regions", *(comparative / other for other in others),
                "--dna-from", shipped, "--only", ",".join(PAPERS), "--use-all")


def inputs_of(region, species=PAPERS):
    folder = comparative / region
    options = ["--target", folder / "target.fa.gz", "--model", model_without(region)]
    if region == "encode_three":
        return [*options, "--alignment", *(f"{name}={folder}/alignment.maf.gz" for name in ("mm9", "canFam2"))]
    for name in species:
        if (folder / f"{name}.fa.gz").exists():
            options += ["--informant", f"{name}={folder}/{name}.fa.gz"]
    return options


def predicted(region, label="joint", *options, species=PAPERS):
    return made(f"{region}-{label}.gtf", "genes", "predict", *inputs_of(region, species), *options)


def predicted_alone(method="joint"):
    return made(f"chr20_b-{method}.gtf", "genes", "predict", "--target", alone / "target.fa.gz", "--method", method)


def report(title, references, predictions, *options):
    scores = json.loads(run("genes", "evaluate", "--json", "--reference", *references, "--predicted", *predictions, *options))
    levels = (f"{level} {own['f1']} ({own['sn']} / {own['sp']})" for level in ("exon", "transcript", "gene")
              for own in [scores[level]])
    print(title, *levels, "two right in {} of {}".format(*scores["alt_genes"]), sep="; ", flush=True)


def report_regions(names, label, *options, species=PAPERS):
    report(f"{'+'.join(names)}, {label}", [comparative / name for name in names],
           [predicted(name, label, *options, species=species) for name in names])


def regions():
    for method in ("joint", "mars"):
        for names in (POOLED, *([name] for name in REGIONS[3:])):
            report_regions(names, method, "--method", method)
        report(f"chr20_b, {method}", [alone], [predicted_alone(method)])
    report_regions(POOLED, "sensitive", "--min-probability", 0.05)


def exons_in(path):
    return {(one.sequence, one.strand, exon): score for one in (read_gtf(path) if path.exists() else [])
            for exon, score in zip(one.exons, one.scores)}


def calibration():
    """g3po and families stand apart: one gives one transcript a gene, and neither labels the genes beside its own."""
    results = [(alone, predicted_alone()), *((comparative / name, predicted(name)) for name in REGIONS)]
    for group in (results[:-2], results[-2:]):
        print(*(folder.name for folder, _ in group))
        tenths = collections.defaultdict(list)
        for folder, prediction in group:
            right, partial = (exons_in(folder / f"{name}.gtf.gz") for name in ("annotation", "partial"))
            for exon, score in exons_in(prediction).items():
                if exon in right or exon not in partial:
                    tenths[min(9, int(10 * float(score)))].append((float(score), exon in right))
        for tenth, cases in sorted(tenths.items()):
            print(f"from {tenth / 10}: {len(cases)} exons; mean and share right",
                  *(f"{sum(column) / len(cases):.3f}" for column in zip(*cases)))


def informants():
    report_regions(POOLED, "none", species=())
    report_regions(POOLED, "cow", species=["cow"])
    report_regions(["chr16"], "joint")
    report_regions(["chr16"], "macaque", species=[*PAPERS, "macaque"])


def junctions():
    """Simulated reads: four in five annotated introns, and as many false ones that miss an annotated end by a little."""
    draw = random.Random(1)
    for region in POOLED:
        introns = sorted({(one.sequence, *intron, one.strand) for one in read_gtf(comparative / region / "annotation.gtf.gz")
                          for intron in introns_of(one)})
        with open(scratch / f"{region}.tab", "w") as out:
            for sequence, left, right, strand in introns:
                for shift, reads in ((0, draw.randint(2, 100)), (draw.randint(3, 60), draw.randint(1, 3))):
                    if draw.random() < 0.8:
                        print(sequence, left + 1, right - 1 + shift, "+-".index(strand) + 1, 0, 0, reads, 0, 30, sep="\t", file=out)
    report("simulated junctions", [comparative / name for name in POOLED],
           [predicted(name, "junctions", "--junctions", scratch / f"{name}.tab") for name in POOLED])


def chicken():
    folder = comparative / "families"
    given = [f"human={folder}/target.fa.gz", *(f"{name}={folder}/{name}.fa.gz" for name in ("mouse", "dog", "cow"))]
    report("chicken as the target", [folder / "chicken.gtf.gz"],
           [made("chicken.gtf", "genes", "predict", "--target", folder / "chicken.fa.gz", "--informant", *given, "--model",
                 model_without("families"))])


def sites_of(transcript):
    ends = [end for exon in transcript.exons for end in exon]
    return [(end, "first" if index == 0 else "last" if index == len(ends) - 1 else index % 2) for index, end in enumerate(ends)]


def is_annotated(forms, reference):
    """Each form, from the last site that the two share before the event to the first after it, is in some transcript."""
    chains = [sites_of(form) for form in forms]
    differing = [site[0] for site in set(chains[0]) ^ set(chains[1])]
    shared = [site[0] for site in set(chains[0]) & set(chains[1])]
    left = max((at for at in shared if at < min(differing)), default=min(differing))
    right = min((at for at in shared if at > max(differing)), default=max(differing))
    known = [[site for site in sites_of(one) if left <= site[0] <= right] for one in reference
             if (one.sequence, one.strand) == (forms[0].sequence, forms[0].strand)]
    return all([site for site in chain if left <= site[0] <= right] in known for chain in chains)


def ranking():
    events = []
    for region in REGIONS:
        folder = made(f"{region}-found", "discover", *inputs_of(region), "--top", 1)
        forms = {one.id: one for one in read_gtf(folder / "candidates.gtf")}
        reference = read_gtf(comparative / region / "annotation.gtf.gz")
        events += [(float(row["score"]), int(row["informants"]), is_annotated([forms[row[f"transcript_{side}"]] for side in "ab"], reference))
                   for row in read_table(folder / "candidates.tsv")]
    fifth = len(events) // 5
    print(f"{len(events)} events, {sum(event[2] for event in events)} annotated")
    for column, rule in enumerate(("score", "informants")):
        # Events that tie at the cut share its places.
        cut = sorted((event[column] for event in events), reverse=True)[fifth - 1]
        above, tied = ([event[2] for event in events if keep(event[column])] for keep in (cut.__lt__, cut.__eq__))
        print(f"top {fifth} by {rule}: {sum(above) + (fifth - len(above)) * sum(tied) / len(tied):.1f} annotated")


def paper():
    for region in POOLED:
        folder = comparative / region
        partial = ["--partial", folder / "partial.gtf.gz"] if (folder / "partial.gtf.gz").exists() else []
        tables = made(f"{region}-analysis", "genes", "analyse", *inputs_of(region), "--reference", folder / "annotation.gtf.gz",
                      *partial, "--group", "mouse,rat,dog")
        for table in sorted(tables.glob("*.tsv")):
            print(f"{region}: {table.stem}", table.read_text(), sep="\n")


def fungus():
    folder = genes / "fungus"
    genome = read_fasta(folder / "target.fa.gz")
    known, new = scratch / "known", scratch / "new"
    for part, names in ((known, genome.keys() - {"chr_13"}), (new, {"chr_13"})):
        part.mkdir()
        (part / "alignment.maf.gz").symlink_to(folder.resolve() / "alignment.maf.gz")
        (part / "target.fa").write_text("".join(f">{name}\n{genome[name]}\n" for name in sorted(names)))
        for kind in ("annotation", "partial"):
            with opened(folder / f"{kind}.gtf.gz") as lines:
                (part / f"{kind}.gtf").write_text("".join(line for line in lines if line.split("\t")[0] in names))
    model = made("fungus.json", "genes", "train", "--regions", known, "--use-all")
    for method in ("joint", "mars"):
        report(f"fungus, {method}", [new],
               [made(f"fungus-{method}.gtf", "genes", "predict", "--target", new / "target.fa", "--alignment",
                     new / "alignment.maf.gz", "--model", model, "--method", method)])


parts = {part.__name__: part for part in (regions, calibration, informants, junctions, chicken, ranking, paper, fungus)}
for name in sys.argv[4:] or parts:
    parts[name]()
