# As it stands, this runs in a copy of the example's folder. Either section may be left out.
genes:
  target: human.fa.gz
  regions: 3
  informants:
    mouse: mouse.fa.gz
    dog: dog.fa.gz

events:
  db: [swissprot.dat.gz]
  shards: 3
