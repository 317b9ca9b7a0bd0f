# A Snakemake profile. With --wait, sbatch itself reports a job that fails or is killed, so no accounting is needed.
cluster-sync: >-
  mkdir -p work/logs && sbatch --wait --parsable --job-name=spliceglass-{rule} --cpus-per-task={threads}
  --mem={resources.mem_mb} --time={resources.runtime} --output=work/logs/{rule}-%j.log
jobs: 100
retries: 2
keep-going: true
rerun-incomplete: true
latency-wait: 60
