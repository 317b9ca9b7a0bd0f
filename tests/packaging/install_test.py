"""Installs a build, and uses what is installed. usage: install_test.py BUILD_FOLDER [CMAKE OPTION...]"""

import gzip
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, *CMAKE_OPTIONS = sys.argv[1:]


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        output_of("cmake", "--install", BUILD, "--prefix", cls.prefix)

    def test_the_example_of_the_library_builds_against_it_and_finds_the_mouse_event(self):
        build = self.prefix / "example"
        output_of("cmake", "-S", ROOT / "examples", "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}", *CMAKE_OPTIONS)
        output_of("cmake", "--build", build)
        database = self.prefix / "share/spliceglass/example/swissprot.dat.gz"
        found = output_of(build / "find_homologues", database, "P35611-1", "P35611-2")
        self.assertIn("Mus musculus: Q9QYC0-1, Q9QYC0-2\n", found)

    def test_the_man_page_has_the_version_and_the_options_of_commands(self):
        page = gzip.decompress((self.prefix / "share/man/man1/spliceglass.1.gz").read_bytes()).decode()
        page = page.replace("\\&", "").replace("\\-", "-")
        self.assertIn(output_of(self.prefix / "bin/spliceglass", "--version").strip(), page)
        self.assertIn(".SS genes predict\n", page)
        self.assertIn(".B --min-support N\nKeep transcripts", page)
        self.assertIn(".B --method :{joint,mars,full-weight,consensus}\nHow the informants", page)


unittest.main(argv=sys.argv[:1])
