<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AlignmentPainter</name>
    <message>
        <source>spliced into A, C</source>
        <translation>incluido en A, C</translation>
    </message>
    <message>
        <source>spliced into A</source>
        <translation>incluido en A</translation>
    </message>
    <message>
        <source>spliced into B, D</source>
        <translation>incluido en B, D</translation>
    </message>
    <message>
        <source>spliced into B</source>
        <translation>incluido en B</translation>
    </message>
    <message>
        <source>in both isoforms</source>
        <translation>en ambas isoformas</translation>
    </message>
    <message>
        <source>bold: differs between the genes</source>
        <translation>negrita: difiere entre los genes</translation>
    </message>
    <message>
        <source>| a new exon begins</source>
        <translation>| empieza otro exón</translation>
    </message>
    <message>
        <source>more domains and sites: %1</source>
        <translation>otros dominios y sitios: %1</translation>
    </message>
    <message>
        <source>Residue of A</source>
        <translation>Residuo de A</translation>
    </message>
    <message>
        <source>··· %1 columns without a change ···</source>
        <translation>··· %1 columnas sin cambios ···</translation>
    </message>
</context>
<context>
    <name>ConservationFigures</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>%1 DNA</source>
        <translation>%1, ADN</translation>
    </message>
    <message>
        <source>%1 isoforms</source>
        <translation>%1, isoformas</translation>
    </message>
    <message>
        <source>Conservation of the first %1 of %2 events</source>
        <translation>Conservación de los primeros %1 de %2 eventos</translation>
    </message>
    <message>
        <source>Conservation of each event</source>
        <translation>Conservación de cada evento</translation>
    </message>
    <message>
        <source>blank: not judged</source>
        <translation>en blanco: sin evaluar</translation>
    </message>
    <message>
        <source>Conservation by species</source>
        <translation>Conservación por especie</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Reading {0}</source>
        <comment>reading</comment>
        <translation>Leyendo {0}</translation>
    </message>
    <message>
        <source>Indexing</source>
        <comment>indexing</comment>
        <translation>Indexando</translation>
    </message>
    <message>
        <source>Searching</source>
        <comment>searching</comment>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Translating</source>
        <comment>translating</comment>
        <translation>Traduciendo</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <comment>downloading</comment>
        <translation>Descargando {0}</translation>
    </message>
    <message>
        <source>Checking transcripts</source>
        <comment>checking_transcripts</comment>
        <translation>Comprobando transcritos</translation>
    </message>
    <message>
        <source>Comparing genes</source>
        <comment>comparing_genes</comment>
        <translation>Comparando genes</translation>
    </message>
    <message>
        <source>Listing events</source>
        <comment>listing_events</comment>
        <translation>Enumerando eventos</translation>
    </message>
    <message>
        <source>Making examples</source>
        <comment>making_examples</comment>
        <translation>Generando ejemplos</translation>
    </message>
    <message>
        <source>Training networks</source>
        <comment>training_networks</comment>
        <translation>Entrenando redes</translation>
    </message>
    <message>
        <source>Aligning {0}</source>
        <comment>aligning</comment>
        <translation>Alineando {0}</translation>
    </message>
    <message>
        <source>Aligning {0} more closely</source>
        <comment>aligning_closely</comment>
        <translation>Afinando el alineamiento de {0}</translation>
    </message>
    <message>
        <source>Scoring exons</source>
        <comment>scoring_exons</comment>
        <translation>Puntuando exones</translation>
    </message>
    <message>
        <source>Decoding</source>
        <comment>decoding</comment>
        <translation>Decodificando</translation>
    </message>
    <message>
        <source>Predicting</source>
        <comment>predicting</comment>
        <translation>Prediciendo</translation>
    </message>
    <message>
        <source>Learning from {0}</source>
        <comment>counting</comment>
        <translation>Aprendiendo de {0}</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <comment>cannot_read</comment>
        <translation>no se puede leer: {0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <comment>cannot_write</comment>
        <translation>no se puede escribir: {0}</translation>
    </message>
    <message>
        <source>is also an input, and would be overwritten; choose another name for the output</source>
        <comment>output_is_input</comment>
        <translation>es también una entrada y se sobrescribiría; elija otro nombre para la salida</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short; download or copy the file again</source>
        <comment>damaged_gzip</comment>
        <translation>los datos comprimidos están dañados o truncados; descargue o copie el archivo de nuevo</translation>
    </message>
    <message>
        <source>is not plain or gzipped text; unpack it, or save it as UTF-8 text</source>
        <comment>not_text</comment>
        <translation>no es texto plano ni comprimido con gzip; descomprímalo o guárdelo como texto UTF-8</translation>
    </message>
    <message>
        <source>holds no records</source>
        <comment>empty_file</comment>
        <translation>no contiene registros</translation>
    </message>
    <message>
        <source>unpacks to more than {0} times its size, which no real data does; unpack it yourself if it is sound</source>
        <comment>grows_too_much</comment>
        <translation>al descomprimirse supera {0} veces su tamaño, lo que no ocurre con datos reales; si es correcto, descomprímalo usted</translation>
    </message>
    <message>
        <source>the line is longer than {0} bytes, which is the limit</source>
        <comment>line_too_long</comment>
        <translation>la línea supera el límite de {0} bytes</translation>
    </message>
    <message>
        <source>is none of the formats of isoforms, DNA, annotation, alignments, tracks or exon lists that Spliceglass reads</source>
        <comment>unknown_file_kind</comment>
        <translation>no está en ninguno de los formatos de isoformas, ADN, anotación, alineamientos, pistas o listas de exones que lee Spliceglass</translation>
    </message>
    <message>
        <source>One list of exons is shown at a time; this is {0}.</source>
        <comment>one_exon_list</comment>
        <translation>Solo se muestra una lista de exones a la vez; esta es {0}.</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where FASTA has a header that starts with &apos;&gt;&apos;</source>
        <comment>not_fasta</comment>
        <translation>se encontró «{0}» donde FASTA lleva una cabecera que empieza por «&gt;»</translation>
    </message>
    <message>
        <source>the header has no name after its &apos;&gt;&apos;</source>
        <comment>empty_header</comment>
        <translation>la cabecera no tiene nombre después de «&gt;»</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no sequence</source>
        <comment>empty_record</comment>
        <translation>«{0}» no tiene secuencia</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not an amino acid; a protein is spelled with the letters A to Z</source>
        <comment>not_a_residue</comment>
        <translation>«{0}» no es un aminoácido; una proteína se escribe con las letras de la A a la Z</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a base; DNA is wanted here, and this may be a protein</source>
        <comment>not_a_base</comment>
        <translation>«{0}» no es una base; aquí se espera ADN, y esto podría ser una proteína</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is DNA, but a protein is wanted here</source>
        <comment>dna_for_protein</comment>
        <translation>«{0}» es ADN, pero aquí se espera una proteína</translation>
    </message>
    <message>
        <source>a second sequence is named &apos;{0}&apos;; each needs a name of its own</source>
        <comment>sequence_named_twice</comment>
        <translation>hay una segunda secuencia llamada «{0}»; cada una necesita su propio nombre</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is longer than {1} letters, which is the limit</source>
        <comment>sequence_too_long</comment>
        <translation>«{0}» supera el límite de {1} letras</translation>
    </message>
    <message>
        <source>the 2bit file is damaged or cut short; download or copy it again</source>
        <comment>damaged_two_bit</comment>
        <translation>el archivo 2bit está dañado o truncado; descárguelo o cópielo de nuevo</translation>
    </message>
    <message>
        <source>{0} is not where the index says; delete the .fai file, or make it again</source>
        <comment>index_does_not_fit</comment>
        <translation>{0} no está donde indica el índice; borre el archivo .fai o genérelo de nuevo</translation>
    </message>
    <message>
        <source>is an annotation without a ##FASTA section, but DNA is wanted here</source>
        <comment>annotation_without_dna</comment>
        <translation>es una anotación sin sección ##FASTA, pero aquí se espera ADN</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but FASTA, a UniProt download, an annotation or a table of id, gene and species is wanted here</source>
        <comment>not_isoforms</comment>
        <translation>empieza por «{0}», pero aquí se espera FASTA, una descarga de UniProt, una anotación o una tabla con id, gene y species</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where a UniProt entry starts with an ID line</source>
        <comment>not_an_entry</comment>
        <translation>se encontró «{0}» donde una entrada de UniProt empieza con una línea ID</translation>
    </message>
    <message>
        <source>the entry does not end with &apos;//&apos;; the file may be cut short</source>
        <comment>unfinished_entry</comment>
        <translation>la entrada no termina en «//»; el archivo podría estar truncado</translation>
    </message>
    <message>
        <source>the entry has no accession, or no sequence of amino acids</source>
        <comment>incomplete_entry</comment>
        <translation>la entrada no tiene número de acceso o no tiene secuencia de aminoácidos</translation>
    </message>
    <message>
        <source>the sequence of {0} has {1} residues, which is not the length on its ID line</source>
        <comment>wrong_entry_length</comment>
        <translation>la secuencia de {0} tiene {1} residuos, que no es la longitud de su línea ID</translation>
    </message>
    <message>
        <source>the splice variant &apos;{0}&apos; lacks its positions or its description</source>
        <comment>bad_variant</comment>
        <translation>a la variante de splicing «{0}» le faltan las posiciones o la descripción</translation>
    </message>
    <message>
        <source>isoform {0} refers to the variant {1}, which the entry does not have</source>
        <comment>unknown_variant</comment>
        <translation>la isoforma {0} remite a la variante {1}, que no está en la entrada</translation>
    </message>
    <message>
        <source>the splice variant at {0}-{1} does not fit the sequence of {2}</source>
        <comment>variant_does_not_fit</comment>
        <translation>la variante de splicing en {0}-{1} no encaja en la secuencia de {2}</translation>
    </message>
    <message>
        <source>the document is &lt;{0}&gt;, but UniProt XML is &lt;uniprot&gt;</source>
        <comment>not_uni_prot_xml</comment>
        <translation>el documento es &lt;{0}&gt;, pero el XML de UniProt es &lt;uniprot&gt;</translation>
    </message>
    <message>
        <source>the XML is not well-formed: {0}</source>
        <comment>bad_xml</comment>
        <translation>el XML no está bien formado: {0}</translation>
    </message>
    <message>
        <source>is nested more than {0} deep, which UniProt&apos;s files never are</source>
        <comment>nested_too_deep</comment>
        <translation>tiene más de {0} niveles de anidamiento, lo que nunca ocurre en los archivos de UniProt</translation>
    </message>
    <message>
        <source>the JSON is not UniProt&apos;s, or is cut short: {0}</source>
        <comment>bad_json</comment>
        <translation>el JSON no es de UniProt o está truncado: {0}</translation>
    </message>
    <message>
        <source>holds no UniProt entry with a sequence</source>
        <comment>no_uni_prot_entry</comment>
        <translation>no contiene ninguna entrada de UniProt con secuencia</translation>
    </message>
    <message>
        <source>Entries left out because UniProt has deleted or merged them: {0}.</source>
        <comment>inactive_entries</comment>
        <translation>Entradas omitidas porque UniProt las ha eliminado o fusionado: {0}.</translation>
    </message>
    <message>
        <source>as a table of id, gene and species, it names no FASTA record; its first id is &apos;{0}&apos;</source>
        <comment>gene_table_unused</comment>
        <translation>como tabla con id, gene y species, no nombra ningún registro FASTA; su primer identificador es «{0}»</translation>
    </message>
    <message>
        <source>is DNA, but proteins are wanted here; to take isoforms from a genome, give its annotation too</source>
        <comment>dna_without_annotation</comment>
        <translation>es ADN, pero aquí se esperan proteínas; para obtener isoformas de un genoma, indique también su anotación</translation>
    </message>
    <message>
        <source>an annotation gives isoforms only with its genome, but there are {0} annotations and {1} genomes; give each its own, in the same order</source>
        <comment>annotation_without_genome</comment>
        <translation>una anotación solo da isoformas junto con su genoma, pero su número no coincide (anotaciones: {0}; genomas: {1}); indique el de cada una, en el mismo orden</translation>
    </message>
    <message>
        <source>has no coding transcript</source>
        <comment>no_coding_transcript</comment>
        <translation>no tiene ningún transcrito codificante</translation>
    </message>
    <message>
        <source>{0} of {1} coding transcripts have a stop codon inside; the genome may be another assembly, or use another genetic code</source>
        <comment>mostly_stopped</comment>
        <translation>hay un codón de parada interno en {0} de {1} transcritos codificantes; el genoma podría ser otro ensamblaje o usar otro código genético</translation>
    </message>
    <message>
        <source>Transcripts left out because they have a stop codon inside: {0} ({1}).</source>
        <comment>stopped_transcripts</comment>
        <translation>Transcritos omitidos por tener un codón de parada interno: {0} ({1}).</translation>
    </message>
    <message>
        <source>the XML ends before its last element does; the file may be cut short</source>
        <comment>unfinished_xml</comment>
        <translation>el XML termina antes de cerrar su último elemento; el archivo podría estar truncado</translation>
    </message>
    <message>
        <source>{0} has {1} residues; the limit is {2}</source>
        <comment>protein_too_long</comment>
        <translation>{0} tiene {1} residuos; el límite es {2}</translation>
    </message>
    <message>
        <source>gene {0} has more than {1} different isoforms, which is the limit</source>
        <comment>too_many_isoforms</comment>
        <translation>el gen {0} supera el límite de {1} isoformas distintas</translation>
    </message>
    <message>
        <source>the database has more than {0} residues, which is the limit</source>
        <comment>database_too_large</comment>
        <translation>la base de datos supera el límite de {0} residuos</translation>
    </message>
    <message>
        <source>the id {0} is already used for a different sequence; load one release only, or rename one</source>
        <comment>id_taken</comment>
        <translation>el identificador {0} ya se usa para otra secuencia; cargue una sola versión o cambie uno de los nombres</translation>
    </message>
    <message>
        <source>the database has no isoform &apos;{0}&apos;; its ids look like &apos;{1}&apos;</source>
        <comment>unknown_isoform</comment>
        <translation>la base de datos no tiene la isoforma «{0}»; sus identificadores son como «{1}»</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be {1} or {2}; give the whole id</source>
        <comment>ambiguous_isoform</comment>
        <translation>«{0}» podría ser {1} o {2}; indique el identificador completo</translation>
    </message>
    <message>
        <source>Records that name no gene, and so load as genes of one isoform: {0}. Add a table with the columns id, gene and species, or write headers as &apos;&gt;ID OS=Species GN=gene&apos;.</source>
        <comment>records_without_gene</comment>
        <translation>Registros que no nombran ningún gen y se cargan como genes de una sola isoforma: {0}. Añada una tabla con las columnas id, gene y species, o escriba las cabeceras como «&gt;ID OS=Especie GN=gen».</translation>
    </message>
    <message>
        <source>Isoforms left out because another UniProt entry holds them: {0} ({1}).</source>
        <comment>external_isoforms</comment>
        <translation>Isoformas omitidas porque están en otra entrada de UniProt: {0} ({1}).</translation>
    </message>
    <message>
        <source>Isoforms left out because UniProt does not describe their sequence: {0} ({1}).</source>
        <comment>undescribed_isoforms</comment>
        <translation>Isoformas omitidas porque UniProt no describe su secuencia: {0} ({1}).</translation>
    </message>
    <message>
        <source>No gene has two isoforms, so no event can be found. UniProt&apos;s &apos;FASTA (canonical &amp; isoform)&apos;, text and XML downloads have isoforms.</source>
        <comment>no_events</comment>
        <translation>Ningún gen tiene dos isoformas, así que no se puede encontrar ningún evento. Las descargas «FASTA (canonical &amp; isoform)», de texto y XML de UniProt incluyen isoformas.</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell that never closes</source>
        <comment>open_quote</comment>
        <translation>unas comillas abren una celda que no se cierra</translation>
    </message>
    <message>
        <source>the header has no column &apos;{0}&apos;; it needs {1}</source>
        <comment>missing_column</comment>
        <translation>la cabecera no tiene la columna «{0}»; necesita {1}</translation>
    </message>
    <message>
        <source>the row has no {0}; each row needs {1}</source>
        <comment>missing_cell</comment>
        <translation>la fila no tiene {0}; cada fila necesita {1}</translation>
    </message>
    <message>
        <source>the label &apos;{0}&apos; is neither 1 (homologous) nor 0 (not)</source>
        <comment>bad_label</comment>
        <translation>la etiqueta «{0}» no es 1 (homólogo) ni 0 (no homólogo)</translation>
    </message>
    <message>
        <source>{0} is taken for the first row of data, and what stands above it for a heading (&apos;{1}&apos;).</source>
        <comment>headings_skipped</comment>
        <translation>Se toma {0} como primera fila de datos, y lo anterior como encabezado («{1}»).</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is from the cache, as downloaded on {1}.</source>
        <comment>from_cache</comment>
        <translation>«{0}» procede de la caché, tal como se descargó el {1}.</translation>
    </message>
    <message>
        <source>there is no such entry; for a taxon of one word, write taxon:NAME</source>
        <comment>not_in_uni_prot</comment>
        <translation>no existe esa entrada; para un taxón de una sola palabra, escriba taxon:NOMBRE</translation>
    </message>
    <message>
        <source>the server did not answer in time; try again later</source>
        <comment>server_silent</comment>
        <translation>el servidor no respondió a tiempo; inténtelo más tarde</translation>
    </message>
    <message>
        <source>the server answered with status {0}; try again later</source>
        <comment>server_refused</comment>
        <translation>el servidor respondió con el estado {0}; inténtelo más tarde</translation>
    </message>
    <message>
        <source>the download failed: {0}</source>
        <comment>cannot_download</comment>
        <translation>la descarga falló: {0}</translation>
    </message>
    <message>
        <source>the answer is not UniProt&apos;s, or leads to another server; check the network&apos;s proxy or login page</source>
        <comment>unexpected_answer</comment>
        <translation>la respuesta no es de UniProt o lleva a otro servidor; revise el proxy o la página de acceso de la red</translation>
    </message>
    <message>
        <source>only {0} of {1} entries arrived; try again</source>
        <comment>download_incomplete</comment>
        <translation>solo se recibieron {0} de {1} entradas; inténtelo de nuevo</translation>
    </message>
    <message>
        <source>the row has {0} tab-separated fields, but GTF and GFF3 have 9: &apos;{1}&apos;</source>
        <comment>not_gtf</comment>
        <translation>el número de campos separados por tabuladores es {0}, pero GTF y GFF3 tienen 9: «{1}»</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos;, which is no row of GTF, GFF3, BED or genePred</source>
        <comment>not_annotation</comment>
        <translation>se encontró «{0}», que no es una fila de GTF, GFF3, BED ni genePred</translation>
    </message>
    <message>
        <source>the row has {0} fields, but needs {1}; the file may be cut short</source>
        <comment>too_few_fields</comment>
        <translation>la fila necesita {1} campos, pero tiene {0}; el archivo podría estar truncado</translation>
    </message>
    <message>
        <source>field {0} is &apos;{1}&apos;, but must be a whole number</source>
        <comment>not_a_position</comment>
        <translation>el campo {0} es «{1}», pero debe ser un número entero</translation>
    </message>
    <message>
        <source>field {0} lists {1} exons, but the row has {2}</source>
        <comment>wrong_exon_count</comment>
        <translation>el número de exones del campo {0} es {1}, pero el de la fila es {2}</translation>
    </message>
    <message>
        <source>the exons of {0} are empty, out of order, or outside the transcript</source>
        <comment>bad_exons</comment>
        <translation>los exones de {0} están vacíos, desordenados o fuera del transcrito</translation>
    </message>
    <message>
        <source>NCBI has no genetic code &apos;{0}&apos;; 1 is the standard one, and 2 that of vertebrate mitochondria</source>
        <comment>unknown_genetic_code</comment>
        <translation>el NCBI no tiene el código genético «{0}»; el 1 es el estándar y el 2 el mitocondrial de vertebrados</translation>
    </message>
    <message>
        <source>proteins and coding sequences need the genome; give it with --genome</source>
        <comment>genome_needed</comment>
        <translation>las proteínas y las secuencias codificantes necesitan el genoma; indíquelo con --genome</translation>
    </message>
    <message>
        <source>Sequence names are matched across spellings: &apos;{0}&apos; is taken to be &apos;{1}&apos;.</source>
        <comment>renamed_sequences</comment>
        <translation>Se equiparan nombres de secuencia escritos de otro modo: «{0}» se toma por «{1}».</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but MAF, axt, chain or PAF is wanted here</source>
        <comment>not_alignment</comment>
        <translation>empieza por «{0}», pero aquí se espera MAF, axt, chain o PAF</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not {1}, or its positions are impossible; the file may be cut short</source>
        <comment>bad_alignment_line</comment>
        <translation>«{0}» no tiene la forma esperada ({1}) o sus posiciones son imposibles; el archivo podría estar truncado</translation>
    </message>
    <message>
        <source>the row has {0} bases, but its positions span {1}; the file may be cut short</source>
        <comment>row_size</comment>
        <translation>la fila tiene {0} bases, pero sus posiciones abarcan {1}; el archivo podría estar truncado</translation>
    </message>
    <message>
        <source>the matches and gaps do not add up to the positions of the record</source>
        <comment>gaps_do_not_add_up</comment>
        <translation>la suma de coincidencias y huecos no cuadra con las posiciones del registro</translation>
    </message>
    <message>
        <source>the row has neither a cg nor a cs tag; run minimap2 with -c or --cs</source>
        <comment>paf_without_gaps</comment>
        <translation>la fila no tiene etiqueta cg ni cs; ejecute minimap2 con -c o --cs</translation>
    </message>
    <message>
        <source>holds no bases; give the informant&apos;s DNA too, under the same name, as in --informant NAME=FILE --alignment NAME=FILE</source>
        <comment>informant_dna_needed</comment>
        <translation>no contiene bases; indique también el ADN del informante con el mismo nombre, como en --informant NOMBRE=ARCHIVO --alignment NOMBRE=ARCHIVO</translation>
    </message>
    <message>
        <source>the informant&apos;s DNA has no sequence &apos;{0}&apos;, only {1}</source>
        <comment>not_in_informant</comment>
        <translation>el ADN del informante no tiene la secuencia «{0}», solo {1}</translation>
    </message>
    <message>
        <source>Records of {0} on sequences that the informant&apos;s DNA lacks are left out.</source>
        <comment>partly_in_informant</comment>
        <translation>Se omiten los registros de {0} en secuencias que faltan en el ADN del informante.</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the informant&apos;s DNA; the alignment is for another assembly</source>
        <comment>other_informant_assembly</comment>
        <translation>{0} tiene {1} bases aquí y {2} en el ADN del informante; el alineamiento es de otro ensamblaje</translation>
    </message>
    <message>
        <source>MAF needs the lengths of the sequences of {0}, which axt lacks; give its DNA too, under the same name</source>
        <comment>lengths_needed</comment>
        <translation>MAF necesita las longitudes de las secuencias de {0}, que axt no incluye; indique también su ADN con el mismo nombre</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; to &apos;{1}&apos; is no interval; positions are whole numbers from 1, the smaller first</source>
        <comment>bad_coordinates</comment>
        <translation>de «{0}» a «{1}» no es un intervalo; las posiciones son enteros a partir de 1, con el menor primero</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no strand; it must be +, - or .</source>
        <comment>bad_strand</comment>
        <translation>«{0}» no es una hebra; debe ser +, - o .</translation>
    </message>
    <message>
        <source>GTF needs a transcript_id, but the attributes are &apos;{0}&apos;</source>
        <comment>no_transcript_id</comment>
        <translation>GTF necesita un transcript_id, pero los atributos son «{0}»</translation>
    </message>
    <message>
        <source>transcript {0} ends at {1}, but {2} has {3} bases; the annotation may be for another assembly</source>
        <comment>transcript_past_end</comment>
        <translation>el transcrito {0} termina en {1}, pero {2} tiene {3} bases; la anotación podría ser de otro ensamblaje</translation>
    </message>
    <message>
        <source>Transcripts of {1} left out because they lie on other sequences: {0}.</source>
        <comment>transcripts_elsewhere</comment>
        <translation>Transcritos de {1} omitidos por estar en otras secuencias: {0}.</translation>
    </message>
    <message>
        <source>no sequence name is also the target&apos;s: this file has &apos;{0}&apos;, and the target has {1}</source>
        <comment>no_sequence_in_common</comment>
        <translation>ningún nombre de secuencia coincide con los de la diana: este archivo tiene «{0}» y la diana tiene {1}</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where MAF has a line that starts with a, s, i, e, q or #</source>
        <comment>not_maf</comment>
        <translation>se encontró «{0}» donde MAF lleva una línea que empieza por a, s, i, e, q o #</translation>
    </message>
    <message>
        <source>the row has {0} columns, but the first of its block has {1}</source>
        <comment>maf_row_width</comment>
        <translation>la fila tiene {0} columnas, pero la primera de su bloque tiene {1}</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the target; the alignment is for another assembly</source>
        <comment>other_assembly_length</comment>
        <translation>{0} tiene {1} bases aquí y {2} en la diana; el alineamiento es de otro ensamblaje</translation>
    </message>
    <message>
        <source>position {1} of {0} is {2} here and {3} in the target; the alignment is for another assembly</source>
        <comment>other_assembly_bases</comment>
        <translation>la posición {1} de {0} es {2} aquí y {3} en la diana; el alineamiento es de otro ensamblaje</translation>
    </message>
    <message>
        <source>has no species &apos;{0}&apos;, only {1}; name one of those, or none to use them all</source>
        <comment>species_not_in_alignment</comment>
        <translation>no tiene la especie «{0}», solo {1}; indique una de ellas, o ninguna para usarlas todas</translation>
    </message>
    <message>
        <source>a second informant is named &apos;{0}&apos;; give each a name of its own</source>
        <comment>informant_named_twice</comment>
        <translation>hay un segundo informante llamado «{0}»; dé a cada uno su propio nombre</translation>
    </message>
    <message>
        <source>there is no sequence &apos;{0}&apos;; the target has {1}</source>
        <comment>unknown_sequence</comment>
        <translation>no existe la secuencia «{0}»; la diana tiene {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no place on {1}; write whole numbers within {1}:1-{2}</source>
        <comment>bad_locus</comment>
        <translation>«{0}» no es una posición de {1}; escriba números enteros dentro de {1}:1-{2}</translation>
    </message>
    <message>
        <source>the target has more than {0} bases, which is the limit; predict one region at a time</source>
        <comment>target_too_large</comment>
        <translation>la diana supera el límite de {0} bases; prediga las regiones de una en una</translation>
    </message>
    <message>
        <source>is not a file that &apos;{0}&apos; writes</source>
        <comment>not_a_shard</comment>
        <translation>no es un archivo escrito por «{0}»</translation>
    </message>
    <message>
        <source>the file is damaged or cut short; delete it and make it again</source>
        <comment>damaged_shard</comment>
        <translation>el archivo está dañado o truncado; bórrelo y genérelo de nuevo</translation>
    </message>
    <message>
        <source>was made with &apos;{0}&apos;, but this run has &apos;{1}&apos;; delete it and make it again</source>
        <comment>shard_of_other_run</comment>
        <translation>se generó con «{0}», pero esta ejecución tiene «{1}»; bórrelo y genérelo de nuevo</translation>
    </message>
    <message>
        <source>no file holds the scores of {0} for shard {1}</source>
        <comment>missing_shard</comment>
        <translation>ningún archivo contiene las puntuaciones de {0} para la partición {1}</translation>
    </message>
    <message>
        <source>holds the same shard as {0}; give each once</source>
        <comment>shard_given_twice</comment>
        <translation>contiene la misma partición que {0}; indique cada una una sola vez</translation>
    </message>
    <message>
        <source>has the species {0}; name one of them</source>
        <comment>several_informants</comment>
        <translation>tiene las especies {0}; indique una de ellas</translation>
    </message>
    <message>
        <source>{0} shards are too many for the {1} genes that have events; ask for fewer</source>
        <comment>too_many_shards</comment>
        <translation>{0} particiones son demasiadas para el número de genes con eventos ({1}); pida menos</translation>
    </message>
    <message>
        <source>Hits in the table: {0}. Items in the queue, one for each change and gene: {1}.</source>
        <comment>hits_queued</comment>
        <translation>Resultados en la tabla: {0}. Elementos en la cola, uno por cambio y gen: {1}.</translation>
    </message>
    <message>
        <source>is not a Spliceglass model; &apos;events train&apos; and &apos;genes train&apos; make them</source>
        <comment>not_a_model</comment>
        <translation>no es un modelo de Spliceglass; se generan con «events train» y «genes train»</translation>
    </message>
    <message>
        <source>is a model of the kind &apos;{0}&apos;, but &apos;{1}&apos; is wanted here</source>
        <comment>wrong_model_kind</comment>
        <translation>es un modelo de tipo «{0}», pero aquí se espera «{1}»</translation>
    </message>
    <message>
        <source>has format version {0}, but this release reads version {1}; update Spliceglass</source>
        <comment>newer_model</comment>
        <translation>tiene la versión de formato {0}, pero este programa lee la {1}; actualice Spliceglass</translation>
    </message>
    <message>
        <source>the model is damaged ({0}); train or copy it again</source>
        <comment>damaged_model</comment>
        <translation>el modelo está dañado ({0}); entrénelo o cópielo de nuevo</translation>
    </message>
    <message>
        <source>was trained for the method &apos;{0}&apos;, not &apos;{1}&apos;; choose that method</source>
        <comment>model_of_other_method</comment>
        <translation>se entrenó para el método «{0}», no para «{1}»; elija ese método</translation>
    </message>
    <message>
        <source>{0} was trained on alignments with other settings ({1}), and may predict worse; train it again.</source>
        <comment>other_aligner</comment>
        <translation>{0} se entrenó con alineamientos de otros parámetros ({1}) y podría predecir peor; entrénelo de nuevo.</translation>
    </message>
    <message>
        <source>insertion</source>
        <comment>insertion</comment>
        <translation>inserción</translation>
    </message>
    <message>
        <source>deletion</source>
        <comment>deletion</comment>
        <translation>deleción</translation>
    </message>
    <message>
        <source>substitution</source>
        <comment>substitution</comment>
        <translation>sustitución</translation>
    </message>
    <message>
        <source>{0} and {1} are the same protein, but an event needs two that differ</source>
        <comment>same_protein</comment>
        <translation>{0} y {1} son la misma proteína, pero un evento necesita dos distintas</translation>
    </message>
    <message>
        <source>{0} belongs to gene {1} and {2} to gene {3}, but an event is two isoforms of one gene</source>
        <comment>different_genes</comment>
        <translation>{0} pertenece al gen {1} y {2} al gen {3}, pero un evento son dos isoformas de un mismo gen</translation>
    </message>
    <message>
        <source>holds {0} proteins, but an event is exactly two</source>
        <comment>not_two_proteins</comment>
        <translation>un evento son exactamente dos proteínas, pero contiene {0}</translation>
    </message>
    <message>
        <source>Each change of the event has fewer than {1} residues, and the method &apos;{0}&apos; does not search those.</source>
        <comment>micro_change</comment>
        <translation>Todos los cambios del evento tienen menos de {1} residuos, y el método «{0}» no los busca.</translation>
    </message>
    <message>
        <source>{0}, {1} was set aside. {2}</source>
        <comment>set_aside</comment>
        <translation>Se apartó {0}, {1}. {2}</translation>
    </message>
    <message>
        <source>Events set aside in all: {0}.</source>
        <comment>many_set_aside</comment>
        <translation>Total de eventos apartados: {0}.</translation>
    </message>
    <message>
        <source>{0} and {1} differ only where a fragment ends.</source>
        <comment>only_fragment</comment>
        <translation>{0} y {1} solo difieren donde termina un fragmento.</translation>
    </message>
    <message>
        <source>{0} is the best hit of both isoforms.</source>
        <comment>same_best_hit</comment>
        <translation>{0} es el mejor resultado de ambas isoformas.</translation>
    </message>
    <message>
        <source>{0} is {1}% identical to {2}, under 50%.</source>
        <comment>low_global_identity</comment>
        <translation>{0} tiene un {1}% de identidad con {2}, menos del 50%.</translation>
    </message>
    <message>
        <source>{0} has {1}% of the spliced stretch of {2}, under 50%.</source>
        <comment>low_local_identity</comment>
        <translation>{0} tiene el {1}% del tramo alternativo de {2}, menos del 50%.</translation>
    </message>
    <message>
        <source>The vote is {0} of {1} networks, with a mean output of {2}.</source>
        <comment>outvoted</comment>
        <translation>La votación es de {0} de {1} redes, con una salida media de {2}.</translation>
    </message>
    <message>
        <source>{0}, {1} of the same gene ranks higher.</source>
        <comment>outranked</comment>
        <translation>El par {0}, {1} del mismo gen está mejor clasificado.</translation>
    </message>
    <message>
        <source>training needs both homologous and other pairs; &apos;published&apos; uses only those with a change of 10 residues or more</source>
        <comment>nothing_to_learn</comment>
        <translation>el entrenamiento necesita pares homólogos y no homólogos; «published» solo usa los que tienen un cambio de 10 residuos o más</translation>
    </message>
    <message>
        <source>orthologue</source>
        <comment>orthologue</comment>
        <translation>ortólogo</translation>
    </message>
    <message>
        <source>paralogue</source>
        <comment>paralogue</comment>
        <translation>parálogo</translation>
    </message>
    <message>
        <source>same gene</source>
        <comment>same_gene</comment>
        <translation>mismo gen</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>unknown</comment>
        <translation>se desconoce</translation>
    </message>
    <message>
        <source>the database has no gene or isoform &apos;{0}&apos;</source>
        <comment>unknown_gene</comment>
        <translation>la base de datos no tiene ningún gen ni isoforma «{0}»</translation>
    </message>
    <message>
        <source>no row names two genes of different species that the database has; it lacks, for instance, {0}</source>
        <comment>no_known_orthologues</comment>
        <translation>ninguna fila nombra dos genes de especies distintas que estén en la base de datos; falta, por ejemplo, {0}</translation>
    </message>
    <message>
        <source>Rows of orthologues left out because the database lacks a gene: {0} ({1}).</source>
        <comment>unknown_orthologues</comment>
        <translation>Filas de ortólogos omitidas porque falta un gen en la base de datos: {0} ({1}).</translation>
    </message>
    <message>
        <source>same</source>
        <comment>same</comment>
        <translation>igual</translation>
    </message>
    <message>
        <source>overlapping</source>
        <comment>overlapping</comment>
        <translation>solapado</translation>
    </message>
    <message>
        <source>unlike</source>
        <comment>unlike</comment>
        <translation>distinto</translation>
    </message>
    <message>
        <source>query only</source>
        <comment>query_only</comment>
        <translation>solo en la consulta</translation>
    </message>
    <message>
        <source>candidate only</source>
        <comment>candidate_only</comment>
        <translation>solo en el candidato</translation>
    </message>
    <message>
        <source>C and D do not differ here</source>
        <comment>not_in_candidate</comment>
        <translation>C y D no difieren aquí</translation>
    </message>
    <message>
        <source>A and B do not differ here</source>
        <comment>not_in_query</comment>
        <translation>A y B no difieren aquí</translation>
    </message>
    <message>
        <source>the changes run in opposite directions</source>
        <comment>opposite_change</comment>
        <translation>los cambios van en sentidos opuestos</translation>
    </message>
    <message>
        <source>lengths disagree by {0}</source>
        <comment>lengths_disagree</comment>
        <translation>las longitudes difieren en {0}</translation>
    </message>
    <message>
        <source>boundaries disagree by {0}</source>
        <comment>boundaries_disagree</comment>
        <translation>los límites difieren en {0}</translation>
    </message>
    <message>
        <source>a spliced stretch is only {0}% identical</source>
        <comment>stretches_differ</comment>
        <translation>un tramo alternativo solo tiene un {0}% de identidad</translation>
    </message>
    <message>
        <source>Changes that are the same: {0} of {2}. Changes that overlap: {1}.</source>
        <comment>partly_shared</comment>
        <translation>Cambios iguales: {0} de {2}. Cambios solapados: {1}.</translation>
    </message>
    <message>
        <source>Its changes lie elsewhere in the protein.</source>
        <comment>changes_elsewhere</comment>
        <translation>Sus cambios están en otra parte de la proteína.</translation>
    </message>
    <message>
        <source>It shares no change with the query.</source>
        <comment>nothing_shared</comment>
        <translation>No comparte ningún cambio con la consulta.</translation>
    </message>
    <message>
        <source>no orthologue</source>
        <comment>no_orthologue</comment>
        <translation>sin ortólogo</translation>
    </message>
    <message>
        <source>one form known</source>
        <comment>one_form_known</comment>
        <translation>una forma conocida</translation>
    </message>
    <message>
        <source>partly found</source>
        <comment>partly_found</comment>
        <translation>hallado en parte</translation>
    </message>
    <message>
        <source>found</source>
        <comment>found</comment>
        <translation>hallado</translation>
    </message>
    <message>
        <source>cross-validation needs at least 2 folds and a family for each; there are {0} folds and {1} families</source>
        <comment>too_few_families</comment>
        <translation>la validación cruzada necesita al menos 2 particiones y una familia para cada una (particiones: {0}; familias: {1})</translation>
    </message>
    <message>
        <source>Contrast</source>
        <comment>contrast</comment>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Contrast of the weakest link</source>
        <comment>weakest_contrast</comment>
        <translation>Contraste del vínculo más débil</translation>
    </message>
    <message>
        <source>Distance from A to B</source>
        <comment>query_distance</comment>
        <translation>Distancia de A a B</translation>
    </message>
    <message>
        <source>Distance from C to D</source>
        <comment>candidate_distance</comment>
        <translation>Distancia de C a D</translation>
    </message>
    <message>
        <source>Distance left unexplained</source>
        <comment>residual</comment>
        <translation>Distancia sin explicar</translation>
    </message>
    <message>
        <source>Places with a change</source>
        <comment>place_count</comment>
        <translation>Lugares con cambios</translation>
    </message>
    <message>
        <source>Changes without a counterpart</source>
        <comment>unmatched_count</comment>
        <translation>Cambios sin equivalente</translation>
    </message>
    <message>
        <source>Size of the weakest link</source>
        <comment>weakest_size</comment>
        <translation>Tamaño del vínculo más débil</translation>
    </message>
    <message>
        <source>Length disagreement inside</source>
        <comment>inner_disagreement</comment>
        <translation>Desajuste de longitud interno</translation>
    </message>
    <message>
        <source>Length disagreement at the start</source>
        <comment>start_disagreement</comment>
        <translation>Desajuste de longitud al inicio</translation>
    </message>
    <message>
        <source>Length disagreement at the end</source>
        <comment>end_disagreement</comment>
        <translation>Desajuste de longitud al final</translation>
    </message>
    <message>
        <source>Length disagreement by size</source>
        <comment>relative_disagreement</comment>
        <translation>Desajuste de longitud relativo</translation>
    </message>
    <message>
        <source>Residues beyond the other boundary</source>
        <comment>misplaced_residues</comment>
        <translation>Residuos más allá del otro límite</translation>
    </message>
    <message>
        <source>Gap residues in the changes</source>
        <comment>gap_residues</comment>
        <translation>Residuos en huecos, en los cambios</translation>
    </message>
    <message>
        <source>Gap residues at boundaries</source>
        <comment>edge_gap_residues</comment>
        <translation>Residuos en huecos, en los límites</translation>
    </message>
    <message>
        <source>Gaps in the changes</source>
        <comment>gap_runs</comment>
        <translation>Huecos en los cambios</translation>
    </message>
    <message>
        <source>Lowest identity of a stretch (%)</source>
        <comment>stretch_identity</comment>
        <translation>Identidad mínima de un tramo (%)</translation>
    </message>
    <message>
        <source>Lowest identity of flanks (%)</source>
        <comment>flank_identity</comment>
        <translation>Identidad mínima de los flancos (%)</translation>
    </message>
    <message>
        <source>Lead of another event of the query&apos;s gene</source>
        <comment>rivalry</comment>
        <translation>Ventaja de otro evento del gen consultado</translation>
    </message>
    <message>
        <source>Difference outside the changes (%)</source>
        <comment>shared_difference</comment>
        <translation>Diferencia fuera de los cambios (%)</translation>
    </message>
    <message>
        <source>Gaps outside, per 1,000 residues</source>
        <comment>shared_gaps</comment>
        <translation>Huecos fuera, por mil residuos</translation>
    </message>
    <message>
        <source>Global identity A–C (%)</source>
        <comment>global_ac</comment>
        <translation>Identidad global A–C (%)</translation>
    </message>
    <message>
        <source>Global identity A–D (%)</source>
        <comment>global_ad</comment>
        <translation>Identidad global A–D (%)</translation>
    </message>
    <message>
        <source>Global identity B–C (%)</source>
        <comment>global_bc</comment>
        <translation>Identidad global B–C (%)</translation>
    </message>
    <message>
        <source>Global identity B–D (%)</source>
        <comment>global_bd</comment>
        <translation>Identidad global B–D (%)</translation>
    </message>
    <message>
        <source>Local identity A–C (%)</source>
        <comment>local_ac</comment>
        <translation>Identidad local A–C (%)</translation>
    </message>
    <message>
        <source>Local identity A–D (%)</source>
        <comment>local_ad</comment>
        <translation>Identidad local A–D (%)</translation>
    </message>
    <message>
        <source>Local identity B–C (%)</source>
        <comment>local_bc</comment>
        <translation>Identidad local B–C (%)</translation>
    </message>
    <message>
        <source>Local identity B–D (%)</source>
        <comment>local_bd</comment>
        <translation>Identidad local B–D (%)</translation>
    </message>
    <message>
        <source>Size ratio C/A</source>
        <comment>size_ac</comment>
        <translation>Razón de tamaños C/A</translation>
    </message>
    <message>
        <source>Size ratio D/A</source>
        <comment>size_ad</comment>
        <translation>Razón de tamaños D/A</translation>
    </message>
    <message>
        <source>Size ratio C/B</source>
        <comment>size_bc</comment>
        <translation>Razón de tamaños C/B</translation>
    </message>
    <message>
        <source>Size ratio D/B</source>
        <comment>size_bd</comment>
        <translation>Razón de tamaños D/B</translation>
    </message>
    <message>
        <source>{0} has a divergence of {1}, and is read with the model of {2}.</source>
        <comment>nearest_model</comment>
        <translation>{0} tiene una divergencia de {1} y se lee con el modelo de {2}.</translation>
    </message>
    <message>
        <source>Nothing of {0} aligns to the target, so its pass predicts from DNA alone.</source>
        <comment>nothing_aligned</comment>
        <translation>Nada de {0} se alinea con la diana, así que su pasada predice solo a partir del ADN.</translation>
    </message>
    <message>
        <source>the model was trained without informants; train it with some, or predict without any</source>
        <comment>model_without_informants</comment>
        <translation>el modelo se entrenó sin informantes; entrénelo con alguno o prediga sin ellos</translation>
    </message>
    <message>
        <source>no transcript can have the support of {0} informants, since there are {1}</source>
        <comment>support_out_of_reach</comment>
        <translation>ningún transcrito puede tener un apoyo de {0}, ya que el número de informantes es {1}</translation>
    </message>
    <message>
        <source>a region&apos;s folder needs target.fa and annotation.gtf, plain or gzipped</source>
        <comment>not_a_region</comment>
        <translation>la carpeta de una región necesita target.fa y annotation.gtf, sin comprimir o con gzip</translation>
    </message>
    <message>
        <source>no transcript reads from a start to a stop codon in the target; the annotation may be for another assembly</source>
        <comment>no_complete_transcript</comment>
        <translation>ningún transcrito va de un codón de inicio a uno de parada en la diana; la anotación podría ser de otro ensamblaje</translation>
    </message>
    <message>
        <source>Transcripts of {1} not learned from, since they do not read from a start to a stop codon: {0}.</source>
        <comment>unusable_transcripts</comment>
        <translation>Transcritos de {1} no usados para aprender porque no van de un codón de inicio a uno de parada: {0}.</translation>
    </message>
    <message>
        <source>no region has an informant &apos;{0}&apos; that aligns</source>
        <comment>informant_not_in_training</comment>
        <translation>ninguna región tiene un informante «{0}» que se alinee</translation>
    </message>
    <message>
        <source>the reference has no coding transcript</source>
        <comment>no_coding_reference</comment>
        <translation>la referencia no tiene ningún transcrito codificante</translation>
    </message>
    <message>
        <source>no sequence name is in both files: the prediction has &apos;{0}&apos;, and the reference has {1}</source>
        <comment>nothing_to_compare</comment>
        <translation>ningún nombre de secuencia está en ambos archivos: la predicción tiene «{0}» y la referencia tiene {1}</translation>
    </message>
    <message>
        <source>Training whole paths</source>
        <comment>training_paths</comment>
        <translation>Entrenando rutas completas</translation>
    </message>
    <message>
        <source>the model was trained for the methods of the MARS paper alone; choose &apos;mars&apos;, or train it for &apos;joint&apos;</source>
        <comment>model_without_joint</comment>
        <translation>el modelo solo se entrenó para los métodos del artículo de MARS; elija «mars» o entrénelo para «joint»</translation>
    </message>
    <message>
        <source>The method &apos;{0}&apos; does not use RNA-seq junctions; &apos;joint&apos; does.</source>
        <comment>junctions_unused</comment>
        <translation>El método «{0}» no usa uniones de RNA-seq; «joint» sí.</translation>
    </message>
    <message>
        <source>only {0} of {1} junctions tried have splice sites in the target; the file may be for another assembly, or its rows may not be introns</source>
        <comment>junctions_do_not_fit</comment>
        <translation>solo hay sitios de splicing en la diana para {0} de las {1} uniones probadas; el archivo podría ser de otro ensamblaje, o sus filas podrían no ser intrones</translation>
    </message>
    <message>
        <source>field {0} is &apos;{1}&apos;, but must be a number such as 2.5</source>
        <comment>not_a_number</comment>
        <translation>el campo {0} es «{1}», pero debe ser un número como 2.5</translation>
    </message>
    <message>
        <source>{0}-{1} is no stretch of {2}, which has {3} bases; the file may be for another assembly</source>
        <comment>row_off_sequence</comment>
        <translation>{0}-{1} no es un tramo de {2}, que tiene {3} bases; el archivo podría ser de otro ensamblaje</translation>
    </message>
    <message>
        <source>The target has {0}% GC, and the model was trained on {1}%. Train a model for this species.</source>
        <comment>unlike_gc_content</comment>
        <translation>La diana tiene un {0}% de GC y el modelo se entrenó con un {1}%. Entrene un modelo para esta especie.</translation>
    </message>
    <message>
        <source>{0}% of the genes have one exon, against {1}% where the model was trained. The target may be of another kind, or hold unmasked repeats.</source>
        <comment>unlike_single_exons</comment>
        <translation>El {0}% de los genes tiene un solo exón, frente al {1}% en el entrenamiento del modelo. La diana podría ser de otro tipo o contener repeticiones sin enmascarar.</translation>
    </message>
    <message>
        <source>The exons have a mean probability of {0}, against {1} where the model was trained. The target may be of another kind.</source>
        <comment>unlike_probability</comment>
        <translation>Los exones tienen una probabilidad media de {0}, frente a {1} en el entrenamiento del modelo. La diana podría ser de otro tipo.</translation>
    </message>
    <message>
        <source>{0} is {1}% identical to the target, which is too close to tell exons from other DNA.</source>
        <comment>too_close_informant</comment>
        <translation>{0} tiene un {1}% de identidad con la diana: es demasiado cercano para distinguir los exones del resto del ADN.</translation>
    </message>
    <message>
        <source>There are too few genes to hold some out, so accuracy was not measured.</source>
        <comment>too_few_to_hold_out</comment>
        <translation>Hay muy pocos genes para reservar algunos, así que no se midió la exactitud.</translation>
    </message>
    <message>
        <source>On {0} genes that were held out, exons have an F1 of {1}, transcripts of {2} and genes of {3}.</source>
        <comment>held_out_accuracy</comment>
        <translation>En los genes reservados ({0}), el F1 es de {1} en exones, {2} en transcritos y {3} en genes.</translation>
    </message>
    <message>
        <source>Genes: {0}. Transcripts: {1}. Genes of one exon: {2}%. Genes that may be repeats or retrocopies: {3}. Masked DNA: {4}%.</source>
        <comment>run_summary</comment>
        <translation>Genes: {0}. Transcritos: {1}. Genes de un solo exón: {2}%. Genes que podrían ser repeticiones o retrocopias: {3}. ADN enmascarado: {4}%.</translation>
    </message>
    <message>
        <source>{0} aligns to {1}% of the target, with an identity of {2}% and a divergence of {3}.</source>
        <comment>informant_summary</comment>
        <translation>{0} se alinea con el {1}% de la diana, con una identidad del {2}% y una divergencia de {3}.</translation>
    </message>
    <message>
        <source>Comparing informants</source>
        <comment>comparing_informants</comment>
        <translation>Comparando informantes</translation>
    </message>
    <message>
        <source>there is no informant &apos;{0}&apos;, only {1}</source>
        <comment>unknown_informant</comment>
        <translation>no existe el informante «{0}», solo {1}</translation>
    </message>
    <message>
        <source>there are no informants to compare; add at least one</source>
        <comment>informants_needed</comment>
        <translation>no hay informantes que comparar; añada al menos uno</translation>
    </message>
    <message>
        <source>the bigWig file is damaged, cut short or compressed again; download or copy it again</source>
        <comment>damaged_big_wig</comment>
        <translation>el archivo bigWig está dañado, truncado o comprimido otra vez; descárguelo o cópielo de nuevo</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the target; the track is for another assembly</source>
        <comment>other_assembly_track</comment>
        <translation>{0} tiene {1} bases aquí y {2} en la diana; la pista es de otro ensamblaje</translation>
    </message>
    <message>
        <source>has more than {0} values on the target, which is the limit; open one region of the target</source>
        <comment>too_many_values</comment>
        <translation>supera el límite de {0} valores sobre la diana; abra una sola región de la diana</translation>
    </message>
    <message>
        <source>Projecting onto informants</source>
        <comment>projecting</comment>
        <translation>Proyectando sobre los informantes</translation>
    </message>
    <message>
        <source>Designing primers</source>
        <comment>designing_primers</comment>
        <translation>Diseñando cebadores</translation>
    </message>
    <message>
        <source>Primer3 could not be run ({0}); install it so that primer3_core is on the path</source>
        <comment>primer3failed</comment>
        <translation>no se pudo ejecutar Primer3 ({0}); instálelo de modo que primer3_core esté en el PATH</translation>
    </message>
    <message>
        <source>The two forms have no exon in common on one side.</source>
        <comment>no_shared_flank</comment>
        <translation>Las dos formas no comparten ningún exón en uno de los lados.</translation>
    </message>
    <message>
        <source>The shared exons beside the event are too short for primers.</source>
        <comment>flanks_too_short</comment>
        <translation>Los exones compartidos junto al evento son demasiado cortos para los cebadores.</translation>
    </message>
    <message>
        <source>The longer form would give more than {0} bases, which is too long beside the shorter.</source>
        <comment>product_too_long</comment>
        <translation>La forma larga daría más de {0} bases, demasiado en comparación con la corta.</translation>
    </message>
    <message>
        <source>The form has no junction or stretch of its own that is long enough for a primer.</source>
        <comment>nothing_specific</comment>
        <translation>La forma no tiene una unión ni un tramo propios lo bastante largos para un cebador.</translation>
    </message>
    <message>
        <source>Primer3 finds no pair. Of the primers that it tried: {0}</source>
        <comment>no_primer_fits</comment>
        <translation>Primer3 no encuentra ningún par. De los cebadores que probó: {0}</translation>
    </message>
    <message>
        <source>Each of the {0} best pairs also amplifies another transcript or another place in the DNA.</source>
        <comment>primers_not_specific</comment>
        <translation>Todos los mejores pares ({0}) amplifican también otro transcrito u otro lugar del ADN.</translation>
    </message>
    <message>
        <source>No gene has two transcripts that differ in splicing, so there is nothing to rank.</source>
        <comment>no_events_found</comment>
        <translation>Ningún gen tiene dos transcritos que difieran en el splicing, así que no hay nada que clasificar.</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but a table of rMATS or vast-tools, SUPPA&apos;s event ids or a BED of exons is wanted here</source>
        <comment>not_an_exon_list</comment>
        <translation>empieza por «{0}», pero aquí se espera una tabla de rMATS o vast-tools, identificadores de eventos de SUPPA o un BED de exones</translation>
    </message>
    <message>
        <source>the header has no column &apos;{0}&apos;; keep the columns of coordinates that the tool wrote</source>
        <comment>list_lacks_column</comment>
        <translation>la cabecera no tiene la columna «{0}»; conserve las columnas de coordenadas que escribió la herramienta</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no coordinate; it must be a whole number</source>
        <comment>not_a_coordinate</comment>
        <translation>«{0}» no es una coordenada; debe ser un número entero</translation>
    </message>
    <message>
        <source>a table with other columns starts here; give each kind of event in a file of its own</source>
        <comment>mixed_exon_lists</comment>
        <translation>aquí empieza una tabla con otras columnas; indique cada tipo de evento en un archivo aparte</translation>
    </message>
    <message>
        <source>has more than {0} rows, which is the limit; keep the events that matter</source>
        <comment>too_many_events</comment>
        <translation>supera el límite de {0} filas; conserve solo los eventos que importan</translation>
    </message>
    <message>
        <source>only {0} of {1} splice sites fit the target, so the list is probably on another assembly</source>
        <comment>list_on_other_assembly</comment>
        <translation>la diana solo encaja con {0} de {1} sitios de splicing, así que la lista es probablemente de otro ensamblaje</translation>
    </message>
    <message>
        <source>the splice sites fit the target only if each start is one less; BED counts starts from 0</source>
        <comment>list_off_by_one</comment>
        <translation>los sitios de splicing solo encajan en la diana si se resta uno a cada inicio; BED cuenta los inicios desde 0</translation>
    </message>
    <message>
        <source>there is no species to compare with; add an informant or an isoform database</source>
        <comment>nothing_to_conserve_in</comment>
        <translation>no hay ninguna especie con la que comparar; añada un informante o una base de datos de isoformas</translation>
    </message>
    <message>
        <source>{0} codes for no protein, so it has no event of proteins</source>
        <comment>not_coding</comment>
        <translation>{0} no codifica ninguna proteína, así que no tiene un evento de proteínas</translation>
    </message>
    <message>
        <source>{0} is there already and is left as it is, with its verdicts.</source>
        <comment>project_kept</comment>
        <translation>{0} ya existe y se deja como está, con sus veredictos.</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .svg, .pdf or .png</source>
        <comment>figure_format</comment>
        <translation>el nombre de una figura debe terminar en .svg, .pdf o .png</translation>
    </message>
    <message>
        <source>the image would have {0} by {1} pixels, which is past the limit; lower the resolution, or save it as SVG or PDF</source>
        <comment>image_too_large</comment>
        <translation>la imagen tendría {0} por {1} píxeles, lo que supera el límite; baje la resolución o guárdela como SVG o PDF</translation>
    </message>
    <message>
        <source>the search of {0}, {1} gives no such candidate; &apos;events search --rejected&apos; lists those that it gives</source>
        <comment>no_such_candidate</comment>
        <translation>la búsqueda de {0}, {1} no da ese candidato; «events search --rejected» enumera los que da</translation>
    </message>
    <message>
        <source>the candidate never came to a vote, so there are no votes to draw</source>
        <comment>no_vote_to_draw</comment>
        <translation>el candidato no llegó a votarse, así que no hay votos que dibujar</translation>
    </message>
    <message>
        <source>no event was accepted, so there is nothing to draw</source>
        <comment>nothing_accepted</comment>
        <translation>no se aceptó ningún evento, así que no hay nada que dibujar</translation>
    </message>
    <message>
        <source>is there already, and a project is never replaced; choose another name</source>
        <comment>project_exists</comment>
        <translation>ya existe, y un proyecto nunca se reemplaza; elija otro nombre</translation>
    </message>
    <message>
        <source>is not a Spliceglass project</source>
        <comment>not_a_project</comment>
        <translation>no es un proyecto de Spliceglass</translation>
    </message>
    <message>
        <source>the project is damaged, and was left as it is; open a copy or a backup of it</source>
        <comment>project_damaged</comment>
        <translation>el proyecto está dañado y se ha dejado como estaba; abra una copia o un respaldo</translation>
    </message>
    <message>
        <source>the project has format {0}, and this version reads up to {1}; update Spliceglass</source>
        <comment>project_too_new</comment>
        <translation>el proyecto tiene el formato {0} y esta versión lee hasta el {1}; actualice Spliceglass</translation>
    </message>
    <message>
        <source>the project is open in another Spliceglass; close it there, or use a copy</source>
        <comment>project_in_use</comment>
        <translation>el proyecto está abierto en otro Spliceglass; ciérrelo allí o use una copia</translation>
    </message>
    <message>
        <source>the project or its folder is read-only; copy it to a folder that you can write to</source>
        <comment>project_read_only</comment>
        <translation>el proyecto o su carpeta son de solo lectura; cópielo a una carpeta en la que pueda escribir</translation>
    </message>
    <message>
        <source>the change could not be stored, and all before it are safe; the disk may be full ({0})</source>
        <comment>project_not_stored</comment>
        <translation>no se pudo guardar el cambio, pero los anteriores están a salvo; el disco podría estar lleno ({0})</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no list of changes within the two isoforms; write them in order, as in 389-433&gt;389-433,500-531&gt;none</source>
        <comment>bad_boundaries</comment>
        <translation>«{0}» no es una lista de cambios dentro de las dos isoformas; escríbalos en orden, como en 389-433&gt;389-433,500-531&gt;none</translation>
    </message>
    <message>
        <source>the statement cannot be copied, since it does not fit the query or came from it</source>
        <comment>not_transferable</comment>
        <translation>el dato no se puede copiar, porque no encaja en la consulta o procede de ella</translation>
    </message>
    <message>
        <source>the match is rejected, so nothing can be copied through it; accept it first</source>
        <comment>match_is_rejected</comment>
        <translation>la coincidencia está rechazada, así que no se puede copiar nada a través de ella; acéptela primero</translation>
    </message>
    <message>
        <source>open</source>
        <comment>verdict_none</comment>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>accepted</source>
        <comment>verdict_accepted</comment>
        <translation>aceptado</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>verdict_rejected</comment>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>unsure</source>
        <comment>verdict_unsure</comment>
        <translation>dudoso</translation>
    </message>
    <message>
        <source>skipped exon</source>
        <comment>skipped_exon</comment>
        <translation>exón omitido</translation>
    </message>
    <message>
        <source>skipped exons</source>
        <comment>skipped_exons</comment>
        <translation>exones omitidos</translation>
    </message>
    <message>
        <source>alternative donor</source>
        <comment>alternative_donor</comment>
        <translation>donador alternativo</translation>
    </message>
    <message>
        <source>alternative acceptor</source>
        <comment>alternative_acceptor</comment>
        <translation>aceptor alternativo</translation>
    </message>
    <message>
        <source>retained intron</source>
        <comment>retained_intron</comment>
        <translation>intrón retenido</translation>
    </message>
    <message>
        <source>mutually exclusive exons</source>
        <comment>mutually_exclusive_exons</comment>
        <translation>exones mutuamente excluyentes</translation>
    </message>
    <message>
        <source>alternative first exon</source>
        <comment>alternative_first_exon</comment>
        <translation>primer exón alternativo</translation>
    </message>
    <message>
        <source>alternative last exon</source>
        <comment>alternative_last_exon</comment>
        <translation>último exón alternativo</translation>
    </message>
    <message>
        <source>complex</source>
        <comment>complex</comment>
        <translation>complejo</translation>
    </message>
    <message>
        <source>intact</source>
        <comment>intact</comment>
        <translation>intacto</translation>
    </message>
    <message>
        <source>broken</source>
        <comment>broken</comment>
        <translation>alterado</translation>
    </message>
    <message>
        <source>unaligned</source>
        <comment>unaligned</comment>
        <translation>sin alinear</translation>
    </message>
    <message>
        <source>start codon</source>
        <comment>start</comment>
        <translation>codón de inicio</translation>
    </message>
    <message>
        <source>acceptor</source>
        <comment>acceptor</comment>
        <translation>aceptor</translation>
    </message>
    <message>
        <source>donor</source>
        <comment>donor</comment>
        <translation>donador</translation>
    </message>
    <message>
        <source>stop codon</source>
        <comment>stop</comment>
        <translation>codón de parada</translation>
    </message>
    <message>
        <source>frameshift</source>
        <comment>frameshift</comment>
        <translation>desfase del marco</translation>
    </message>
    <message>
        <source>early stop</source>
        <comment>early_stop</comment>
        <translation>parada prematura</translation>
    </message>
    <message>
        <source>both</source>
        <comment>both</comment>
        <translation>ambas</translation>
    </message>
    <message>
        <source>one</source>
        <comment>one</comment>
        <translation>una</translation>
    </message>
    <message>
        <source>neither</source>
        <comment>neither</comment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>no gene</source>
        <comment>no_gene</comment>
        <translation>sin gen</translation>
    </message>
    <message>
        <source>in frame</source>
        <comment>in_frame</comment>
        <translation>en marco</translation>
    </message>
    <message>
        <source>UTR</source>
        <comment>utr</comment>
        <translation>UTR</translation>
    </message>
    <message>
        <source>non-coding gene</source>
        <comment>non_coding</comment>
        <translation>gen no codificante</translation>
    </message>
    <message>
        <source>start codon removed</source>
        <comment>start_removed</comment>
        <translation>codón de inicio eliminado</translation>
    </message>
    <message>
        <source>fits no transcript</source>
        <comment>no_transcript</comment>
        <translation>no encaja en ningún transcrito</translation>
    </message>
    <message>
        <source>kind not supported</source>
        <comment>unsupported</comment>
        <translation>tipo no admitido</translation>
    </message>
    <message>
        <source>inclusion</source>
        <comment>inclusion</comment>
        <translation>inclusión</translation>
    </message>
    <message>
        <source>exclusion</source>
        <comment>exclusion</comment>
        <translation>exclusión</translation>
    </message>
    <message>
        <source>known</source>
        <comment>known</comment>
        <translation>conocido</translation>
    </message>
    <message>
        <source>novel</source>
        <comment>novel</comment>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>likely NMD</source>
        <comment>nmd</comment>
        <translation>NMD probable</translation>
    </message>
    <message>
        <source>flanking</source>
        <comment>flanking</comment>
        <translation>flanqueante</translation>
    </message>
    <message>
        <source>specific</source>
        <comment>specific</comment>
        <translation>específico</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>yes</comment>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <comment>no</comment>
        <translation>no</translation>
    </message>
    <message>
        <source>all transcripts</source>
        <comment>all_transcripts</comment>
        <translation>todos los transcritos</translation>
    </message>
    <message>
        <source>common</source>
        <comment>common</comment>
        <translation>comunes</translation>
    </message>
    <message>
        <source>common in the group</source>
        <comment>common_in_group</comment>
        <translation>comunes en el grupo</translation>
    </message>
    <message>
        <source>annotation</source>
        <comment>annotation</comment>
        <translation>anotación</translation>
    </message>
    <message>
        <source>genes with several transcripts</source>
        <comment>alternative_genes</comment>
        <translation>genes con varios transcritos</translation>
    </message>
    <message>
        <source>of those, with several right</source>
        <comment>alternative_genes_found</comment>
        <translation>de ellos, con varios correctos</translation>
    </message>
    <message>
        <source>cassette exons</source>
        <comment>cassettes</comment>
        <translation>exones casete</translation>
    </message>
    <message>
        <source>of those, found</source>
        <comment>cassettes_found</comment>
        <translation>de ellos, hallados</translation>
    </message>
    <message>
        <source>of those, found as cassettes</source>
        <comment>cassettes_found_as_such</comment>
        <translation>de ellos, hallados como casetes</translation>
    </message>
    <message>
        <source>cassette exons predicted</source>
        <comment>cassettes_predicted</comment>
        <translation>exones casete predichos</translation>
    </message>
    <message>
        <source>Accuracy by informant</source>
        <comment>accuracy</comment>
        <translation>Exactitud por informante</translation>
    </message>
    <message>
        <source>Information gain</source>
        <comment>information</comment>
        <translation>Ganancia de información</translation>
    </message>
    <message>
        <source>Accuracy by number of informants</source>
        <comment>subsets</comment>
        <translation>Exactitud por n.º de informantes</translation>
    </message>
    <message>
        <source>Transcripts by informant</source>
        <comment>transcript_counts</comment>
        <translation>Transcritos por informante</translation>
    </message>
    <message>
        <source>Aligned shares</source>
        <comment>aligned_shares</comment>
        <translation>Fracciones alineadas</translation>
    </message>
    <message>
        <source>Common transcripts</source>
        <comment>common_sets</comment>
        <translation>Transcritos comunes</translation>
    </message>
    <message>
        <source>Alternative splicing</source>
        <comment>alternatives</comment>
        <translation>Splicing alternativo</translation>
    </message>
    <message>
        <source>Informants to keep</source>
        <comment>recommendation</comment>
        <translation>Informantes recomendados</translation>
    </message>
    <message>
        <source>Candidates</source>
        <comment>candidates</comment>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Primers</source>
        <comment>primers</comment>
        <translation>Cebadores</translation>
    </message>
    <message>
        <source>Conservation</source>
        <comment>summary</comment>
        <translation>Conservación</translation>
    </message>
    <message>
        <source>Informant</source>
        <comment>informant</comment>
        <translation>Informante</translation>
    </message>
    <message>
        <source>Informants</source>
        <comment>informants</comment>
        <translation>Informantes</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>set</comment>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>measure</comment>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>count</comment>
        <translation>Número</translation>
    </message>
    <message>
        <source>Exon sensitivity</source>
        <comment>exon_sensitivity</comment>
        <translation>Sensibilidad (exones)</translation>
    </message>
    <message>
        <source>Exon specificity</source>
        <comment>exon_specificity</comment>
        <translation>Especificidad (exones)</translation>
    </message>
    <message>
        <source>Transcript sensitivity</source>
        <comment>transcript_sensitivity</comment>
        <translation>Sensibilidad (transcritos)</translation>
    </message>
    <message>
        <source>Transcript specificity</source>
        <comment>transcript_specificity</comment>
        <translation>Especificidad (transcritos)</translation>
    </message>
    <message>
        <source>Gene sensitivity</source>
        <comment>gene_sensitivity</comment>
        <translation>Sensibilidad (genes)</translation>
    </message>
    <message>
        <source>Gene specificity</source>
        <comment>gene_specificity</comment>
        <translation>Especificidad (genes)</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <comment>transcripts</comment>
        <translation>Transcritos</translation>
    </message>
    <message>
        <source>Transcripts per gene</source>
        <comment>transcripts_per_gene</comment>
        <translation>Transcritos por gen</translation>
    </message>
    <message>
        <source>Exons per transcript</source>
        <comment>exons_per_transcript</comment>
        <translation>Exones por transcrito</translation>
    </message>
    <message>
        <source>All DNA (%)</source>
        <comment>all_dna</comment>
        <translation>Todo el ADN (%)</translation>
    </message>
    <message>
        <source>Coding DNA (%)</source>
        <comment>coding_dna</comment>
        <translation>ADN codificante (%)</translation>
    </message>
    <message>
        <source>Coding DNA (bits)</source>
        <comment>coding_bits</comment>
        <translation>ADN codificante (bits)</translation>
    </message>
    <message>
        <source>Starts and stops (bits)</source>
        <comment>ends_bits</comment>
        <translation>Inicios y paradas (bits)</translation>
    </message>
    <message>
        <source>Mean F1, with those above</source>
        <comment>mean_f1</comment>
        <translation>F1 medio, con los anteriores</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>keep</comment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Rank</source>
        <comment>rank</comment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Id</source>
        <comment>id</comment>
        <translation>Id</translation>
    </message>
    <message>
        <source>Gene</source>
        <comment>gene</comment>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>kind</comment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Locus</source>
        <comment>locus</comment>
        <translation>Locus</translation>
    </message>
    <message>
        <source>Strand</source>
        <comment>strand</comment>
        <translation>Hebra</translation>
    </message>
    <message>
        <source>Status</source>
        <comment>status</comment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>score</comment>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Probability</source>
        <comment>probability</comment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Intact in</source>
        <comment>intact_in</comment>
        <translation>Intacto en</translation>
    </message>
    <message>
        <source>Broken in</source>
        <comment>broken_in</comment>
        <translation>Alterado en</translation>
    </message>
    <message>
        <source>Unaligned in</source>
        <comment>unaligned_in</comment>
        <translation>Sin alinear en</translation>
    </message>
    <message>
        <source>Database matches</source>
        <comment>database_matches</comment>
        <translation>En la base de datos</translation>
    </message>
    <message>
        <source>Reads</source>
        <comment>reads</comment>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Protein change</source>
        <comment>protein_change</comment>
        <translation>Cambio en la proteína</translation>
    </message>
    <message>
        <source>Effect</source>
        <comment>effect</comment>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Transcript A</source>
        <comment>transcript_a</comment>
        <translation>Transcrito A</translation>
    </message>
    <message>
        <source>Transcript B</source>
        <comment>transcript_b</comment>
        <translation>Transcrito B</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>name</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Sequence</source>
        <comment>sequence</comment>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Event</source>
        <comment>event</comment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>pair</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Amplifies</source>
        <comment>amplifies</comment>
        <translation>Amplifica</translation>
    </message>
    <message>
        <source>Tm (°C)</source>
        <comment>melting_point</comment>
        <translation>Tm (°C)</translation>
    </message>
    <message>
        <source>Product of A</source>
        <comment>product_a</comment>
        <translation>Producto de A</translation>
    </message>
    <message>
        <source>Product of B</source>
        <comment>product_b</comment>
        <translation>Producto de B</translation>
    </message>
    <message>
        <source>Other products</source>
        <comment>other_products</comment>
        <translation>Otros productos</translation>
    </message>
    <message>
        <source>Genomic product</source>
        <comment>genomic_product</comment>
        <translation>Producto genómico</translation>
    </message>
    <message>
        <source>Reason</source>
        <comment>reason</comment>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Species</source>
        <comment>species</comment>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Isoforms</source>
        <comment>isoforms</comment>
        <translation>Isoformas</translation>
    </message>
    <message>
        <source>DNA</source>
        <comment>dna</comment>
        <translation>ADN</translation>
    </message>
    <message>
        <source>Broken by</source>
        <comment>broken_by</comment>
        <translation>Alterado por</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <comment>coordinates</comment>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Orthologue</source>
        <comment>orthologue</comment>
        <translation>Ortólogo</translation>
    </message>
    <message>
        <source>Form found</source>
        <comment>form_found</comment>
        <translation>Forma hallada</translation>
    </message>
    <message>
        <source>Transcript</source>
        <comment>transcript</comment>
        <translation>Transcrito</translation>
    </message>
</context>
<context>
    <name>CurationWording</name>
    <message>
        <source>Paired by hand</source>
        <translation>Emparejado a mano</translation>
    </message>
    <message>
        <source>%1 on %2, strand %3
Informants: %4
Exons: %5

%6</source>
        <translation>%1 en %2, hebra %3
Informantes: %4
Exones: %5

%6</translation>
    </message>
    <message>
        <source>≠ disputed</source>
        <translation>≠ en disputa</translation>
    </message>
    <message>
        <source>bench candidate</source>
        <translation>candidato a ensayo</translation>
    </message>
    <message>
        <source>conservation</source>
        <translation>conservación</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>transcrito</translation>
    </message>
    <message>
        <source>place</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>function</source>
        <translation>función</translation>
    </message>
    <message>
        <source>tissue</source>
        <translation>tejido</translation>
    </message>
    <message>
        <source>disease</source>
        <translation>enfermedad</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>dominio</translation>
    </message>
    <message>
        <source>site</source>
        <translation>sitio</translation>
    </message>
    <message>
        <source>citation</source>
        <translation>cita</translation>
    </message>
    <message>
        <source>experimental</source>
        <translation>experimental</translation>
    </message>
    <message>
        <source>not experimental</source>
        <translation>no experimental</translation>
    </message>
    <message>
        <source>not an orthologue</source>
        <translation>no es ortólogo</translation>
    </message>
    <message>
        <source>residues differ</source>
        <translation>residuos distintos</translation>
    </message>
    <message>
        <source>inferred from the query</source>
        <translation>inferido de la consulta</translation>
    </message>
    <message>
        <source>the gene</source>
        <translation>el gen</translation>
    </message>
</context>
<context>
    <name>EvaluationPlots</name>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>umbral %1</translation>
    </message>
    <message>
        <source>Mean output of the networks</source>
        <translation>Salida media de las redes</translation>
    </message>
    <message>
        <source>Share that is right</source>
        <translation>Fracción de aciertos</translation>
    </message>
    <message>
        <source>Open circles have under %1 cases.</source>
        <translation>Los círculos vacíos tienen menos de %1 casos.</translation>
    </message>
</context>
<context>
    <name>EventFigures</name>
    <message>
        <source>%1: %2 from A to B, %3 from C to D%4</source>
        <translation>%1: %2 de A a B, %3 de C a D%4</translation>
    </message>
    <message>
        <source>Outcome of the search: %1</source>
        <translation>Resultado de la búsqueda: %1</translation>
    </message>
    <message>
        <source>The changes of %1 (%2) in its orthologues</source>
        <translation>Los cambios de %1 (%2) en sus ortólogos</translation>
    </message>
</context>
<context>
    <name>GenomeDetails</name>
    <message>
        <source>Exon %1, probability %2</source>
        <translation>Exón %1, probabilidad %2</translation>
    </message>
    <message>
        <source>Start codon</source>
        <translation>Codón de inicio</translation>
    </message>
    <message>
        <source>Acceptor</source>
        <translation>Aceptor</translation>
    </message>
    <message>
        <source>Stop codon</source>
        <translation>Codón de parada</translation>
    </message>
    <message>
        <source>Donor</source>
        <translation>Donador</translation>
    </message>
    <message>
        <source>Coding DNA</source>
        <translation>ADN codificante</translation>
    </message>
    <message>
        <source>Length and context</source>
        <translation>Longitud y contexto</translation>
    </message>
    <message>
        <source>Informants and masking</source>
        <translation>Informantes y enmascarado</translation>
    </message>
    <message>
        <source>Sum, in log-odds</source>
        <translation>Suma, en log-odds</translation>
    </message>
    <message>
        <source>What each informant says alone:</source>
        <translation>Lo que aporta cada informante por separado:</translation>
    </message>
    <message>
        <source>Reads of the intron on the left</source>
        <translation>Lecturas del intrón izquierdo</translation>
    </message>
    <message>
        <source>Reads of the intron on the right</source>
        <translation>Lecturas del intrón derecho</translation>
    </message>
</context>
<context>
    <name>GenomeFigure</name>
    <message>
        <source>Boxes are exons, tall where coding.</source>
        <translation>Las cajas son exones, altas donde codifican.</translation>
    </message>
    <message>
        <source>predicted with %1</source>
        <translation>predicho con %1</translation>
    </message>
    <message>
        <source>· the informant has the same base</source>
        <translation>· el informante tiene la misma base</translation>
    </message>
    <message>
        <source>pale: share aligned</source>
        <translation>claro: fracción alineada</translation>
    </message>
    <message>
        <source>dark: share identical</source>
        <translation>oscuro: fracción idéntica</translation>
    </message>
    <message>
        <source>✓ exactly as in the reference</source>
        <translation>✓ igual que en la referencia</translation>
    </message>
    <message>
        <source>shrunk</source>
        <translation>comprimido</translation>
    </message>
</context>
<context>
    <name>GenomeScene</name>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>RNA-seq</source>
        <translation>RNA-seq</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>lecturas</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Splice graph</source>
        <translation>Grafo de splicing</translation>
    </message>
    <message>
        <source>informants</source>
        <translation>informantes</translation>
    </message>
    <message>
        <source>%1 aligned</source>
        <translation>%1 alineado</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Spliceglass Manual</source>
        <translation>Manual de Spliceglass (en inglés)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>About Spliceglass</source>
        <translation>Acerca de Spliceglass</translation>
    </message>
    <message>
        <source>Explores alternative splicing across species, after Talavera, Hospital, Orozco and de la Cruz (2007) and Flicek and Brent (2006).

The example&apos;s proteins are from Swiss-Prot, by the UniProt Consortium. Its DNA is from the UCSC Genome Browser&apos;s assemblies and its annotation from NCBI RefSeq, as selected by the authors of AUGUSTUS.

The Spanish and Chinese texts are model-translated.</source>
        <translation>Explora el splicing alternativo entre especies, siguiendo a Talavera, Hospital, Orozco y de la Cruz (2007) y a Flicek y Brent (2006).

Las proteínas del ejemplo son de Swiss-Prot, del Consorcio UniProt. Su ADN procede de los ensamblajes del UCSC Genome Browser y su anotación de NCBI RefSeq, según la selección de los autores de AUGUSTUS.

Los textos en español y en chino han sido traducidos por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;About Spliceglass</source>
        <translation>&amp;Acerca de Spliceglass</translation>
    </message>
</context>
<context>
    <name>InformantCharts</name>
    <message>
        <source>exons</source>
        <translation>exones</translation>
    </message>
    <message>
        <source>transcripts</source>
        <translation>transcritos</translation>
    </message>
    <message>
        <source>genes</source>
        <translation>genes</translation>
    </message>
    <message>
        <source>Specificity (%)</source>
        <translation>Especificidad (%)</translation>
    </message>
    <message>
        <source>Sensitivity (%)</source>
        <translation>Sensibilidad (%)</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>Informantes</translation>
    </message>
    <message>
        <source>Mean over subsets (%)</source>
        <translation>Media de los subconjuntos (%)</translation>
    </message>
    <message>
        <source>sensitivity, %1</source>
        <translation>sensibilidad, %1</translation>
    </message>
    <message>
        <source>specificity, %1</source>
        <translation>especificidad, %1</translation>
    </message>
</context>
<context>
    <name>JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Spliceglass project (*.spliceglass)</source>
        <translation>Proyecto de Spliceglass (*.spliceglass)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>Abrir &amp;proyecto…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>Proyectos &amp;recientes</translation>
    </message>
    <message>
        <source>&amp;Save Project As…</source>
        <translation>&amp;Guardar proyecto como…</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>Guardar proyecto como</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Guardar una &amp;copia…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>&amp;Merge a Project…</source>
        <translation>Co&amp;mbinar un proyecto…</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Project</source>
        <translation>Combinar el proyecto de un colega</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Input…</source>
        <translation>&amp;Localizar entrada perdida…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>Su &amp;nombre…</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>It goes with your verdicts and notes.</source>
        <translation>Acompaña a sus veredictos y notas.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>All &amp;Listed Events</source>
        <translation>Todos los eventos de la &amp;lista</translation>
    </message>
    <message>
        <source>The Shown &amp;Gene</source>
        <translation>El &amp;gen mostrado</translation>
    </message>
    <message>
        <source>A &amp;Pair by Hand…</source>
        <translation>Un &amp;par a mano…</translation>
    </message>
    <message>
        <source>The Predicted &amp;Transcripts</source>
        <translation>Los &amp;transcritos predichos</translation>
    </message>
    <message>
        <source>A &amp;Bookmark of the Genome View</source>
        <translation>Un &amp;marcador de la vista del genoma</translation>
    </message>
    <message>
        <source>Table (*.tsv)</source>
        <translation>Tabla (*.tsv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>GTF (*.gtf)</source>
        <translation>GTF (*.gtf)</translation>
    </message>
    <message>
        <source>GFF3 (*.gff3)</source>
        <translation>GFF3 (*.gff3)</translation>
    </message>
    <message>
        <source>BED12 (*.bed)</source>
        <translation>BED12 (*.bed)</translation>
    </message>
    <message>
        <source>Proteins (*.faa)</source>
        <translation>Proteínas (*.faa)</translation>
    </message>
    <message>
        <source>&amp;Candidates</source>
        <translation>&amp;Candidatos</translation>
    </message>
    <message>
        <source>&amp;Aligned Isoforms</source>
        <translation>Isoformas &amp;alineadas</translation>
    </message>
    <message>
        <source>Clustal (*.aln)</source>
        <translation>Clustal (*.aln)</translation>
    </message>
    <message>
        <source>Aligned FASTA (*.fa)</source>
        <translation>FASTA alineado (*.fa)</translation>
    </message>
    <message>
        <source>Change &amp;Matrix</source>
        <translation>&amp;Matriz de cambios</translation>
    </message>
    <message>
        <source>&amp;Isoform Map</source>
        <translation>Mapa de &amp;isoformas</translation>
    </message>
    <message>
        <source>&amp;Transcripts</source>
        <translation>T&amp;ranscritos</translation>
    </message>
    <message>
        <source>Coding sequences (*.fna)</source>
        <translation>Secuencias codificantes (*.fna)</translation>
    </message>
    <message>
        <source>&amp;Genome Alignments</source>
        <translation>Alineamientos &amp;genómicos</translation>
    </message>
    <message>
        <source>MAF (*.maf)</source>
        <translation>MAF (*.maf)</translation>
    </message>
    <message>
        <source>Conservation (*.bedgraph)</source>
        <translation>Conservación (*.bedgraph)</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>&amp;Veredictos</translation>
    </message>
    <message>
        <source>&amp;Pairs for Training</source>
        <translation>&amp;Pares para entrenamiento</translation>
    </message>
    <message>
        <source>Copied A&amp;nnotation</source>
        <translation>A&amp;notación copiada</translation>
    </message>
    <message>
        <source>UniProt lines (*.txt)</source>
        <translation>Líneas de UniProt (*.txt)</translation>
    </message>
    <message>
        <source>Accepte&amp;d Transcripts</source>
        <translation>Transcritos acepta&amp;dos</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>In&amp;forme</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>El idioma cambiará en el próximo inicio.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1 (no hay ninguna fuente instalada)</translation>
    </message>
</context>
<context>
    <name>ProjectReport</name>
    <message>
        <source>The sequences have changed since this was judged.</source>
        <translation>Las secuencias han cambiado desde que se emitió el veredicto.</translation>
    </message>
    <message>
        <source>Copied to %1: %2</source>
        <translation>Copiado a %1: %2</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The tag of the language of this translation, for web browsers.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>%1 accepted, %2 rejected and %3 unsure. Written by Spliceglass %4.</source>
        <translation>Aceptados: %1. Rechazados: %2. Dudosos: %3. Generado por Spliceglass %4.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Homologue</source>
        <translation>Homólogo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
</context>
<context>
    <name>RecentProjects</name>
    <message>
        <source>Unnamed, %1</source>
        <translation>Sin nombre, %1</translation>
    </message>
</context>
<context>
    <name>ShownHit</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>✓ Accepted</source>
        <translation>✓ Aceptado</translation>
    </message>
    <message>
        <source>✓ Accepted, but less identical than the pairs that the model was validated on.</source>
        <translation>✓ Aceptado, pero con menos identidad que los pares con los que se validó el modelo.</translation>
    </message>
    <message>
        <source>◐ Partial match. %1</source>
        <translation>◐ Coincidencia parcial. %1</translation>
    </message>
    <message>
        <source>✗ Rejected. %1</source>
        <translation>✗ Rechazado. %1</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>sin cambio</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TrackPainter</name>
    <message>
        <source>%1 Mb</source>
        <translation>%1 Mb</translation>
    </message>
    <message>
        <source>%1 kb</source>
        <translation>%1 kb</translation>
    </message>
    <message>
        <source>%1 not shown</source>
        <translation>%1 sin mostrar</translation>
    </message>
    <message>
        <source>zoom in</source>
        <translation>amplíe la vista</translation>
    </message>
    <message>
        <source>genes, %1</source>
        <translation>genes, %1</translation>
    </message>
</context>
<context>
    <name>TranscriptPainter</name>
    <message>
        <source>frame 1</source>
        <translation>marco 1</translation>
    </message>
    <message>
        <source>frame 2</source>
        <translation>marco 2</translation>
    </message>
    <message>
        <source>frame 3</source>
        <translation>marco 3</translation>
    </message>
    <message>
        <source>no informant predicts the exon</source>
        <translation>ningún informante predice el exón</translation>
    </message>
    <message>
        <source>all do</source>
        <translation>todos lo predicen</translation>
    </message>
    <message>
        <source>✓ exact</source>
        <translation>✓ exacto</translation>
    </message>
    <message>
        <source>≈ partial</source>
        <translation>≈ parcial</translation>
    </message>
    <message>
        <source>✗ missed, or not in the reference</source>
        <translation>✗ no predicho, o ausente de la referencia</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::AlignmentView</name>
    <message>
        <source>Alignment of the isoforms</source>
        <translation>Alineamiento de las isoformas</translation>
    </message>
    <message>
        <source>Choose an event to see its isoforms aligned.</source>
        <translation>Elija un evento para ver sus isoformas alineadas.</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::GenomeDetails</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>Transcritos</translation>
    </message>
    <message>
        <source>Genes of one exon</source>
        <translation>Genes de un solo exón</translation>
    </message>
    <message>
        <source>Possible repeats or retrocopies</source>
        <translation>Posibles repeticiones o retrocopias</translation>
    </message>
    <message>
        <source>Masked DNA</source>
        <translation>ADN enmascarado</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>Informantes</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Alineado</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Diverg.</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>Frente a la referencia</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>Exons</source>
        <translation>Exones</translation>
    </message>
    <message>
        <source>Reading the view</source>
        <translation>Cómo leer la vista</translation>
    </message>
    <message>
        <source>The squares before a predicted transcript are the informants whose own pass predicts it. ✓ marks an exact match with the reference, and ! a possible repeat or retrocopy. Below an informant&apos;s transcripts, pale bars are aligned bases and dark bars matching ones.</source>
        <translation>Los cuadrados delante de un transcrito predicho son los informantes cuya propia pasada lo predice. ✓ marca una coincidencia exacta con la referencia, y ! una posible repetición o retrocopia. Bajo los transcritos de un informante, las barras claras son bases alineadas y las oscuras, bases idénticas.</translation>
    </message>
    <message>
        <source>SE marks a skipped exon, A5 and A3 an alternative donor and acceptor, RI a retained intron and MX mutually exclusive exons.</source>
        <translation>SE marca un exón omitido; A5 y A3, un donador y un aceptor alternativos; RI, un intrón retenido, y MX, exones mutuamente excluyentes.</translation>
    </message>
    <message>
        <source>Drag to pan. Use the wheel, or drag along the ruler, to zoom. Click an exon for its score. Drag a track&apos;s name to move it, and double-click the name to fold it.</source>
        <translation>Arrastre para desplazarse. Use la rueda, o arrastre sobre la regla, para ampliar. Haga clic en un exón para ver su puntuación. Arrastre el nombre de una pista para moverla, y haga doble clic en él para plegarla.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Hebra</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>se desconoce</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>exact match</source>
        <translation>coincidencia exacta</translation>
    </message>
    <message>
        <source>no exact match</source>
        <translation>sin coincidencia exacta</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Parcial</translation>
    </message>
    <message>
        <source>no stop codon</source>
        <translation>sin codón de parada</translation>
    </message>
    <message>
        <source>no start codon</source>
        <translation>sin codón de inicio</translation>
    </message>
    <message>
        <source>! Most of it is masked as a repeat.</source>
        <translation>! La mayor parte está enmascarada como repetición.</translation>
    </message>
    <message>
        <source>! It lacks introns that its match in an informant has, and may be a retrocopy.</source>
        <translation>! Le faltan intrones que tiene su equivalente en un informante, y podría ser una retrocopia.</translation>
    </message>
    <message>
        <source>%1 bp</source>
        <translation>%1 pb</translation>
    </message>
    <message>
        <source>Protein, %1 residues</source>
        <translation>Proteína, %1 residuos</translation>
    </message>
    <message>
        <source>Nothing aligns at %1.</source>
        <translation>No hay nada alineado en %1.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Informant</source>
        <translation>Informante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::OverviewStrip</name>
    <message>
        <source>Overview of the sequence</source>
        <translation>Vista general de la secuencia</translation>
    </message>
    <message>
        <source>The whole sequence. Click to go there.</source>
        <translation>La secuencia completa. Haga clic para ir a un punto.</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::TrackView</name>
    <message>
        <source>Genome tracks</source>
        <translation>Pistas del genoma</translation>
    </message>
    <message>
        <source>Choose Predict Genes, or drop DNA files here: a target and its informants.</source>
        <translation>Elija Predecir genes, o suelte aquí archivos de ADN: una diana y sus informantes.</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::VotePlot</name>
    <message>
        <source>Outputs of the networks</source>
        <translation>Salidas de las redes</translation>
    </message>
    <message>
        <source>Network output</source>
        <translation>Salida de la red</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>media %1</translation>
    </message>
    <message>
        <source>%1 of %2 networks in favour (%3)</source>
        <translation>%1 de %2 redes a favor (%3)</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::CandidatePanel</name>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Inputs of the networks</source>
        <translation>Entradas de las redes</translation>
    </message>
    <message>
        <source>Choose an event to search for its homologues.</source>
        <translation>Elija un evento para buscar sus homólogos.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>C, for A</source>
        <translation>C, para A</translation>
    </message>
    <message>
        <source>D, for B</source>
        <translation>D, para B</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>The mean share of identical residues, of A with C and of B with D</source>
        <translation>La fracción media de residuos idénticos, de A con C y de B con D</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
    <message>
        <source>How many of the 100 networks are in favour</source>
        <translation>Cuántas de las 100 redes están a favor</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>The networks&apos; mean output. Under Refined it is the probability that the events are homologous.</source>
        <translation>La salida media de las redes. Con el método Refinado, es la probabilidad de que los eventos sean homólogos.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>No other gene with two or more isoforms is similar to both isoforms.</source>
        <translation>Ningún otro gen con dos o más isoformas se parece a ambas isoformas.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::ConservationPanel</name>
    <message>
        <source>Conservation of each event</source>
        <translation>Conservación de cada evento</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>✓ Conserved</source>
        <translation>✓ Conservado</translation>
    </message>
    <message>
        <source>✗ Not</source>
        <translation>✗ No</translation>
    </message>
    <message>
        <source>? Unsure</source>
        <translation>? Dudoso</translation>
    </message>
    <message>
        <source>Drop a list of spliced exons here: a table of rMATS or vast-tools, SUPPA&apos;s event ids, or BED.</source>
        <translation>Suelte aquí una lista de exones alternativos: una tabla de rMATS o vast-tools, identificadores de eventos de SUPPA o un BED.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>La comparación no terminó.</translation>
    </message>
    <message>
        <source>Click a cell for its evidence.</source>
        <translation>Haga clic en una celda para ver su evidencia.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::CuratePage</name>
    <message>
        <source>&amp;Notes</source>
        <translation>N&amp;otas</translation>
    </message>
    <message>
        <source>Known of the H&amp;omologue</source>
        <translation>&amp;Datos del homólogo</translation>
    </message>
    <message>
        <source>A&amp;dd to Queue</source>
        <translation>&amp;Añadir a la cola</translation>
    </message>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (tecla %2)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>Ac&amp;eptar</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>&amp;Rechazar</translation>
    </message>
    <message>
        <source>&amp;Unsure</source>
        <translation>D&amp;udoso</translation>
    </message>
    <message>
        <source>&amp;Clear Verdict</source>
        <translation>&amp;Borrar veredicto</translation>
    </message>
    <message>
        <source>&amp;Bookmark</source>
        <translation>&amp;Marcador</translation>
    </message>
    <message>
        <source>Write &amp;Note</source>
        <translation>Escribir &amp;nota</translation>
    </message>
    <message>
        <source>See What Is &amp;Known</source>
        <translation>&amp;Ver los datos conocidos</translation>
    </message>
    <message>
        <source>Add &amp;Tags…</source>
        <translation>Añadir e&amp;tiquetas…</translation>
    </message>
    <message>
        <source>Correct B&amp;oundaries…</source>
        <translation>Corregir &amp;límites…</translation>
    </message>
    <message>
        <source>%1

Press Return to see it on the genome.</source>
        <translation>%1

Pulse Intro para verlo en el genoma.</translation>
    </message>
    <message>
        <source>Add Tags</source>
        <translation>Añadir etiquetas</translation>
    </message>
    <message>
        <source>They are added to every selected item.</source>
        <translation>Se añaden a todos los elementos seleccionados.</translation>
    </message>
    <message>
        <source>&amp;Tags, with commas</source>
        <translation>&amp;Etiquetas, entre comas</translation>
    </message>
    <message>
        <source>Correct Boundaries</source>
        <translation>Corregir límites</translation>
    </message>
    <message>
        <source>Each change is residues of the first isoform, then &gt; and those of the second. An empty line brings back the search&apos;s own.</source>
        <translation>Cada cambio son residuos de la primera isoforma, seguidos de &gt; y de los de la segunda. Una línea vacía restablece los de la búsqueda.</translation>
    </message>
    <message>
        <source>From &amp;A to B</source>
        <translation>De A a &amp;B</translation>
    </message>
    <message>
        <source>From &amp;C to D</source>
        <translation>De C a &amp;D</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::DiscoveryPanel</name>
    <message>
        <source>Novel only</source>
        <translation>Solo nuevos</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Primers</source>
        <translation>Cebadores</translation>
    </message>
    <message>
        <source>Design Primers</source>
        <translation>Diseñar cebadores</translation>
    </message>
    <message>
        <source>For the selected candidates</source>
        <translation>Para los candidatos seleccionados</translation>
    </message>
    <message>
        <source>Order Sheet…</source>
        <translation>Hoja de pedido…</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ Confirmado</translation>
    </message>
    <message>
        <source>✗ Not Found</source>
        <translation>✗ No hallado</translation>
    </message>
    <message>
        <source>? Unclear</source>
        <translation>? Incierto</translation>
    </message>
    <message>
        <source>Predict genes, and their splicing events are ranked here.</source>
        <translation>Prediga genes, y sus eventos de splicing se clasificarán aquí.</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Clasificando…</translation>
    </message>
    <message>
        <source>The ranking did not finish.</source>
        <translation>La clasificación no terminó.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>There is no candidate.</source>
        <translation>No hay ningún candidato.</translation>
    </message>
    <message>
        <source>Select one or more candidates above first.</source>
        <translation>Seleccione antes uno o más candidatos arriba.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::DownloadDialog</name>
    <message>
        <source>Download from UniProt</source>
        <translation>Descargar de UniProt</translation>
    </message>
    <message>
        <source>Accessions, gene names or taxa, separated by commas. They are sent to UniProt. Write a taxon of one word as taxon:Mammalia.</source>
        <translation>Números de acceso, nombres de genes o taxones, separados por comas. Se envían a UniProt. Escriba un taxón de una sola palabra como taxon:Mammalia.</translation>
    </message>
    <message>
        <source>P14618, PKM, Danio rerio, 10090</source>
        <translation>P14618, PKM, Danio rerio, 10090</translation>
    </message>
    <message>
        <source>&amp;Add to the open database</source>
        <translation>&amp;Añadir a la base de datos abierta</translation>
    </message>
    <message>
        <source>Download again what is in the &amp;cache</source>
        <translation>&amp;Volver a descargar lo que está en la caché</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventList</name>
    <message>
        <source>Filter by gene, species, protein, id or kind</source>
        <translation>Filtrar por gen, especie, proteína, id o tipo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Open an isoform database, or drop one here: FASTA, a UniProt flat file or UniProt XML.</source>
        <translation>Abra una base de datos de isoformas, o suelte una aquí: FASTA, texto plano de UniProt o XML de UniProt.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>No gene of this database has two isoforms.</source>
        <translation>Ningún gen de esta base de datos tiene dos isoformas.</translation>
    </message>
    <message>
        <source>No event fits the filter.</source>
        <translation>Ningún evento cumple el filtro.</translation>
    </message>
    <message>
        <source>%1 of %2 changes, in %3 isoforms</source>
        <translation>Cambios: %1 de %2. Isoformas: %3</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventPane</name>
    <message>
        <source>Homologous events</source>
        <translation>Eventos homólogos</translation>
    </message>
    <message>
        <source>Close the alignment</source>
        <translation>Cerrar el alineamiento</translation>
    </message>
    <message>
        <source>The open database has no homologous event.</source>
        <translation>La base de datos abierta no tiene ningún evento homólogo.</translation>
    </message>
    <message>
        <source>Open isoforms on the Events page to search them.</source>
        <translation>Abra isoformas en la página Eventos para buscar en ellas.</translation>
    </message>
    <message>
        <source>both forms are known</source>
        <translation>se conocen ambas formas</translation>
    </message>
    <message>
        <source>one form is known</source>
        <translation>se conoce una forma</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineamiento</translation>
    </message>
    <message>
        <source>Isoform diagrams</source>
        <translation>Diagramas de las isoformas</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventsPage</name>
    <message>
        <source>Sea&amp;rch</source>
        <translation>Bu&amp;scar</translation>
    </message>
    <message>
        <source>&amp;This Event</source>
        <translation>Este event&amp;o</translation>
    </message>
    <message>
        <source>Wh&amp;ole Gene</source>
        <translation>Gen com&amp;pleto</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>Refinado</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>O&amp;wn Sequences…</source>
        <translation>Secuencias prop&amp;ias…</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Método</translation>
    </message>
    <message>
        <source>Choose an event to search for its homologues.</source>
        <translation>Elija un evento para buscar sus homólogos.</translation>
    </message>
    <message>
        <source>Changes by species</source>
        <translation>Cambios por especie</translation>
    </message>
    <message>
        <source>%1, %2 aa</source>
        <translation>%1, %2 aa</translation>
    </message>
    <message>
        <source>Choose two different isoforms as A and B.</source>
        <translation>Elija dos isoformas distintas como A y B.</translation>
    </message>
    <message>
        <source>Open an isoform database to search in first.</source>
        <translation>Abra antes una base de datos de isoformas en la que buscar.</translation>
    </message>
    <message>
        <source>Your own sequences</source>
        <translation>Sus propias secuencias</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>The search did not finish. Press Search to run it again.</source>
        <translation>La búsqueda no terminó. Pulse Buscar para repetirla.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::FigureDialog</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Fol&amp;d what lies far from a change</source>
        <translation>&amp;Plegar lo que queda lejos de un cambio</translation>
    </message>
    <message>
        <source>Colour &amp;residues</source>
        <translation>Colorear &amp;residuos</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>Guardar figura</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Another width</source>
        <translation>Otro ancho</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>One and a half</source>
        <translation>Columna y media</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Dos columnas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>&amp;Journal width</source>
        <translation>Ancho de r&amp;evista</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Font size</source>
        <translation>&amp;Tamaño de letra</translation>
    </message>
    <message>
        <source>P&amp;NG resolution</source>
        <translation>Resolución P&amp;NG</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1; the preview shows only the top.</source>
        <translation>%1; la vista previa solo muestra la parte superior.</translation>
    </message>
    <message>
        <source>Copied, as an image and as SVG.</source>
        <translation>Copiada como imagen y como SVG.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenePanel</name>
    <message>
        <source>The gene&apos;s changes in the orthologues of each species. Double-click a change to see its candidates.</source>
        <translation>Los cambios del gen en los ortólogos de cada especie. Haga doble clic en un cambio para ver sus candidatos.</translation>
    </message>
    <message>
        <source>The best one-to-one map of its isoforms onto each homologous gene.</source>
        <translation>La mejor correspondencia uno a uno de sus isoformas con cada gen homólogo.</translation>
    </message>
    <message>
        <source>Choose an event of the database to compare its whole gene.</source>
        <translation>Elija un evento de la base de datos para comparar su gen completo.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The database has no homologue of this gene.</source>
        <translation>La base de datos no tiene ningún homólogo de este gen.</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>La comparación no terminó.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Isoforms</source>
        <translation>Isoformas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Isoform</source>
        <translation>Isoforma</translation>
    </message>
    <message>
        <source>Counterpart</source>
        <translation>Equivalente</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Residues in gaps</source>
        <translation>Residuos en huecos</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomeNavigator</name>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>A place, a gene or a transcript</source>
        <translation>Una posición, un gen o un transcrito</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>Adela&amp;nte</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>&amp;Whole Sequence</source>
        <translation>&amp;Secuencia completa</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Previous Gene</source>
        <translation>Gen anterior</translation>
    </message>
    <message>
        <source>Next &amp;Gene</source>
        <translation>&amp;Gen siguiente</translation>
    </message>
    <message>
        <source>Gene ›</source>
        <translation>Gen ›</translation>
    </message>
    <message>
        <source>Previous Exon</source>
        <translation>Exón anterior</translation>
    </message>
    <message>
        <source>Next &amp;Exon</source>
        <translation>&amp;Exón siguiente</translation>
    </message>
    <message>
        <source>Exon ›</source>
        <translation>Exón ›</translation>
    </message>
    <message>
        <source>Previous Disagreement</source>
        <translation>Discrepancia anterior</translation>
    </message>
    <message>
        <source>Next &amp;Disagreement</source>
        <translation>&amp;Discrepancia siguiente</translation>
    </message>
    <message>
        <source>Disagreement ›</source>
        <translation>Discrepancia ›</translation>
    </message>
    <message>
        <source>&amp;Shrink Introns</source>
        <translation>A&amp;cortar intrones</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>In&amp;vertir</translation>
    </message>
    <message>
        <source>Colour exons by</source>
        <translation>Colorear los exones por</translation>
    </message>
    <message>
        <source>Track colours</source>
        <translation>Color de la pista</translation>
    </message>
    <message>
        <source>Reading frame</source>
        <translation>Marco de lectura</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Against reference</source>
        <translation>Según referencia</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>No sequence, gene or transcript is named “%1”.</source>
        <translation>No hay ninguna secuencia, gen ni transcrito con el nombre «%1».</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomePage</name>
    <message>
        <source>Add Informants</source>
        <translation>Añadir informantes</translation>
    </message>
    <message>
        <source>&amp;Predict Genes…</source>
        <translation>&amp;Predecir genes…</translation>
    </message>
    <message>
        <source>Choose a target and its informants</source>
        <translation>Elija una diana y sus informantes</translation>
    </message>
    <message>
        <source>Predict He&amp;re</source>
        <translation>Predecir a&amp;quí</translation>
    </message>
    <message>
        <source>Predict only the visible region, with its flanks read for context</source>
        <translation>Predice solo la región visible, leyendo sus flancos como contexto</translation>
    </message>
    <message>
        <source>&amp;Transcripts</source>
        <translation>T&amp;ranscritos</translation>
    </message>
    <message>
        <source>Infor&amp;mants</source>
        <translation>&amp;Informantes</translation>
    </message>
    <message>
        <source>&amp;Discovery</source>
        <translation>&amp;Descubrimiento</translation>
    </message>
    <message>
        <source>Co&amp;nservation</source>
        <translation>C&amp;onservación</translation>
    </message>
    <message>
        <source>Add Annotation, bigWig, bedGraph or Junctions</source>
        <translation>Añadir anotación, bigWig, bedGraph o uniones</translation>
    </message>
    <message>
        <source>Save the Model As</source>
        <translation>Guardar el modelo como</translation>
    </message>
    <message>
        <source>Model (*.json)</source>
        <translation>Modelo (*.json)</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomePanel</name>
    <message>
        <source>Records a verdict in the project. The Curate page takes notes on it.</source>
        <translation>Registra un veredicto en el proyecto. En la página Curación se le pueden añadir notas.</translation>
    </message>
    <message>
        <source>Table (*.tsv)</source>
        <translation>Tabla (*.tsv)</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::HitView</name>
    <message>
        <source>Links between the changes</source>
        <translation>Vínculos entre los cambios</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>A place where either event has a change, and whether the two changes are the same</source>
        <translation>Un lugar donde alguno de los dos eventos tiene un cambio, y si ambos cambios son iguales</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>De A a B</translation>
    </message>
    <message>
        <source>From C to D</source>
        <translation>De C a D</translation>
    </message>
    <message>
        <source>Identity A–C</source>
        <translation>Identidad A–C</translation>
    </message>
    <message>
        <source>The share of A&apos;s spliced residues that C has too</source>
        <translation>La fracción de los residuos alternativos de A que también tiene C</translation>
    </message>
    <message>
        <source>Identity B–D</source>
        <translation>Identidad B–D</translation>
    </message>
    <message>
        <source>The share of B&apos;s spliced residues that D has too</source>
        <translation>La fracción de los residuos alternativos de B que también tiene D</translation>
    </message>
    <message>
        <source>Against it</source>
        <translation>En contra</translation>
    </message>
    <message>
        <source>The vote on the chosen candidate appears here.</source>
        <translation>Aquí aparece la votación del candidato elegido.</translation>
    </message>
    <message>
        <source>No vote was held on this candidate.</source>
        <translation>Este candidato no se sometió a votación.</translation>
    </message>
    <message>
        <source>Whole hit</source>
        <translation>Resultado completo</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineamiento</translation>
    </message>
    <message>
        <source>Isoform diagrams</source>
        <translation>Diagramas de las isoformas</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Votos</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::InformantPanel</name>
    <message>
        <source>A group, such as: mouse, dog</source>
        <translation>Un grupo, p. ej.: mouse, dog</translation>
    </message>
    <message>
        <source>Group of informants</source>
        <translation>Grupo de informantes</translation>
    </message>
    <message>
        <source>The common transcripts are also counted within these informants.</source>
        <translation>Los transcritos comunes se cuentan también dentro de estos informantes.</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exportar tabla…</translation>
    </message>
    <message>
        <source>Predict genes with informants, and drop an annotation to compare with.</source>
        <translation>Prediga genes con informantes y suelte una anotación con la que comparar.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>La comparación no terminó.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::JobRunner</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::MainWindow</name>
    <message>
        <source>A&amp;dd to Queue</source>
        <translation>&amp;Añadir a la cola</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>Even&amp;tos</translation>
    </message>
    <message>
        <source>&amp;Genome</source>
        <translation>Ge&amp;noma</translation>
    </message>
    <message>
        <source>C&amp;urate</source>
        <translation>C&amp;uración</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Place</source>
        <translation>&amp;Marcar esta posición</translation>
    </message>
    <message>
        <source>%1 – Spliceglass</source>
        <translation>%1 – Spliceglass</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Arc&amp;hivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open Isoforms, DNA, Alignments, Annotation or Exons</source>
        <translation>Abrir isoformas, ADN, alineamientos, anotación o exones</translation>
    </message>
    <message>
        <source>Open as &amp;Isoforms…</source>
        <translation>Abrir como &amp;isoformas…</translation>
    </message>
    <message>
        <source>Open Isoforms, or Annotations with Their Genomes</source>
        <translation>Abrir isoformas, o anotaciones con sus genomas</translation>
    </message>
    <message>
        <source>&amp;Download from UniProt…</source>
        <translation>&amp;Descargar de UniProt…</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Figura…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>This page shows nothing to draw yet.</source>
        <translation>Esta página aún no muestra nada que dibujar.</translation>
    </message>
    <message>
        <source>Ed&amp;it</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Curate</source>
        <translation>&amp;Curación</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Colour &amp;Residues</source>
        <translation>Colorear &amp;residuos</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Gene&amp;s</source>
        <translation>&amp;Genes</translation>
    </message>
    <message>
        <source>&amp;Predict…</source>
        <translation>&amp;Predecir…</translation>
    </message>
    <message>
        <source>Predict the &amp;Visible Region</source>
        <translation>Predecir la región &amp;visible</translation>
    </message>
    <message>
        <source>Find &amp;Conserved Exons…</source>
        <translation>Buscar exones &amp;conservados…</translation>
    </message>
    <message>
        <source>&amp;Add Tracks…</source>
        <translation>&amp;Añadir pistas…</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>&amp;Entrenar un modelo…</translation>
    </message>
    <message>
        <source>This is the built-in example. Drop your own files on the window, or choose File, Open.</source>
        <translation>Este es el ejemplo incluido. Suelte sus propios archivos en la ventana, o elija Archivo, Abrir.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::NotesPanel</name>
    <message>
        <source>Note. Ctrl+Return goes back to the queue.</source>
        <translation>Nota. Ctrl+Intro vuelve a la cola.</translation>
    </message>
    <message>
        <source>Tags, with commas</source>
        <translation>Etiquetas, entre comas</translation>
    </message>
    <message>
        <source>PubMed ids or DOIs</source>
        <translation>Identificadores de PubMed o DOI</translation>
    </message>
    <message>
        <source>This note is not stored, so copy it from here: %1</source>
        <translation>Esta nota no se ha guardado; cópiela de aquí: %1</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::OwnEventDialog</name>
    <message>
        <source>Search with Your Own Sequences</source>
        <translation>Buscar con sus propias secuencias</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>Bu&amp;scar</translation>
    </message>
    <message>
        <source>Paste a protein sequence, with or without a FASTA header.</source>
        <translation>Pegue una secuencia de proteína, con o sin cabecera FASTA.</translation>
    </message>
    <message>
        <source>Isoform &amp;A</source>
        <translation>Isoforma &amp;A</translation>
    </message>
    <message>
        <source>Isoform &amp;B</source>
        <translation>Isoforma &amp;B</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::PredictDialog</name>
    <message>
        <source>All of the target; or, for instance, chr16:1-200,000</source>
        <translation>Toda la diana o, por ejemplo, chr16:1-200,000</translation>
    </message>
    <message>
        <source>&amp;Exons</source>
        <translation>E&amp;xones</translation>
    </message>
    <message>
        <source>rMATS, vast-tools, SUPPA or BED</source>
        <translation>rMATS, vast-tools, SUPPA o BED</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Diana</translation>
    </message>
    <message>
        <source>DNA, in FASTA or 2bit</source>
        <translation>ADN, en FASTA o 2bit</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>&amp;Referencia</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>Re&amp;gión</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>The shipped model for human</source>
        <translation>El modelo incluido, para humano</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>DNA or alignment</source>
        <translation>ADN o alineamiento</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>Informantes</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Use as Target</source>
        <translation>&amp;Usar como diana</translation>
    </message>
    <message>
        <source>Without a name, a file is named after itself, and MAF keeps its own species. A chain or PAF takes its bases from the DNA of the same name.</source>
        <translation>Si no se indica un nombre, se usa el del archivo, y un MAF conserva sus especies. Un chain o un PAF toma sus bases del ADN del mismo nombre.</translation>
    </message>
    <message>
        <source>Predict Genes</source>
        <translation>Predecir genes</translation>
    </message>
    <message>
        <source>Find Conserved Exons</source>
        <translation>Buscar exones conservados</translation>
    </message>
    <message>
        <source>Train a Gene Model</source>
        <translation>Entrenar un modelo de genes</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>&amp;Predecir</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Trai&amp;n…</source>
        <translation>&amp;Entrenar…</translation>
    </message>
    <message>
        <source>Optional: an annotation to compare with</source>
        <translation>Opcional: una anotación con la que comparar</translation>
    </message>
    <message>
        <source>The target&apos;s annotation. Other species&apos; isoforms are those of the Events page.</source>
        <translation>La anotación de la diana. Las isoformas son las de la página Eventos.</translation>
    </message>
    <message>
        <source>The annotation to learn from</source>
        <translation>La anotación de la que aprender</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::PredictionControls</name>
    <message>
        <source>Least probability</source>
        <translation>Probabilidad mínima</translation>
    </message>
    <message>
        <source>To the left more is found, and to the right more of it is right.</source>
        <translation>Hacia la izquierda se encuentra más; hacia la derecha, una parte mayor es correcta.</translation>
    </message>
    <message>
        <source>Keeps the transcripts that this many informants predict on their own.</source>
        <translation>Conserva los transcritos que este número de informantes predice por separado.</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>Informantes</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Add an informant. It alone is aligned.</source>
        <translation>Añade un informante. Solo se alinea ese.</translation>
    </message>
    <message>
        <source>Support ≥</source>
        <translation>Apoyo ≥</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Probability ≥</source>
        <translation>Probabilidad ≥</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::ProjectSession</name>
    <message>
        <source>This is earlier work that has no name yet. File, Save Project As gives it one.</source>
        <translation>Este es un trabajo anterior que aún no tiene nombre. Déselo con Archivo, Guardar proyecto como.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Merged %1. Items with verdicts that disagree: %2. Show Disputed lists them.</source>
        <translation>Se combinó %1. Elementos con veredictos discrepantes: %2. El filtro En disputa los muestra.</translation>
    </message>
    <message>
        <source>The input %1 is missing. The verdicts are safe; File, Locate Missing Input finds it again.</source>
        <translation>Falta la entrada %1. Los veredictos están a salvo; búsquela con Archivo, Localizar entrada perdida.</translation>
    </message>
    <message>
        <source>Judged items whose sequences differ in this database: %1. Their verdicts are kept, and Show Changed lists them.</source>
        <translation>Elementos evaluados cuyas secuencias difieren en esta base de datos: %1. Sus veredictos se conservan, y el filtro Modificados los muestra.</translation>
    </message>
    <message>
        <source>%1 is not as it was when the project last read it.</source>
        <translation>%1 ha cambiado desde la última vez que el proyecto lo leyó.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::QueueFiller</name>
    <message>
        <source>The search found no candidate to judge.</source>
        <translation>La búsqueda no encontró ningún candidato que evaluar.</translation>
    </message>
    <message>
        <source>Pair by Hand</source>
        <translation>Emparejar a mano</translation>
    </message>
    <message>
        <source>The ids of two isoforms of one gene, and of their counterparts in another.</source>
        <translation>Los identificadores de dos isoformas de un gen y los de sus equivalentes en otro.</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>&amp;C, for A</source>
        <translation>&amp;C, para A</translation>
    </message>
    <message>
        <source>&amp;D, for B</source>
        <translation>&amp;D, para B</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::QueueTable</name>
    <message>
        <source>Lowest score</source>
        <translation>Puntuación mínima</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Puntuación máxima</translation>
    </message>
    <message>
        <source>Filter by species, gene, kind or tag</source>
        <translation>Filtrar por especie, gen, tipo o etiqueta</translation>
    </message>
    <message>
        <source>Which items to show</source>
        <translation>Qué elementos mostrar</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Show Open</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Show Accepted</source>
        <translation>Aceptados</translation>
    </message>
    <message>
        <source>Show Rejected</source>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>Show Unsure</source>
        <translation>Dudosos</translation>
    </message>
    <message>
        <source>Show Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Show Changed</source>
        <translation>Modificados</translation>
    </message>
    <message>
        <source>Show Bookmarked</source>
        <translation>Con marcador</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>★ is a bookmark. Δ means that the open database has other sequences than were judged.</source>
        <translation>★ es un marcador. Δ indica que la base de datos abierta tiene secuencias distintas de las evaluadas.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>For a hit, the probability that the two events are homologous. For a transcript, the gene model&apos;s probability for it.</source>
        <translation>Para un resultado, la probabilidad de que los dos eventos sean homólogos. Para un transcrito, la probabilidad que le da el modelo de genes.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Homologue</source>
        <translation>Homólogo</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Relación</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>%1 shown; %2 judged in all</source>
        <translation>Visibles: %1. Evaluados en total: %2</translation>
    </message>
    <message>
        <source>Add to Queue fills this list. Then press A to accept, R to reject, or U for unsure.</source>
        <translation>Llene esta lista con Añadir a la cola. Después pulse A para aceptar, R para rechazar o U si tiene dudas.</translation>
    </message>
    <message>
        <source>No item fits the filters.</source>
        <translation>Ningún elemento cumple los filtros.</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::TranscriptPanel</name>
    <message>
        <source>Transcripts</source>
        <translation>Transcritos</translation>
    </message>
    <message>
        <source>No transcript passes the filters.</source>
        <translation>Ningún transcrito cumple los filtros.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcrito</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Exons</source>
        <translation>Exones</translation>
    </message>
    <message>
        <source>Coding bases</source>
        <translation>Bases codif.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>The kinds of splicing in its gene</source>
        <translation>Los tipos de splicing de su gen</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>The annotated gene at its place; ✓ if that has this very transcript</source>
        <translation>El gen anotado en su posición; ✓ si tiene exactamente este transcrito</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrar por nombre</translation>
    </message>
    <message>
        <source>Support ≥ </source>
        <translation>Apoyo ≥ </translation>
    </message>
    <message>
        <source>Probability ≥ </source>
        <translation>Probabilidad ≥ </translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Tipo de evento</translation>
    </message>
    <message>
        <source>All genes</source>
        <translation>Todos los genes</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Cualquier evento</translation>
    </message>
    <message>
        <source>Copy &amp;Protein</source>
        <translation>Copiar &amp;proteína</translation>
    </message>
    <message>
        <source>Copy &amp;Coding Sequence</source>
        <translation>Copiar secuencia &amp;codificante</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export the Selected Transcripts</source>
        <translation>Exportar los transcritos seleccionados</translation>
    </message>
    <message>
        <source>Proteins (*.faa)</source>
        <translation>Proteínas (*.faa)</translation>
    </message>
    <message>
        <source>Coding sequences (*.fna)</source>
        <translation>Secuencias codificantes (*.fna)</translation>
    </message>
    <message>
        <source>GTF (*.gtf)</source>
        <translation>GTF (*.gtf)</translation>
    </message>
    <message>
        <source>Find &amp;Homologous Events of the Two</source>
        <translation>Buscar eventos &amp;homólogos de los dos</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Selección</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::TransferPanel</name>
    <message>
        <source>Allow wea&amp;ker evidence</source>
        <translation>Per&amp;mitir evidencia más débil</translation>
    </message>
    <message>
        <source>What is known about the homologue</source>
        <translation>Lo que se sabe del homólogo</translation>
    </message>
    <message>
        <source>The database says nothing about the homologue.</source>
        <translation>La base de datos no dice nada del homólogo.</translation>
    </message>
    <message>
        <source>Also offers statements that are not experimental, or not from an orthologue</source>
        <translation>Ofrece también datos que no son experimentales o no proceden de un ortólogo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>On the query</source>
        <translation>En la consulta</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Validez</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Copy to &amp;Query</source>
        <translation>Co&amp;piar a la consulta</translation>
    </message>
</context>
</TS>
