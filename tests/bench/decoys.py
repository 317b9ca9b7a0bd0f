"""Picks decoys with Biopython's aligner, makes each a gene of its own, and asks the program about them."""
import collections
import csv
import random
import subprocess
import sys

from Bio import Align, SeqIO

DECOYS = 2000
aligner = Align.PairwiseAligner(
    substitution_matrix=Align.substitution_matrices.load("BLOSUM62"), open_gap_score=-12, extend_gap_score=-1)
residues = {record.id: str(record.seq).replace("U", "C") for record in SeqIO.parse("isoforms.fa", "fasta")}
events = collections.defaultdict(list)
for row in csv.DictReader(open("events.tsv"), delimiter="\t"):
    events[row["query_a"]].append(row)


def places(event):
    """Each change as a half-open range of the first isoform, one residue wider on both sides."""
    growth = 0
    for change in event["changes"].split(","):
        a, b = ([] if side == "none" else [int(n) for n in side.split("-")] for side in change.split(">"))
        begin = a[0] - 1 if a else b[0] - 1 - growth
        end = a[1] if a else begin
        growth += (b[1] - b[0] + 1 if b else 0) - (end - begin)
        yield begin - 1, end + 1


def overlap(query, other):
    blocks = aligner.align(residues[query["query_a"]], residues[other["query_a"]])[0].aligned
    pairs = [pair for one, two in zip(*blocks) for pair in zip(range(*one), range(*two))]

    def along(place, side):
        return sum(pair[side] < place[0] for pair in pairs), sum(pair[side] < place[1] for pair in pairs)

    return any(max(p[0], q[0]) <= min(p[1], q[1])
               for p in (along(place, 0) for place in places(query))
               for q in [along(place, 1) for place in places(other)])


candidates = sorted({
    (first, second) for first, second, identity, length, *_ in csv.reader(open("similar.tsv"), delimiter="\t")
    if first in events and second in events and events[first][0]["gene"] != events[second][0]["gene"]
    and float(identity) >= 40 and 2 * int(length) >= len(residues[first]) and len(residues[first]) < 2000})
random.seed(1)
random.shuffle(candidates)
decoys = []
for first, second in candidates:
    pair = random.choice(events[first]), random.choice(events[second])
    if len(decoys) < DECOYS and not overlap(*pair):
        decoys.append(pair)

accepted = 0
for pair in decoys:
    with open("pair.fa", "w") as fasta:
        for gene, event in zip("qd", pair):
            for side in "ab":
                print(f">{gene}{side} GN={gene}\n{residues[event['query_' + side]]}", file=fasta)
    table = subprocess.check_output([sys.argv[1], *"events search --db pair.fa --query qa,qb --out -".split()])
    accepted += any(line.startswith(b"qa\t") for line in table.splitlines())
print(f"Accepted {accepted} of {len(decoys)} decoys.")
