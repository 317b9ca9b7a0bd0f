<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.spliceglass.Spliceglass</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Spliceglass</name>
  <summary>Explore alternative splicing across species</summary>
  <description>
    <p>
      Spliceglass finds the homologues of a splicing event in a database of isoforms, and predicts alternative
      transcripts from DNA with several informant genomes. It ranks novel splice forms, designs their primers, and says
      which exons of an RNA-seq list are conserved.
    </p>
    <p>Curators judge the results in a queue, and export figures and tables for a paper.</p>
  </description>
  <launchable type="desktop-id">spliceglass.desktop</launchable>
  <provides>
    <binary>spliceglass</binary>
    <mediatype>application/x-spliceglass-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
