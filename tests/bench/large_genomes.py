"""Makes genomes of a chosen size from the public human DNA, which is unmasked."""
import numpy

from annotation import read_fasta

BASES = numpy.frombuffer(b"ACGT", numpy.uint8)
# The share of the target that an informant keeps, and the share of those bases that it replaces.
INFORMANTS = {"dog": (0.55, 0.16), "mouse": (0.35, 0.22), "rat": (0.33, 0.23), "opossum": (0.15, 0.25),
              "chicken": (0.05, 0.26), "frog": (0.03, 0.28)}


def human_dna(genes, length):
    """Beyond the 174 Mb that there are, the same bases follow backwards, and so align to nothing before them."""
    letters = bytearray()
    for name in ("chr20_a", "chr20_b", "chrX", "lrg"):
        for path in sorted((genes / "target_only" / name).glob("*.fa.gz")):
            if len(letters) < length:
                letters += "".join(read_fasta(path).values()).upper().replace("N", "").encode()
    forwards = numpy.frombuffer(letters, numpy.uint8)
    return numpy.concatenate([forwards, forwards[::-1]])[:length]


def write_fasta(path, sequences):
    with open(path, "wb") as out:
        for name, letters in sequences:
            whole = len(letters) // 80 * 80
            lines = numpy.full((whole // 80, 81), ord("\n"), numpy.uint8)
            lines[:, :80] = letters[:whole].reshape(-1, 80)
            out.writelines([f">{name}\n".encode(), lines.tobytes(), letters[whole:].tobytes(), b"\n"])


def diverged(letters, random, kept, replaced):
    """Stretches of 400 bases are kept or become random, and one base in 60 is lost or doubled."""
    stretches = numpy.repeat(random.random(len(letters) // 400 + 1) < kept, 400)[:len(letters)]
    same = stretches & (random.integers(0, 256, len(letters), numpy.uint8) >= 256 * replaced * 4 / 3)
    changed = numpy.where(same, letters, BASES[random.integers(0, 4, len(letters), numpy.uint8)])
    draws = random.integers(0, 120, len(letters), numpy.uint8)
    return numpy.repeat(changed, 1 + (draws == 0).astype(numpy.uint8) - (draws == 1))


def informant_of(target, name, length=0):
    """Scaffolds of 10 Mb, and then unrelated ones until the genome has `length` bases."""
    random = numpy.random.default_rng(list(name.encode()))
    size = 10_000_000
    for first in range(0, max(length, len(target)), size):
        own = target[first:first + size]
        yield f"scaffold{first // size}", (diverged(own, random, *INFORMANTS[name]) if len(own)
                                           else BASES[random.integers(0, 4, size, numpy.uint8)])


def satellite(length):
    """Tandem copies of 171 bases, which differ from one another by 2%, then (CAG)n and poly-A."""
    random = numpy.random.default_rng(1)
    copies = numpy.resize(BASES[random.integers(0, 4, 171)], length // 2)
    copies = numpy.where(random.random(len(copies)) < 0.02, BASES[random.integers(0, 4, len(copies))], copies)
    simple = [numpy.resize(numpy.frombuffer(unit, numpy.uint8), length // 4) for unit in (b"CAG", b"A")]
    return numpy.concatenate([copies, *simple])
