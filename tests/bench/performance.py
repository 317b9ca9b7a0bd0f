"""usage: performance.py PROGRAM DATA_FOLDER SCRATCH_FOLDER [PART...]"""
import collections
import functools
import hashlib
import os
import pathlib
import shutil
import subprocess
import sys

import large_genomes
from annotation import opened, read_fasta, read_gtf

program, data = pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2])
os.chdir(sys.argv[3])
labelled = data / "events/isoforms.fa.gz"
database = [labelled, *sorted((data / "proteins/background").iterdir())]
region = data / "genes/comparative/ENm001"
SPECIES = tuple(large_genomes.INFORMANTS)

Cost = collections.namedtuple("Cost", "wall cpu megabytes")


def measure(*commands, out=os.devnull):
    """The commands in turn, with no cached index. Times add up, and memory is the highest peak."""
    shutil.rmtree("cache", ignore_errors=True)
    costs = []
    for command in commands:
        with open(out, "a") as output:
            done = subprocess.run(["time", "--format=%e %U %S %M", *map(str, command)], stdout=output, stderr=subprocess.PIPE, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        wall, user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
        costs.append(Cost(wall, user + system, kilobytes / 1024))
    return Cost(sum(one.wall for one in costs), sum(one.cpu for one in costs), max(one.megabytes for one in costs))


def ours(*arguments, threads=1):
    return measure([program, *arguments, "--threads", threads])


def show(name, cost, accuracy="", own=None):
    ratio = f"{cost.cpu / own.cpu:.1f} times ours" if own else ""
    print(f"{name:44} {cost.cpu:7.2f} s CPU {cost.wall:7.2f} s wall {cost.megabytes:6.0f} MB  {ratio:16} {accuracy}", flush=True)


@functools.cache
def made(name, *arguments):
    subprocess.run([program, *map(str, arguments), "--out", name], check=True, capture_output=True)
    return name


def plain(path):
    """Some peers read no gzip."""
    pathlib.Path(path.stem).write_text(opened(path).read())
    return path.stem


def all_proteins():
    return made("all.fa", "proteins", "export", "--db", *database)


def best_hits(path):
    best = {}
    for row in (line.split("\t") for line in open(path)):
        best.setdefault((row[0], row[1]), row)
    return best


@functools.cache
def blastp_hits():
    """Of 200 queries. They take minutes, so they are kept beside the program."""
    kept = program.parent / f"blastp-{hashlib.md5(open(all_proteins(), 'rb').read()).hexdigest()}.tsv"
    if not kept.exists():
        sample = list(read_fasta(labelled).items())[22::23][:200]
        pathlib.Path("sample.fa").write_text("".join(f">{name}\n{residues}\n" for name, residues in sample))
        measure("makeblastdb -in all.fa -dbtype prot".split(),
                [*"blastp -query sample.fa -db all.fa -evalue 1e-5 -comp_based_stats 0 -max_target_seqs 200000 -out blastp.tsv".split(),
                 "-num_threads", os.cpu_count(), "-outfmt", "6 std qlen"])
        shutil.move("blastp.tsv", kept)
    return best_hits(kept)


def agreement(path):
    found, expected = best_hits(path), blastp_hits()
    strong = [pair for pair, row in expected.items() if float(row[2]) >= 50 and 2 * (int(row[7]) - int(row[6]) + 1) >= int(row[12])]
    close = [pair for pair in strong if pair in found and abs(float(found[pair][11]) / float(expected[pair][11]) - 1) <= 0.05]
    return (f"{sum(pair in found for pair in strong)} of blastp's {len(strong)} strong hits, {len(close)} with bits within 5%; "
            f"{len(found.keys() & expected.keys())} of all {len(expected)}")


def diamond(*options):
    return measure(f"diamond makedb --in {all_proteins()} -d all --threads 1".split(),
                   [*f"diamond blastp -q {plain(labelled)} -d all -k0 -e 1e-5 --threads 1 -o diamond.tsv".split(), *options])


def protein_search():
    return "proteins", "search", "--db", all_proteins(), "--queries", labelled


def event_search():
    return "events", "search", "--db", all_proteins(), "--queries", made("events.tsv", "events", "list", "--db", labelled)


def informants(suffix=".fa.gz", folder=region):
    return "--informant", *(f"{name}={folder / name}{suffix}" for name in SPECIES)


def proteins():
    own = ours(*protein_search(), "--out", "ours.tsv")
    show("proteins search", own, agreement("ours.tsv"))
    show("  DIAMOND --fast", diamond("--fast"), agreement("diamond.tsv"), own)


def events():
    own = ours(*event_search(), "--out", "hits.tsv")
    show("events search", own, f"{len(open('hits.tsv').readlines()) - 2} hits")
    show("  DIAMOND, the search alone", diamond(), agreement("diamond.tsv"), own)


def window():
    subprocess.run([program.parent / "tests/window_speed", *database], check=True, env=os.environ | {
        "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": os.getcwd(), "XDG_DATA_HOME": os.getcwd(), "XDG_RUNTIME_DIR": os.getcwd()})


def coding_shares(spans):
    """`spans` count from 0, by informant."""
    coding = {base for one in read_gtf(region / "annotation.gtf.gz") for start, end in one.exons for base in range(start - 1, end)}
    shares = {name: len(coding & {base for span in spans[name] for base in range(*span)}) / len(coding) for name in SPECIES}
    return "coding DNA aligned: " + ", ".join(f"{name} {100 * share:.1f}" for name, share in shares.items())


def align():
    own = ours("genes", "align", "--target", region / "target.fa.gz", *informants(), "--out", "ours.maf")
    spans = collections.defaultdict(list)
    rows = [line.split()[:4] for line in open("ours.maf") if line.startswith("s ")]
    for target, informant in zip(rows[::2], rows[1::2]):
        spans[informant[1].split(".")[0]].append((int(target[2]), int(target[2]) + int(target[3])))
    show("genes align", own, coding_shares(spans))
    settings = ("--ambiguous=iupac --match=1,1 --gap=4,1 --seed=match10 --notransition --xdrop=30 --ydrop=30 --hspthresh=30 "
                "--gappedthresh=30 --format=general-:zstart1,end1").split()
    cost = measure(*(["lastz", plain(region / "target.fa.gz"), plain(region / f"{name}.fa.gz"), *settings, f"--output={name}.tsv"] for name in SPECIES))
    show("  lastz", cost, coding_shares({name: [tuple(map(int, line.split())) for line in open(f"{name}.tsv")] for name in SPECIES}), own)


def exons_of(path):
    return {exon for transcript in read_gtf(path) for exon in transcript.exons}


def exon_score(predicted):
    expected = exons_of(region / "annotation.gtf.gz")
    predicted -= exons_of(region / "partial.gtf.gz") - expected
    return f"exon F1 {200 * len(predicted & expected) / (len(predicted) + len(expected)):.1f}"


def prediction():
    """By a model that never saw the region."""
    shipped = pathlib.Path(__file__).parents[2] / "resources/models/human.json"
    model = made("model.json", "genes", "train", "--regions", *(region.parent / name for name in ("mhc_a", "g3po", "families")),
                 "--dna-from", shipped, "--only", ",".join(SPECIES), "--use-all")
    return "genes", "predict", "--target", region / "target.fa.gz", "--model", model


def predict():
    alignment = made("given.maf", "genes", "align", "--target", region / "target.fa.gz", *informants())
    target = plain(region / "target.fa.gz")
    own = ours(*prediction(), "--method", "mars", "--alignment", alignment, "--out", "mars.gtf")
    show("genes predict --method mars", own, exon_score(exons_of("mars.gtf")))
    cost = measure(["snap-hmm", "-gff", "-quiet", "/usr/share/snap/HMM/mam46.hmm", target], out="snap.gff")
    show("  SNAP", cost, exon_score({tuple(sorted(map(int, line.split("\t")[3:5]))) for line in open("snap.gff")}), own)
    own = ours(*prediction(), *informants(), "--out", "joint.gtf")
    show("genes predict, with aligning", own, exon_score(exons_of("joint.gtf")))
    cost = measure(["augustus", "--species=human", target], out="augustus.gtf")
    show("  AUGUSTUS", cost, exon_score(exons_of("augustus.gtf")), own)


def genomes_of(length):
    target = large_genomes.human_dna(data / "genes", length)
    large_genomes.write_fasta("large.fa", [("chromosome", target)])
    for name in SPECIES:
        large_genomes.write_fasta(f"{name}.large.fa", large_genomes.informant_of(target, name))
    return "--target", "large.fa", *informants(".large.fa", pathlib.Path())


def threads():
    genomes = genomes_of(10_000_000)
    for name, job in (("proteins search", protein_search()), ("events search", event_search()),
                      ("genes align, 10 Mb", ("genes", "align", *genomes)), ("genes predict, 10 Mb", ("genes", "predict", *genomes))):
        one, two = (ours(*job, "--out", f"{count}.txt", threads=count) for count in (1, 2))
        same = pathlib.Path("1.txt").read_bytes() == pathlib.Path("2.txt").read_bytes()
        show(f"{name}, two threads", two, f"{one.wall / two.wall:.2f} times as fast as one; {'the same' if same else 'ANOTHER'} output")


def repeats():
    satellite = large_genomes.satellite(2_000_000)
    large_genomes.write_fasta("satellite.fa", [("one", satellite)])
    large_genomes.write_fasta("other.fa", [("other", satellite[1_000:])])
    show("genes predict, 2 Mb of satellites", ours("genes", "predict", "--target", "satellite.fa", "--informant", "other.fa", "--out", "satellite.gtf"))


def large():
    cost = ours("genes", "predict", *genomes_of(250_000_000), "--out", "large.gtf", threads=2)
    show("genes predict, 250 Mb, six informants", cost, f"{len(read_gtf('large.gtf'))} transcripts")
    target = large_genomes.human_dna(data / "genes", 10_000_000)
    large_genomes.write_fasta("large.fa", [("chromosome", target)])
    large_genomes.write_fasta("whole.fa", large_genomes.informant_of(target, "mouse", 3_000_000_000))
    show("genes align, 3 Gb to 10 Mb", ours("genes", "align", "--target", "large.fa", "--informant", "whole.fa", "--out", "whole.maf", threads=2))


PARTS = {part.__name__: part for part in (proteins, events, window, align, predict, threads, repeats, large)}
if unknown := set(sys.argv[4:]) - PARTS.keys():
    sys.exit(f"No such part: {', '.join(unknown)}. There are {', '.join(PARTS)}.")
for chosen in sys.argv[4:] or PARTS:
    PARTS[chosen]()
