"""Makes an informant, junctions, a signal and 250,000 transcripts for an annotated chromosome."""
import pathlib
import random
import sys

from annotation import introns_of, read_fasta, read_gtf

folder, out = map(pathlib.Path, sys.argv[1:])
((name, letters),) = read_fasta(folder / "target.fa.gz").items()
transcripts = read_gtf(folder / "annotation.gtf.gz")
draw = random.Random(1)

with open(out / "relative.fa", "w") as fasta:
    print(">relative", file=fasta)
    for start, end in sorted({exon for one in transcripts for exon in one.exons}):
        print("".join(draw.choice("ACGT") if draw.random() < 0.2 else base for base in letters[start - 60:end + 60]), file=fasta)
with open(out / "SJ.out.tab", "w") as table:
    for left, right in sorted({intron for one in transcripts for intron in introns_of(one)}):
        print(name, left + 1, right - 1, 0, 0, 0, draw.randint(1, 500), 0, 30, sep="\t", file=table)
with open(out / "signal.bedgraph", "w") as signal:
    signal.writelines(f"{name}\t{at}\t{at + 100}\t{draw.random():.2f}\n" for at in range(0, len(letters) - 100, 100))
with open(out / "many.bed", "w") as bed:
    for number in range(250_000):
        if number % 10 == 0:
            gene = draw.choice(transcripts)
            start = draw.randrange(len(letters) - 3_000_000)
        exons = [exon for exon in gene.exons if exon in (gene.exons[0], gene.exons[-1]) or draw.random() < 0.8]
        end = start + exons[-1][1] - exons[0][0] + 1
        print(name, start, end, f"T{number}", 0, gene.strand, start, end, 0, len(exons),
              ",".join(str(last - first + 1) for first, last in exons), ",".join(str(first - exons[0][0]) for first, _ in exons),
              sep="\t", file=bed)
