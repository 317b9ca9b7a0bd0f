"""Writes the gzipped man page from what the program says under --help. usage: man_page.py PROGRAM OUTPUT"""

import gzip
import re
import subprocess
import sys
from pathlib import Path

ENDING = """.SH EXIT STATUS
0 for success, 1 for bad input, 2 for bad usage and 130 after Ctrl+C.
.SH SEE ALSO
The manual, under Help in the window.
"""


def ask(*command):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def roff(text):
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def entries(help_text, heading):
    """The terms under a heading, each with its explanation, which for a long term is on the next line."""
    section = help_text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
    rows = re.sub(r"\n {3,}", "  ", section).splitlines()
    column = 30
    for row in rows:
        fits = row[column - 1 : column] == " " and "  " not in row[column:]
        yield (row[:column].strip(), row[column:].strip()) if fits else row.strip().partition("  ")[::2]


def option_list(options):
    return "".join(f".TP\n.B {roff(term)}\n{roff(explanation)}\n" for term, explanation in options)


def commands(program, words, help_text, common):
    for name, _ in entries(help_text, "Subcommands"):
        own = ask(program, *words, name, "--help")
        if example := own.partition("\nExample:\n")[2].strip():
            options = [one for one in [*entries(own, "Positionals"), *entries(own, "Options")] if one not in common]
            yield f".SS {roff(' '.join([*words, name]))}\n{roff(own.splitlines()[0])}.\n{option_list(options)}"
            yield f".PP\nExample:\n.IP\n{roff(example)}\n"
        yield from commands(program, [*words, name], own, common)


def page(program):
    help_text = ask(program, "--help")
    common = [*entries(help_text, "Positionals"), *entries(help_text, "Options")]
    return f""".TH SPLICEGLASS 1 "" "{ask(program, '--version').strip()}"
.ad l
.nh
.SH NAME
spliceglass \\- explore alternative splicing across species
.SH SYNOPSIS
.B spliceglass
.RI [ FILE ...]
.br
.B spliceglass
.IR COMMAND " [" OPTION ...]
.SH DESCRIPTION
{roff(help_text.splitlines()[0])}
Without a command it opens its window. The commands need no display.
.SH OPTIONS
{option_list(common)}.SH COMMANDS
{"".join(commands(program, [], help_text, common))}{ENDING}"""


Path(sys.argv[2]).write_bytes(gzip.compress(page(sys.argv[1]).encode(), mtime=0))
