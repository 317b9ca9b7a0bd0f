"""Runs the cluster workflow locally on the example. usage: workflow_test.py PROGRAM"""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORKFLOW = ROOT / "packaging/workflow"
PROGRAM = sys.argv.pop(1)


class WorkflowTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "resources/example", self.folder, dirs_exist_ok=True)

    def run_here(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def snakemake(self, config, succeeds=True):
        """Gives what it says. `config` is a file or a dictionary."""
        if isinstance(config, dict):
            (self.folder / "config.json").write_text(json.dumps(config))
            config = "config.json"
        done = self.run_here(
            "snakemake", "--snakefile", WORKFLOW / "Snakefile", "--configfile", config, "--cores", "2", "--keep-going",
            "--config", f"program={PROGRAM}",
        )
        self.assertEqual(done.returncode == 0, succeeds, done.stderr)
        return done.stderr

    def assert_same(self, result, *command):
        single = self.run_here(PROGRAM, *command, "--out", "-").stdout
        self.assertGreater(len(single), 10_000)
        self.assertEqual((self.folder / result).read_text(encoding="utf-8"), single)

    def times_of_work(self):
        files = (path for path in self.folder.glob("work/**/*") if path.is_file())
        return {str(path.relative_to(self.folder)): path.stat().st_mtime_ns for path in files}

    def test_it_resumes_after_a_failed_job_and_gives_the_results_of_single_runs(self):
        dog = self.folder / "dog.fa.gz"
        whole = dog.read_bytes()
        dog.write_bytes(whole[:1000])
        self.assertIn("damaged or cut short", self.snakemake(WORKFLOW / "config.yaml", succeeds=False))
        self.assertFalse((self.folder / "genes.gtf").exists())
        finished = self.times_of_work()
        self.assertIn("work/informants/mouse/3-of-3.scores", finished)

        dog.write_bytes(whole)
        self.snakemake(WORKFLOW / "config.yaml")
        self.assertLess(finished.items(), self.times_of_work().items())
        self.assert_same("genes.gtf", "genes", "predict", "--target", "human.fa.gz", "--informant", "mouse.fa.gz", dog)
        self.assert_same("hits.tsv", "events", "search", "--db", "swissprot.dat.gz", "--all")

    def test_a_new_informant_redoes_only_what_depends_on_it_and_names_stay_text(self):
        awkward = "-it's $(touch ran) b;.fa.gz"
        shutil.copy(self.folder / "human.fa.gz", self.folder / awkward)
        self.run_here(PROGRAM, "genes", "align", "--target", "human.fa.gz", "--informant", "rat.fa.gz", "--out", "a.maf")
        other_options = ["--id-prefix", "$HOME{x}"]
        genes = {"target": awkward, "regions": 2, "alignments": {"rat": "a.maf"}, "other_options": other_options}
        self.snakemake({"genes": genes})
        before = self.times_of_work()

        self.snakemake({"genes": {**genes, "informants": {"dog": "dog.fa.gz"}}})
        self.assertEqual(
            {name for name, _ in self.times_of_work().items() - before.items()},
            {"work/chains/dog.chains", "work/informants/dog/1-of-2.scores", "work/informants/dog/2-of-2.scores"},
        )
        self.assert_same(
            "genes.gtf", "genes", "predict", "--target", "human.fa.gz", "--alignment", "a.maf",
            "--informant", "dog.fa.gz", *other_options,
        )
        self.assertFalse((self.folder / "ran").exists())

    def test_a_mistake_in_the_configuration_is_named(self):
        genes = {"target": "human.fa.gz", "regions": 2, "informant": {}}
        self.assertIn("'informant' was unexpected", self.snakemake({"genes": genes}, succeeds=False))
        events = {"db": "{shard}.fa", "shards": 2}
        self.assertIn("for a wildcard; rename it", self.snakemake({"events": events}, succeeds=False))


unittest.main()
