"""Reads and compares the transcripts of GTF files, apart from the program under test."""
import collections
import csv
import gzip
import re

Transcript = collections.namedtuple("Transcript", "id gene sequence strand exons attributes scores")


def opened(path):
    return (gzip.open if str(path).endswith(".gz") else open)(path, "rt")


def read_gtf(path):
    """Coding exons count from 1 and hold the stop codon."""
    rows = collections.defaultdict(list)
    with opened(path) as lines:
        for row in (line.rstrip("\n").split("\t") for line in lines):
            if len(row) == 9 and row[2] in ("CDS", "stop_codon"):
                rows[row[0], re.search('transcript_id "([^"]+)', row[8])[1]].append(row)
    transcripts = []
    for (sequence, name), own in rows.items():
        exons, scores = [], []
        for start, end, score in sorted((int(row[3]), int(row[4]), row[5]) for row in own):
            if exons and start <= exons[-1][1] + 1:
                exons[-1] = (exons[-1][0], end)
                scores[-1] = max(scores[-1], score)
            else:
                exons.append((start, end))
                scores.append(score)
        attributes = dict(re.findall(r'(\w+) "([^"]*)"', own[0][8]))
        transcripts.append(Transcript(name, attributes["gene_id"], sequence, own[0][6], tuple(exons), attributes, scores))
    return transcripts


def read_fasta(path):
    with opened(path) as text:
        records = (record.split("\n", 1) for record in text.read().split(">")[1:])
        return {header.split()[0]: letters.replace("\n", "").upper() for header, letters in records}


def read_table(path):
    with opened(path) as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def in_reading_order(transcript):
    return transcript.exons if transcript.strand == "+" else transcript.exons[::-1]


def bases_of(genome, transcript, exons):
    letters = "".join(genome[transcript.sequence][start - 1:end] for start, end in sorted(exons))
    return letters if transcript.strand == "+" else letters[::-1].translate(str.maketrans("ACGT", "TGCA"))


def identity(one, other):
    return sum(a == b for a, b in zip(one, other)) / max(len(one), len(other))


def introns_of(transcript):
    return [(left[1], right[0]) for left, right in zip(transcript.exons, transcript.exons[1:])]
