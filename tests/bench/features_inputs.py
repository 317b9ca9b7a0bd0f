"""Makes the inputs of features.py from the public data. A larger one holds more copies, each under names of its own."""
import contextlib
import ctypes
import itertools
import os
import pathlib
import re
import shutil
import sqlite3
import struct
import subprocess

from annotation import opened, read_fasta, read_gtf, read_table

SAMPLE_PROJECT = pathlib.Path(__file__).resolve().parents[1] / "core/project/format1.spliceglass"


def text_of(path):
    with opened(path) as file:
        return file.read()


def write_rows(path, rows, separator="\t"):
    with open(path, "w") as out:
        out.writelines(separator.join(map(str, row)) + "\n" for row in rows)


def copies(text, names, count):
    """`text` again and again, with the copy's number after each match of `names`."""
    marked = re.sub(names, lambda match: match[0] + "\0", text, flags=re.MULTILINE)
    return "".join(marked.replace("\0", f"x{copy}") for copy in range(count))


def write_proteins(data, scale):
    samples = data / "formats/protein"
    names = r"\b[OPQG][0-9][A-Z0-9]{3}[0-9]\b|sapiens|musculus"
    entries = re.search("<entry .*</entry>", text_of(data / "proteins/swissprot_mouse_isoforms.xml.gz"), re.DOTALL)[0]
    flat = "".join(text_of(path).rstrip() + "\n" for path in sorted(samples.glob("varseq_new_P*.txt")))
    results = "".join(text_of(path) + "," for path in sorted(samples.glob("rest_*.json")))
    ensembl = text_of(data / "proteins/background/human_ensembl_transcription_factors.fasta.gz")
    for name, text in {
        "entries.xml": f'<uniprot xmlns="http://uniprot.org/uniprot">{copies(entries, names, 25 * scale)}</uniprot>',
        "entries.txt": copies(flat, names, 35 * scale),
        "entries.json": f'{{"results": [{copies(results, names, 40 * scale)[:-1]}]}}',
        "ensembl.fa": copies(ensembl, r"ENS[PGT]\d+|gene_symbol:\S+", 2 * scale),
        "isoforms.fa": copies(text_of(data / "events/isoforms.fa.gz"), r"^>\S+|GN=\S+", scale),
    }.items():
        pathlib.Path(name).write_text(text)


def write_labelled(data, scale):
    """These are not copied: ten times the usual size is all of them."""
    pathlib.Path("labelled.fa").write_text(text_of(data / "events/isoforms.fa.gz"))
    pairs = read_table(data / "events/pairs.tsv")[::10 // scale]
    write_rows("pairs.tsv", [pairs[0].keys(), *(pair.values() for pair in pairs)])
    write_rows("queries.tsv", [("query_a", "query_b"), *((pair["query_a"], pair["query_b"]) for pair in pairs[5::20])])


def write_two_bit(path, genome):
    digits = str.maketrans("TCAGN", "01230")
    records = [struct.pack("<4I", len(letters), 0, 0, 0) + int((letters + "T" * (-len(letters) % 4)).translate(digits), 4).to_bytes((len(letters) + 3) // 4)
               for letters in genome.values()]
    offsets = itertools.accumulate(map(len, records), initial=16 + sum(5 + len(name) for name in genome))
    index = (struct.pack(f"<{len(name) + 1}pI", name.encode(), offset) for name, offset in zip(genome, offsets))
    pathlib.Path(path).write_bytes(b"".join([struct.pack("<4I", 0x1A412743, 0, len(genome), 0), *index, *records]))


def gene_pred_of(bed):
    sequence, begin, end, name, _, strand, thick_begin, thick_end, _, count, sizes, starts = bed.split()
    exons = [(int(begin) + int(start), int(size)) for start, size in zip(starts.split(",")[:-1], sizes.split(","))]
    return (name, sequence, strand, begin, end, thick_begin, thick_end, count,
            "".join(f"{start}," for start, _ in exons), "".join(f"{start + size}," for start, size in exons))


def write_annotations(run, data, scale):
    """The copies lie on the same DNA."""
    region = data / "genes/target_only/lrg"
    pathlib.Path("lrg.fa").write_text(text_of(region / "target.fa.gz"))
    write_two_bit("lrg.2bit", read_fasta("lrg.fa"))
    pathlib.Path("many.gtf").write_text(copies(text_of(region / "annotation.gtf.gz"), '(gene|transcript)_id "[^"]+', 2 * scale))
    run("genes convert many.gtf --out many.gff3")
    # Each program indexes the DNA here, and not while it is timed.
    run("genes convert many.gtf --genome lrg.fa --out many.bed")
    subprocess.run(["gffread", "/dev/null", "-g", "lrg.fa", "-y", "/dev/null"], check=True, stderr=subprocess.DEVNULL)
    write_rows("many.genepred", map(gene_pred_of, text_of("many.bed").splitlines()[1:]))


def write_pairwise(maf, species):
    """The blocks of one informant, as axt, chain and PAF."""
    axt, chain, paf = [], [], []
    for number, block in enumerate(re.findall(rf"^s target\.(.*)\ns {species}\.(.*)", maf, re.MULTILINE)):
        (name, begin, size, _, length, top), (other, start, other_size, strand, other_length, bottom) = (
            [int(field) if field.isdigit() else field for field in row.split()] for row in block)
        end, stop = begin + size, start + other_size
        columns = ("I" if one == "-" else "D" if two == "-" else "M" for one, two in zip(top, bottom))
        cigar = "".join(f"{len(list(run))}{kind}" for kind, run in itertools.groupby(columns))
        axt += [(number, name, begin + 1, end, other, start + 1, stop, strand, 0), (top,), (bottom,), ()]
        chain.append(("chain", 0, name, length, "+", begin, end, other, other_length, strand, start, stop, number))
        for matched, gaps in re.findall(r"(\d+)M((?:\d+[DI])*)", cigar):
            chain.append((matched, *(sum(map(int, re.findall(rf"(\d+){kind}", gaps))) for kind in "DI" if gaps)))
        forward = (start, stop) if strand == "+" else (other_length - stop, other_length - start)
        paf.append((other, other_length, *forward, strand, name, length, begin, end, 0, len(top), 60, f"cg:Z:{cigar}"))
    write_rows(f"{species}.axt", axt, " ")
    write_rows(f"{species}.chain", chain, " ")
    write_rows(f"{species}.paf", paf)


def write_region(run, data, scale):
    """A region that is dense in genes, with its informants and their alignments."""
    region, informants = data / "genes/comparative/mhc_a", ["mouse", "rat", "dog", "cow"]
    for name in informants + ["target"]:
        pathlib.Path(f"{name}.fa").write_text(text_of(region / f"{name}.fa.gz"))
    pathlib.Path("genes.gtf").write_text(text_of(region / "annotation.gtf.gz"))
    given = "--target target.fa --informant " + " ".join(f"{name}.fa" for name in informants)
    run(f"genes align {given} --out all.maf")
    write_relatives(run, given, informants)
    for name, names in {"all.maf": r"^s \S+", "genes.gtf": r'^\S+|(gene|transcript)_id "[^"]+', **{f"{name}.fa": r"^>\S+" for name in informants + ["target"]}}.items():
        pathlib.Path(name).write_text(copies(text_of(name), names, scale))
    write_pairwise(text_of("all.maf"), "dog")


def write_relatives(run, given, informants):
    """A database of the isoforms that the informants could make."""
    run(f"genes project {given} --annotation genes.gtf --out projected.gtf")
    rows = text_of("projected.gtf").splitlines(keepends=True)
    with open("relatives.fa", "w") as out:
        for name in informants:
            pathlib.Path("own.gtf").write_text("".join(row for row in rows if f'informant "{name}"' in row))
            run(f"genes convert own.gtf --genome {name}.fa --out own.faa")
            out.write(text_of("own.faa").replace(" GN=", f" OS={name} GN="))


def write_big_wig(path, lengths, step, values):
    library = ctypes.CDLL("libBigWig.so.0")
    library.bwOpen.restype = ctypes.POINTER(ctypes.c_void_p * 3)
    library.bwCreateChromList.restype = ctypes.c_void_p
    names = [name.encode() for name in lengths]
    library.bwInit(1 << 17)
    file = library.bwOpen(path.encode(), None, b"w")
    library.bwCreateHdr(file, 0)
    # The list of sequences is the third member of bigWigFile_t.
    file.contents[2] = library.bwCreateChromList((ctypes.c_char_p * len(names))(*names), (ctypes.c_uint32 * len(names))(*lengths.values()), ctypes.c_int64(len(names)))
    library.bwWriteHdr(file)
    for name in names:
        library.bwAddIntervalSpanSteps(file, name, 0, step, step, (ctypes.c_float * len(values))(*values), len(values))
    library.bwClose(file)


def write_tracks():
    genome = read_fasta("target.fa")
    letters, step = next(iter(genome.values())), 2
    values = [letters.count("G", at, at + 50) for at in range(0, len(letters) - step, step)]
    write_rows("depth.bedgraph", ((name, step * index, step * index + step, value) for name in genome for index, value in enumerate(values)))
    write_big_wig("depth.bw", dict.fromkeys(genome, len(letters)), step, values)
    introns = [match.span(1) for match in re.finditer("(?=(GT.{80,}?AG))", letters)]
    write_rows("SJ.out.tab", ((name, begin + 1, end, 1, 1, 0, 1 + begin % 7, 0, 30) for name in genome for begin, end in introns))


def write_exon_lists():
    """Every internal exon. rMATS has it once for each transcript, as its real tables repeat an exon with other flanks."""
    events = [(one, left, exon, right) for one in read_gtf("genes.gtf") for left, exon, right in zip(one.exons, one.exons[1:], one.exons[2:])]
    counts = "ID IJC_SAMPLE_1 SJC_SAMPLE_1 IJC_SAMPLE_2 SJC_SAMPLE_2 IncFormLen SkipFormLen PValue FDR IncLevel1 IncLevel2 IncLevelDifference".split()
    header = "ID GeneID geneSymbol chr strand exonStart_0base exonEnd upstreamES upstreamEE downstreamES downstreamEE".split() + counts
    write_rows("rmats.txt", [header, *((number, one.gene, one.gene, one.sequence, one.strand, exon[0] - 1, exon[1], left[0] - 1, left[1], right[0] - 1, right[1], *[number] * len(counts))
                                       for number, (one, left, exon, right) in enumerate(events))])
    ids = {f"{one.gene};SE:{one.sequence}:{left[1]}-{exon[0]}:{exon[1]}-{right[0]}:{one.strand}" for one, left, exon, right in events}
    write_rows("suppa.txt", [("dPSI", "p"), *((name, 0.2, 0.01) for name in sorted(ids))])


def write_project(scale):
    """Only the window gives verdicts, so the accepted hit of the tests' sample is repeated."""
    shutil.copyfile(SAMPLE_PROJECT, "judged.spliceglass")
    with contextlib.closing(sqlite3.connect("judged.spliceglass")) as project, project:
        first = project.execute("SELECT count(*) FROM items").fetchone()[0]
        _, _, *item = project.execute("SELECT * FROM items WHERE id = 0").fetchone()
        for number in range(first, first + 50 * scale):
            project.execute(f"INSERT INTO items VALUES (?, ?{', ?' * len(item)})", (number, f"copy {number}", *item))
            for table in ("evidence", "judgements"):
                project.execute(f"INSERT INTO {table} SELECT ?, record FROM {table} WHERE item = 0", (number,))


def make_inputs(program, data, folder, scale):
    def run(command):
        subprocess.run([program, *command.split()], check=True, stderr=subprocess.DEVNULL)

    os.mkdir(folder)
    with contextlib.chdir(folder):
        write_proteins(data, scale)
        write_labelled(data, scale)
        write_annotations(run, data, scale)
        write_region(run, data, scale)
        write_tracks()
        write_exon_lists()
        write_project(scale)
