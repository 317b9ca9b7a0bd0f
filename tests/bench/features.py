"""usage: features.py PROGRAM DATA_FOLDER SCRATCH_FOLDER [WORD...]"""
import os
import pathlib
import shutil
import subprocess
import sys

from features_inputs import make_inputs

PROGRAM, DATA, SCRATCH, *WORDS = sys.argv[1:]

INFORMANTS = "--informant mouse.fa rat.fa dog.fa cow.fa --alignment " + " ".join(f"{name}=all.maf" for name in ("mouse", "rat", "dog", "cow"))
CONSERVE = f"conserve --annotation genes.gtf --target target.fa {INFORMANTS} --out out/conserved"
IMPORT = "genes align --target target.fa --informant dog.fa"
TRACK = "figure --target target.fa --method mars --out out/track.svg --track"

# A name, the input that measures the work, and the command.
WORK = [
    ("UniProt XML to FASTA and notes", "entries.xml", "proteins export --db entries.xml --notes out/notes.tsv --out out/a.fa"),
    ("UniProt text to FASTA", "entries.txt", "proteins export --db entries.txt --out out/a.fa"),
    ("UniProt JSON to FASTA", "entries.json", "proteins export --db entries.json --out out/a.fa"),
    ("Ensembl FASTA to FASTA", "ensembl.fa", "proteins export --db ensembl.fa --out out/a.fa"),
    ("Annotation as a database", "many.gtf", "proteins export --db many.gtf lrg.fa --out out/a.fa"),
    ("`genes convert`, GTF to GFF3", "many.gtf", "genes convert many.gtf --out out/a.gff3"),
    ("`genes convert`, GTF to GFF3, by gffread", "many.gtf", "gffread many.gtf -o out/a.gff3"),
    ("`genes convert`, GFF3 to GTF", "many.gff3", "genes convert many.gff3 --out out/a.gtf"),
    ("`genes convert`, GFF3 to GTF, by gffread", "many.gff3", "gffread many.gff3 -T -o out/a.gtf"),
    ("`genes convert`, GTF to proteins", "many.gtf", "genes convert many.gtf --genome lrg.fa --out out/a.faa"),
    ("`genes convert`, GTF to proteins, by gffread", "many.gtf", "gffread many.gtf -g lrg.fa -y out/a.faa"),
    ("`genes convert`, BED and 2bit to CDS", "many.bed", "genes convert many.bed --genome lrg.2bit --out out/a.fna"),
    ("`genes convert`, genePred to BED", "many.genepred", "genes convert many.genepred --out out/a.bed"),
    ("`genes convert`, GTF to gzipped GTF", "many.gtf", "genes convert many.gtf --out out/a.gtf.gz"),
    ("MAF to MAF", "all.maf", "genes align --target target.fa --alignment all.maf --out out/a.maf"),
    ("axt to bedGraph", "dog.axt", f"{IMPORT} --alignment dog=dog.axt --out out/a.bedgraph"),
    ("Chain to MAF", "dog.chain", f"{IMPORT} --alignment dog=dog.chain --out out/a.maf"),
    ("PAF to MAF", "dog.paf", f"{IMPORT} --alignment dog=dog.paf --out out/a.maf"),
    ("`figure` of a bedGraph", "depth.bedgraph", f"{TRACK} depth.bedgraph"),
    ("`figure` of a bigWig", "depth.bw", f"{TRACK} depth.bw"),
    ("`figure` of STAR's junctions", "SJ.out.tab", f"{TRACK} SJ.out.tab"),
    ("`figure` of a genome view, PNG", "target.fa", "figure --target target.fa --alignment all.maf --reference genes.gtf --method mars --out out/a.png"),
    ("`figure` of hits, PDF", "queries.tsv", "figure --db labelled.fa --queries queries.tsv --out out/hit.pdf"),
    ("`figure` of a project's report", "judged.spliceglass", "figure --project judged.spliceglass --out out/report.html"),
    ("`events list`", "isoforms.fa", "events list --db isoforms.fa --out out/a.tsv"),
    ("`events list --by-change`", "isoforms.fa", "events list --db isoforms.fa --by-change --out out/a.tsv"),
    ("`events train`", "pairs.tsv", "events train --db labelled.fa --pairs pairs.tsv --out out/model.json"),
    ("`events evaluate`", "pairs.tsv", "events evaluate --db labelled.fa --pairs pairs.tsv --out out/report"),
    ("`genes train --method mars`", "target.fa", "genes train --target target.fa --annotation genes.gtf --alignment all.maf --method mars --out out/model.json"),
    ("`genes evaluate`", "many.gtf", "genes evaluate --reference many.gtf --predicted many.bed"),
    ("`genes analyse`", "target.fa", "genes analyse --target target.fa --alignment all.maf --reference genes.gtf --out out/analysis"),
    ("`genes project`", "genes.gtf", f"genes project --target target.fa --annotation genes.gtf {INFORMANTS} --out out/a.gtf"),
    ("`discover`, with primers and project", "target.fa", f"discover --target target.fa {INFORMANTS} --out out/found"),
    ("`conserve`, rMATS", "rmats.txt", f"{CONSERVE} --exons rmats.txt"),
    ("`conserve`, SUPPA, with `--db`", "suppa.txt", f"{CONSERVE} --exons suppa.txt --db relatives.fa"),
]


def measure(command, folder):
    """Seconds of processor time, Primer3's included, and megabytes at the peak."""
    words = command.split()
    (folder / "out").mkdir()
    result = subprocess.run(["time", "--format=%U %S %M", *(words if words[0] == "gffread" else [PROGRAM, *words, "--threads", "1"])],
                            cwd=folder, capture_output=True, text=True)
    shutil.rmtree(folder / "out")
    if result.returncode != 0:
        sys.exit(f"{command}\n{result.stderr}")
    user, system, kilobytes = map(float, result.stderr.splitlines()[-1].split())
    return user + system, kilobytes / 1024


def size_of(path):
    if path.suffix == ".tsv" or path.stem in ("rmats", "suppa"):
        return f"{len(path.read_text().splitlines()) - 1:,} rows"
    size = path.stat().st_size
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"


os.environ["XDG_CACHE_HOME"] = f"{SCRATCH}/cache"
folders = {scale: pathlib.Path(SCRATCH, f"times_{scale}") for scale in (1, 10)}
for scale, folder in folders.items():
    if not folder.exists():
        make_inputs(PROGRAM, pathlib.Path(DATA), folder, scale)
print("| Work | Input | CPU | Memory | Ten times: CPU | Memory |\n| --- | --- | --- | --- | --- | --- |")
for name, source, command in WORK:
    if not WORDS or any(word in name for word in WORDS):
        cells = ["{:.2f} s | {:.0f} MB".format(*measure(command, folder)) for folder in folders.values()]
        print("|", " | ".join([name, size_of(folders[1] / source), *cells]), "|", flush=True)
