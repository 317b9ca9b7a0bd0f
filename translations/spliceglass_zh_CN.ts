<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AlignmentPainter</name>
    <message>
        <source>spliced into A, C</source>
        <translation>剪接入 A、C</translation>
    </message>
    <message>
        <source>spliced into A</source>
        <translation>剪接入 A</translation>
    </message>
    <message>
        <source>spliced into B, D</source>
        <translation>剪接入 B、D</translation>
    </message>
    <message>
        <source>spliced into B</source>
        <translation>剪接入 B</translation>
    </message>
    <message>
        <source>in both isoforms</source>
        <translation>两种异构体共有</translation>
    </message>
    <message>
        <source>bold: differs between the genes</source>
        <translation>粗体：两个基因间不同</translation>
    </message>
    <message>
        <source>| a new exon begins</source>
        <translation>| 新外显子的起点</translation>
    </message>
    <message>
        <source>more domains and sites: %1</source>
        <translation>另有 %1 个结构域和位点</translation>
    </message>
    <message>
        <source>Residue of A</source>
        <translation>A 的残基位置</translation>
    </message>
    <message>
        <source>··· %1 columns without a change ···</source>
        <translation>··· %1 列无变化 ···</translation>
    </message>
</context>
<context>
    <name>ConservationFigures</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1 DNA</source>
        <translation>%1 DNA</translation>
    </message>
    <message>
        <source>%1 isoforms</source>
        <translation>%1 异构体</translation>
    </message>
    <message>
        <source>Conservation of the first %1 of %2 events</source>
        <translation>%2 个事件中前 %1 个的保守性</translation>
    </message>
    <message>
        <source>Conservation of each event</source>
        <translation>各事件的保守性</translation>
    </message>
    <message>
        <source>blank: not judged</source>
        <translation>空白：未判断</translation>
    </message>
    <message>
        <source>Conservation by species</source>
        <translation>各物种的保守性</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Reading {0}</source>
        <comment>reading</comment>
        <translation>正在读取 {0}</translation>
    </message>
    <message>
        <source>Indexing</source>
        <comment>indexing</comment>
        <translation>正在建立索引</translation>
    </message>
    <message>
        <source>Searching</source>
        <comment>searching</comment>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Translating</source>
        <comment>translating</comment>
        <translation>正在翻译</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <comment>downloading</comment>
        <translation>正在下载 {0}</translation>
    </message>
    <message>
        <source>Checking transcripts</source>
        <comment>checking_transcripts</comment>
        <translation>正在检查转录本</translation>
    </message>
    <message>
        <source>Comparing genes</source>
        <comment>comparing_genes</comment>
        <translation>正在比较基因</translation>
    </message>
    <message>
        <source>Listing events</source>
        <comment>listing_events</comment>
        <translation>正在列出事件</translation>
    </message>
    <message>
        <source>Making examples</source>
        <comment>making_examples</comment>
        <translation>正在生成样本</translation>
    </message>
    <message>
        <source>Training networks</source>
        <comment>training_networks</comment>
        <translation>正在训练网络</translation>
    </message>
    <message>
        <source>Aligning {0}</source>
        <comment>aligning</comment>
        <translation>正在比对 {0}</translation>
    </message>
    <message>
        <source>Aligning {0} more closely</source>
        <comment>aligning_closely</comment>
        <translation>正在精细比对 {0}</translation>
    </message>
    <message>
        <source>Scoring exons</source>
        <comment>scoring_exons</comment>
        <translation>正在为外显子打分</translation>
    </message>
    <message>
        <source>Decoding</source>
        <comment>decoding</comment>
        <translation>正在解码</translation>
    </message>
    <message>
        <source>Predicting</source>
        <comment>predicting</comment>
        <translation>正在预测</translation>
    </message>
    <message>
        <source>Learning from {0}</source>
        <comment>counting</comment>
        <translation>正在从 {0} 学习</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <comment>cannot_read</comment>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <comment>cannot_write</comment>
        <translation>无法写入：{0}</translation>
    </message>
    <message>
        <source>is also an input, and would be overwritten; choose another name for the output</source>
        <comment>output_is_input</comment>
        <translation>同时也是输入文件，会被覆盖；请为输出另选名称</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short; download or copy the file again</source>
        <comment>damaged_gzip</comment>
        <translation>压缩数据已损坏或不完整；请重新下载或复制该文件</translation>
    </message>
    <message>
        <source>is not plain or gzipped text; unpack it, or save it as UTF-8 text</source>
        <comment>not_text</comment>
        <translation>不是纯文本或 gzip 压缩的文本；请先解压，或另存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>holds no records</source>
        <comment>empty_file</comment>
        <translation>不含任何记录</translation>
    </message>
    <message>
        <source>unpacks to more than {0} times its size, which no real data does; unpack it yourself if it is sound</source>
        <comment>grows_too_much</comment>
        <translation>解压后超过原大小的 {0} 倍，真实数据不会如此；若文件无误，请自行解压</translation>
    </message>
    <message>
        <source>the line is longer than {0} bytes, which is the limit</source>
        <comment>line_too_long</comment>
        <translation>该行超过 {0} 字节的上限</translation>
    </message>
    <message>
        <source>is none of the formats of isoforms, DNA, annotation, alignments, tracks or exon lists that Spliceglass reads</source>
        <comment>unknown_file_kind</comment>
        <translation>不是 Spliceglass 可读取的异构体、DNA、注释、比对、轨道或外显子列表格式</translation>
    </message>
    <message>
        <source>One list of exons is shown at a time; this is {0}.</source>
        <comment>one_exon_list</comment>
        <translation>一次只显示一个外显子列表；当前为 {0}。</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where FASTA has a header that starts with &apos;&gt;&apos;</source>
        <comment>not_fasta</comment>
        <translation>此处应为以“&gt;”开头的 FASTA 标题行，实际为“{0}”</translation>
    </message>
    <message>
        <source>the header has no name after its &apos;&gt;&apos;</source>
        <comment>empty_header</comment>
        <translation>标题行的“&gt;”之后没有名称</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no sequence</source>
        <comment>empty_record</comment>
        <translation>“{0}”没有序列</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not an amino acid; a protein is spelled with the letters A to Z</source>
        <comment>not_a_residue</comment>
        <translation>“{0}”不是氨基酸；蛋白质序列应由字母 A 至 Z 组成</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a base; DNA is wanted here, and this may be a protein</source>
        <comment>not_a_base</comment>
        <translation>“{0}”不是碱基；此处需要 DNA，而这可能是蛋白质</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is DNA, but a protein is wanted here</source>
        <comment>dna_for_protein</comment>
        <translation>“{0}”是 DNA，但此处需要蛋白质</translation>
    </message>
    <message>
        <source>a second sequence is named &apos;{0}&apos;; each needs a name of its own</source>
        <comment>sequence_named_twice</comment>
        <translation>有两条序列都名为“{0}”；每条序列的名称必须唯一</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is longer than {1} letters, which is the limit</source>
        <comment>sequence_too_long</comment>
        <translation>“{0}”超过 {1} 个字母的上限</translation>
    </message>
    <message>
        <source>the 2bit file is damaged or cut short; download or copy it again</source>
        <comment>damaged_two_bit</comment>
        <translation>2bit 文件已损坏或不完整；请重新下载或复制</translation>
    </message>
    <message>
        <source>{0} is not where the index says; delete the .fai file, or make it again</source>
        <comment>index_does_not_fit</comment>
        <translation>{0} 不在索引所指的位置；请删除或重新生成 .fai 文件</translation>
    </message>
    <message>
        <source>is an annotation without a ##FASTA section, but DNA is wanted here</source>
        <comment>annotation_without_dna</comment>
        <translation>是不含 ##FASTA 部分的注释，但此处需要 DNA</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but FASTA, a UniProt download, an annotation or a table of id, gene and species is wanted here</source>
        <comment>not_isoforms</comment>
        <translation>以“{0}”开头，但此处需要 FASTA、UniProt 下载文件、注释，或含 id、gene 和 species 列的表格</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where a UniProt entry starts with an ID line</source>
        <comment>not_an_entry</comment>
        <translation>UniProt 条目应以 ID 行开头，实际为“{0}”</translation>
    </message>
    <message>
        <source>the entry does not end with &apos;//&apos;; the file may be cut short</source>
        <comment>unfinished_entry</comment>
        <translation>条目未以“//”结尾；文件可能不完整</translation>
    </message>
    <message>
        <source>the entry has no accession, or no sequence of amino acids</source>
        <comment>incomplete_entry</comment>
        <translation>条目缺少登录号或氨基酸序列</translation>
    </message>
    <message>
        <source>the sequence of {0} has {1} residues, which is not the length on its ID line</source>
        <comment>wrong_entry_length</comment>
        <translation>{0} 的序列有 {1} 个残基，与其 ID 行所写的长度不符</translation>
    </message>
    <message>
        <source>the splice variant &apos;{0}&apos; lacks its positions or its description</source>
        <comment>bad_variant</comment>
        <translation>剪接变体“{0}”缺少位置或描述</translation>
    </message>
    <message>
        <source>isoform {0} refers to the variant {1}, which the entry does not have</source>
        <comment>unknown_variant</comment>
        <translation>异构体 {0} 引用了变体 {1}，但条目中没有该变体</translation>
    </message>
    <message>
        <source>the splice variant at {0}-{1} does not fit the sequence of {2}</source>
        <comment>variant_does_not_fit</comment>
        <translation>位于 {0}-{1} 的剪接变体与 {2} 的序列不符</translation>
    </message>
    <message>
        <source>the document is &lt;{0}&gt;, but UniProt XML is &lt;uniprot&gt;</source>
        <comment>not_uni_prot_xml</comment>
        <translation>文档根元素为 &lt;{0}&gt;，而 UniProt XML 应为 &lt;uniprot&gt;</translation>
    </message>
    <message>
        <source>the XML is not well-formed: {0}</source>
        <comment>bad_xml</comment>
        <translation>XML 格式不正确：{0}</translation>
    </message>
    <message>
        <source>is nested more than {0} deep, which UniProt&apos;s files never are</source>
        <comment>nested_too_deep</comment>
        <translation>嵌套超过 {0} 层，UniProt 的文件不会如此</translation>
    </message>
    <message>
        <source>the JSON is not UniProt&apos;s, or is cut short: {0}</source>
        <comment>bad_json</comment>
        <translation>JSON 不是 UniProt 的格式，或不完整：{0}</translation>
    </message>
    <message>
        <source>holds no UniProt entry with a sequence</source>
        <comment>no_uni_prot_entry</comment>
        <translation>不含任何带序列的 UniProt 条目</translation>
    </message>
    <message>
        <source>Entries left out because UniProt has deleted or merged them: {0}.</source>
        <comment>inactive_entries</comment>
        <translation>因已被 UniProt 删除或合并而略去的条目：{0}。</translation>
    </message>
    <message>
        <source>as a table of id, gene and species, it names no FASTA record; its first id is &apos;{0}&apos;</source>
        <comment>gene_table_unused</comment>
        <translation>作为含 id、gene 和 species 列的表格，未对应任何 FASTA 记录；其第一个 ID 是“{0}”</translation>
    </message>
    <message>
        <source>is DNA, but proteins are wanted here; to take isoforms from a genome, give its annotation too</source>
        <comment>dna_without_annotation</comment>
        <translation>是 DNA，但此处需要蛋白质；要从基因组获取异构体，请同时提供其注释</translation>
    </message>
    <message>
        <source>an annotation gives isoforms only with its genome, but there are {0} annotations and {1} genomes; give each its own, in the same order</source>
        <comment>annotation_without_genome</comment>
        <translation>注释须配合其基因组才能得到异构体，但现有 {0} 个注释和 {1} 个基因组；请按相同顺序一一对应地提供</translation>
    </message>
    <message>
        <source>has no coding transcript</source>
        <comment>no_coding_transcript</comment>
        <translation>没有编码转录本</translation>
    </message>
    <message>
        <source>{0} of {1} coding transcripts have a stop codon inside; the genome may be another assembly, or use another genetic code</source>
        <comment>mostly_stopped</comment>
        <translation>{1} 个编码转录本中有 {0} 个含内部终止密码子；该基因组可能是其他组装版本，或使用其他遗传密码</translation>
    </message>
    <message>
        <source>Transcripts left out because they have a stop codon inside: {0} ({1}).</source>
        <comment>stopped_transcripts</comment>
        <translation>因含内部终止密码子而略去的转录本：{0}（{1}）。</translation>
    </message>
    <message>
        <source>the XML ends before its last element does; the file may be cut short</source>
        <comment>unfinished_xml</comment>
        <translation>XML 在最后一个元素闭合前结束；文件可能不完整</translation>
    </message>
    <message>
        <source>{0} has {1} residues; the limit is {2}</source>
        <comment>protein_too_long</comment>
        <translation>{0} 有 {1} 个残基；上限为 {2}</translation>
    </message>
    <message>
        <source>gene {0} has more than {1} different isoforms, which is the limit</source>
        <comment>too_many_isoforms</comment>
        <translation>基因 {0} 的不同异构体超过 {1} 个的上限</translation>
    </message>
    <message>
        <source>the database has more than {0} residues, which is the limit</source>
        <comment>database_too_large</comment>
        <translation>数据库超过 {0} 个残基的上限</translation>
    </message>
    <message>
        <source>the id {0} is already used for a different sequence; load one release only, or rename one</source>
        <comment>id_taken</comment>
        <translation>ID {0} 已用于另一条序列；请只加载一个版本，或重命名其中之一</translation>
    </message>
    <message>
        <source>the database has no isoform &apos;{0}&apos;; its ids look like &apos;{1}&apos;</source>
        <comment>unknown_isoform</comment>
        <translation>数据库中没有异构体“{0}”；其 ID 形如“{1}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be {1} or {2}; give the whole id</source>
        <comment>ambiguous_isoform</comment>
        <translation>“{0}”可能是 {1} 或 {2}；请给出完整的 ID</translation>
    </message>
    <message>
        <source>Records that name no gene, and so load as genes of one isoform: {0}. Add a table with the columns id, gene and species, or write headers as &apos;&gt;ID OS=Species GN=gene&apos;.</source>
        <comment>records_without_gene</comment>
        <translation>未注明基因、因而按单异构体基因加载的记录：{0}。请添加含 id、gene 和 species 列的表格，或将标题行写成“&gt;ID OS=物种 GN=基因”。</translation>
    </message>
    <message>
        <source>Isoforms left out because another UniProt entry holds them: {0} ({1}).</source>
        <comment>external_isoforms</comment>
        <translation>因收录于其他 UniProt 条目而略去的异构体：{0}（{1}）。</translation>
    </message>
    <message>
        <source>Isoforms left out because UniProt does not describe their sequence: {0} ({1}).</source>
        <comment>undescribed_isoforms</comment>
        <translation>因 UniProt 未描述其序列而略去的异构体：{0}（{1}）。</translation>
    </message>
    <message>
        <source>No gene has two isoforms, so no event can be found. UniProt&apos;s &apos;FASTA (canonical &amp; isoform)&apos;, text and XML downloads have isoforms.</source>
        <comment>no_events</comment>
        <translation>没有基因具有两种异构体，因此找不到事件。UniProt 的“FASTA (canonical &amp; isoform)”、文本和 XML 下载文件含有异构体。</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell that never closes</source>
        <comment>open_quote</comment>
        <translation>某个单元格的引号没有闭合</translation>
    </message>
    <message>
        <source>the header has no column &apos;{0}&apos;; it needs {1}</source>
        <comment>missing_column</comment>
        <translation>表头缺少“{0}”列；需要 {1}</translation>
    </message>
    <message>
        <source>the row has no {0}; each row needs {1}</source>
        <comment>missing_cell</comment>
        <translation>该行缺少 {0}；每行都需要 {1}</translation>
    </message>
    <message>
        <source>the label &apos;{0}&apos; is neither 1 (homologous) nor 0 (not)</source>
        <comment>bad_label</comment>
        <translation>标签“{0}”既不是 1（同源）也不是 0（非同源）</translation>
    </message>
    <message>
        <source>{0} is taken for the first row of data, and what stands above it for a heading (&apos;{1}&apos;).</source>
        <comment>headings_skipped</comment>
        <translation>已将 {0} 视为第一行数据，其上方的内容视为标题（“{1}”）。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is from the cache, as downloaded on {1}.</source>
        <comment>from_cache</comment>
        <translation>“{0}”来自缓存，下载于 {1}。</translation>
    </message>
    <message>
        <source>there is no such entry; for a taxon of one word, write taxon:NAME</source>
        <comment>not_in_uni_prot</comment>
        <translation>没有该条目；单个单词的分类群请写作 taxon:名称</translation>
    </message>
    <message>
        <source>the server did not answer in time; try again later</source>
        <comment>server_silent</comment>
        <translation>服务器响应超时；请稍后重试</translation>
    </message>
    <message>
        <source>the server answered with status {0}; try again later</source>
        <comment>server_refused</comment>
        <translation>服务器返回状态码 {0}；请稍后重试</translation>
    </message>
    <message>
        <source>the download failed: {0}</source>
        <comment>cannot_download</comment>
        <translation>下载失败：{0}</translation>
    </message>
    <message>
        <source>the answer is not UniProt&apos;s, or leads to another server; check the network&apos;s proxy or login page</source>
        <comment>unexpected_answer</comment>
        <translation>响应不是来自 UniProt，或指向了其他服务器；请检查网络的代理或登录页面</translation>
    </message>
    <message>
        <source>only {0} of {1} entries arrived; try again</source>
        <comment>download_incomplete</comment>
        <translation>{1} 个条目中只收到 {0} 个；请重试</translation>
    </message>
    <message>
        <source>the row has {0} tab-separated fields, but GTF and GFF3 have 9: &apos;{1}&apos;</source>
        <comment>not_gtf</comment>
        <translation>该行有 {0} 个以制表符分隔的字段，而 GTF 和 GFF3 应有 9 个：“{1}”</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos;, which is no row of GTF, GFF3, BED or genePred</source>
        <comment>not_annotation</comment>
        <translation>“{0}”不是 GTF、GFF3、BED 或 genePred 的数据行</translation>
    </message>
    <message>
        <source>the row has {0} fields, but needs {1}; the file may be cut short</source>
        <comment>too_few_fields</comment>
        <translation>该行有 {0} 个字段，但需要 {1} 个；文件可能不完整</translation>
    </message>
    <message>
        <source>field {0} is &apos;{1}&apos;, but must be a whole number</source>
        <comment>not_a_position</comment>
        <translation>第 {0} 个字段为“{1}”，但必须是整数</translation>
    </message>
    <message>
        <source>field {0} lists {1} exons, but the row has {2}</source>
        <comment>wrong_exon_count</comment>
        <translation>第 {0} 个字段列出 {1} 个外显子，但该行应有 {2} 个</translation>
    </message>
    <message>
        <source>the exons of {0} are empty, out of order, or outside the transcript</source>
        <comment>bad_exons</comment>
        <translation>{0} 的外显子为空、顺序错误或超出转录本范围</translation>
    </message>
    <message>
        <source>NCBI has no genetic code &apos;{0}&apos;; 1 is the standard one, and 2 that of vertebrate mitochondria</source>
        <comment>unknown_genetic_code</comment>
        <translation>NCBI 没有遗传密码“{0}”；1 为标准密码，2 为脊椎动物线粒体密码</translation>
    </message>
    <message>
        <source>proteins and coding sequences need the genome; give it with --genome</source>
        <comment>genome_needed</comment>
        <translation>蛋白质和编码序列需要基因组；请用 --genome 指定</translation>
    </message>
    <message>
        <source>Sequence names are matched across spellings: &apos;{0}&apos; is taken to be &apos;{1}&apos;.</source>
        <comment>renamed_sequences</comment>
        <translation>已匹配写法不同的序列名称：“{0}”视为“{1}”。</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but MAF, axt, chain or PAF is wanted here</source>
        <comment>not_alignment</comment>
        <translation>以“{0}”开头，但此处需要 MAF、axt、chain 或 PAF</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not {1}, or its positions are impossible; the file may be cut short</source>
        <comment>bad_alignment_line</comment>
        <translation>“{0}”不符合应有的格式（{1}），或其位置不合理；文件可能不完整</translation>
    </message>
    <message>
        <source>the row has {0} bases, but its positions span {1}; the file may be cut short</source>
        <comment>row_size</comment>
        <translation>该行有 {0} 个碱基，但其位置跨度为 {1}；文件可能不完整</translation>
    </message>
    <message>
        <source>the matches and gaps do not add up to the positions of the record</source>
        <comment>gaps_do_not_add_up</comment>
        <translation>匹配与空位之和与记录的位置不符</translation>
    </message>
    <message>
        <source>the row has neither a cg nor a cs tag; run minimap2 with -c or --cs</source>
        <comment>paf_without_gaps</comment>
        <translation>该行既无 cg 也无 cs 标签；请用 -c 或 --cs 运行 minimap2</translation>
    </message>
    <message>
        <source>holds no bases; give the informant&apos;s DNA too, under the same name, as in --informant NAME=FILE --alignment NAME=FILE</source>
        <comment>informant_dna_needed</comment>
        <translation>不含碱基；请以相同名称同时提供辅助物种的 DNA，如 --informant 名称=文件 --alignment 名称=文件</translation>
    </message>
    <message>
        <source>the informant&apos;s DNA has no sequence &apos;{0}&apos;, only {1}</source>
        <comment>not_in_informant</comment>
        <translation>辅助物种的 DNA 中没有序列“{0}”，只有 {1}</translation>
    </message>
    <message>
        <source>Records of {0} on sequences that the informant&apos;s DNA lacks are left out.</source>
        <comment>partly_in_informant</comment>
        <translation>{0} 中有些记录所在的序列不在辅助物种的 DNA 中，已略去。</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the informant&apos;s DNA; the alignment is for another assembly</source>
        <comment>other_informant_assembly</comment>
        <translation>{0} 在此处有 {1} 个碱基，在辅助物种的 DNA 中有 {2} 个；该比对属于其他组装版本</translation>
    </message>
    <message>
        <source>MAF needs the lengths of the sequences of {0}, which axt lacks; give its DNA too, under the same name</source>
        <comment>lengths_needed</comment>
        <translation>MAF 需要 {0} 各序列的长度，而 axt 不含此信息；请以相同名称同时提供其 DNA</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; to &apos;{1}&apos; is no interval; positions are whole numbers from 1, the smaller first</source>
        <comment>bad_coordinates</comment>
        <translation>“{0}”至“{1}”不是有效区间；位置应为从 1 开始的整数，较小者在前</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no strand; it must be +, - or .</source>
        <comment>bad_strand</comment>
        <translation>“{0}”不是有效的链方向；必须是 +、- 或 .</translation>
    </message>
    <message>
        <source>GTF needs a transcript_id, but the attributes are &apos;{0}&apos;</source>
        <comment>no_transcript_id</comment>
        <translation>GTF 需要 transcript_id，但属性为“{0}”</translation>
    </message>
    <message>
        <source>transcript {0} ends at {1}, but {2} has {3} bases; the annotation may be for another assembly</source>
        <comment>transcript_past_end</comment>
        <translation>转录本 {0} 止于 {1}，但 {2} 只有 {3} 个碱基；该注释可能属于其他组装版本</translation>
    </message>
    <message>
        <source>Transcripts of {1} left out because they lie on other sequences: {0}.</source>
        <comment>transcripts_elsewhere</comment>
        <translation>{1} 中因位于其他序列而略去的转录本：{0}。</translation>
    </message>
    <message>
        <source>no sequence name is also the target&apos;s: this file has &apos;{0}&apos;, and the target has {1}</source>
        <comment>no_sequence_in_common</comment>
        <translation>没有与目标一致的序列名称：此文件为“{0}”，目标为 {1}</translation>
    </message>
    <message>
        <source>found &apos;{0}&apos; where MAF has a line that starts with a, s, i, e, q or #</source>
        <comment>not_maf</comment>
        <translation>MAF 的行应以 a、s、i、e、q 或 # 开头，实际为“{0}”</translation>
    </message>
    <message>
        <source>the row has {0} columns, but the first of its block has {1}</source>
        <comment>maf_row_width</comment>
        <translation>该行有 {0} 列，但所在区块的第一行有 {1} 列</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the target; the alignment is for another assembly</source>
        <comment>other_assembly_length</comment>
        <translation>{0} 在此处有 {1} 个碱基，在目标中有 {2} 个；该比对属于其他组装版本</translation>
    </message>
    <message>
        <source>position {1} of {0} is {2} here and {3} in the target; the alignment is for another assembly</source>
        <comment>other_assembly_bases</comment>
        <translation>{0} 的第 {1} 位在此处为 {2}，在目标中为 {3}；该比对属于其他组装版本</translation>
    </message>
    <message>
        <source>has no species &apos;{0}&apos;, only {1}; name one of those, or none to use them all</source>
        <comment>species_not_in_alignment</comment>
        <translation>没有物种“{0}”，只有 {1}；请指定其中之一，或不指定以使用全部</translation>
    </message>
    <message>
        <source>a second informant is named &apos;{0}&apos;; give each a name of its own</source>
        <comment>informant_named_twice</comment>
        <translation>有两个辅助物种都名为“{0}”；请分别命名</translation>
    </message>
    <message>
        <source>there is no sequence &apos;{0}&apos;; the target has {1}</source>
        <comment>unknown_sequence</comment>
        <translation>没有序列“{0}”；目标包含 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no place on {1}; write whole numbers within {1}:1-{2}</source>
        <comment>bad_locus</comment>
        <translation>“{0}”不是 {1} 上的位置；请输入 {1}:1-{2} 范围内的整数</translation>
    </message>
    <message>
        <source>the target has more than {0} bases, which is the limit; predict one region at a time</source>
        <comment>target_too_large</comment>
        <translation>目标超过 {0} 个碱基的上限；请逐个区域预测</translation>
    </message>
    <message>
        <source>is not a file that &apos;{0}&apos; writes</source>
        <comment>not_a_shard</comment>
        <translation>不是“{0}”写出的文件</translation>
    </message>
    <message>
        <source>the file is damaged or cut short; delete it and make it again</source>
        <comment>damaged_shard</comment>
        <translation>文件已损坏或不完整；请删除后重新生成</translation>
    </message>
    <message>
        <source>was made with &apos;{0}&apos;, but this run has &apos;{1}&apos;; delete it and make it again</source>
        <comment>shard_of_other_run</comment>
        <translation>生成时使用的是“{0}”，而本次运行为“{1}”；请删除后重新生成</translation>
    </message>
    <message>
        <source>no file holds the scores of {0} for shard {1}</source>
        <comment>missing_shard</comment>
        <translation>没有文件包含 {0} 在分片 {1} 上的得分</translation>
    </message>
    <message>
        <source>holds the same shard as {0}; give each once</source>
        <comment>shard_given_twice</comment>
        <translation>与 {0} 是同一分片；每个分片只需提供一次</translation>
    </message>
    <message>
        <source>has the species {0}; name one of them</source>
        <comment>several_informants</comment>
        <translation>包含物种 {0}；请指定其中之一</translation>
    </message>
    <message>
        <source>{0} shards are too many for the {1} genes that have events; ask for fewer</source>
        <comment>too_many_shards</comment>
        <translation>对于 {1} 个含事件的基因，{0} 个分片过多；请减少分片数</translation>
    </message>
    <message>
        <source>Hits in the table: {0}. Items in the queue, one for each change and gene: {1}.</source>
        <comment>hits_queued</comment>
        <translation>表中的命中：{0}。队列中的条目（每个变化与基因各一条）：{1}。</translation>
    </message>
    <message>
        <source>is not a Spliceglass model; &apos;events train&apos; and &apos;genes train&apos; make them</source>
        <comment>not_a_model</comment>
        <translation>不是 Spliceglass 模型；模型由“events train”和“genes train”生成</translation>
    </message>
    <message>
        <source>is a model of the kind &apos;{0}&apos;, but &apos;{1}&apos; is wanted here</source>
        <comment>wrong_model_kind</comment>
        <translation>是“{0}”类型的模型，但此处需要“{1}”</translation>
    </message>
    <message>
        <source>has format version {0}, but this release reads version {1}; update Spliceglass</source>
        <comment>newer_model</comment>
        <translation>格式版本为 {0}，但本程序读取的是版本 {1}；请更新 Spliceglass</translation>
    </message>
    <message>
        <source>the model is damaged ({0}); train or copy it again</source>
        <comment>damaged_model</comment>
        <translation>模型已损坏（{0}）；请重新训练或复制</translation>
    </message>
    <message>
        <source>was trained for the method &apos;{0}&apos;, not &apos;{1}&apos;; choose that method</source>
        <comment>model_of_other_method</comment>
        <translation>是为方法“{0}”而非“{1}”训练的；请选择前者</translation>
    </message>
    <message>
        <source>{0} was trained on alignments with other settings ({1}), and may predict worse; train it again.</source>
        <comment>other_aligner</comment>
        <translation>{0} 是用其他参数（{1}）的比对训练的，预测效果可能较差；请重新训练。</translation>
    </message>
    <message>
        <source>insertion</source>
        <comment>insertion</comment>
        <translation>插入</translation>
    </message>
    <message>
        <source>deletion</source>
        <comment>deletion</comment>
        <translation>缺失</translation>
    </message>
    <message>
        <source>substitution</source>
        <comment>substitution</comment>
        <translation>替换</translation>
    </message>
    <message>
        <source>{0} and {1} are the same protein, but an event needs two that differ</source>
        <comment>same_protein</comment>
        <translation>{0} 与 {1} 是同一蛋白质，但事件需要两个不同的蛋白质</translation>
    </message>
    <message>
        <source>{0} belongs to gene {1} and {2} to gene {3}, but an event is two isoforms of one gene</source>
        <comment>different_genes</comment>
        <translation>{0} 属于基因 {1}，{2} 属于基因 {3}，但事件应是同一基因的两种异构体</translation>
    </message>
    <message>
        <source>holds {0} proteins, but an event is exactly two</source>
        <comment>not_two_proteins</comment>
        <translation>含有 {0} 个蛋白质，但事件应恰好为两个</translation>
    </message>
    <message>
        <source>Each change of the event has fewer than {1} residues, and the method &apos;{0}&apos; does not search those.</source>
        <comment>micro_change</comment>
        <translation>该事件的每处变化都少于 {1} 个残基，方法“{0}”不搜索此类事件。</translation>
    </message>
    <message>
        <source>{0}, {1} was set aside. {2}</source>
        <comment>set_aside</comment>
        <translation>已搁置 {0}、{1}。{2}</translation>
    </message>
    <message>
        <source>Events set aside in all: {0}.</source>
        <comment>many_set_aside</comment>
        <translation>搁置的事件总数：{0}。</translation>
    </message>
    <message>
        <source>{0} and {1} differ only where a fragment ends.</source>
        <comment>only_fragment</comment>
        <translation>{0} 与 {1} 仅在片段末端处不同。</translation>
    </message>
    <message>
        <source>{0} is the best hit of both isoforms.</source>
        <comment>same_best_hit</comment>
        <translation>{0} 同时是两种异构体的最佳命中。</translation>
    </message>
    <message>
        <source>{0} is {1}% identical to {2}, under 50%.</source>
        <comment>low_global_identity</comment>
        <translation>{0} 与 {2} 的一致性为 {1}%，低于 50%。</translation>
    </message>
    <message>
        <source>{0} has {1}% of the spliced stretch of {2}, under 50%.</source>
        <comment>low_local_identity</comment>
        <translation>{0} 含有 {2} 可变剪接片段的 {1}%，低于 50%。</translation>
    </message>
    <message>
        <source>The vote is {0} of {1} networks, with a mean output of {2}.</source>
        <comment>outvoted</comment>
        <translation>{1} 个网络中有 {0} 个赞成，平均输出为 {2}。</translation>
    </message>
    <message>
        <source>{0}, {1} of the same gene ranks higher.</source>
        <comment>outranked</comment>
        <translation>同一基因的 {0}、{1} 排名更高。</translation>
    </message>
    <message>
        <source>training needs both homologous and other pairs; &apos;published&apos; uses only those with a change of 10 residues or more</source>
        <comment>nothing_to_learn</comment>
        <translation>训练同时需要同源和非同源的配对；“published”只使用变化不少于 10 个残基的配对</translation>
    </message>
    <message>
        <source>orthologue</source>
        <comment>orthologue</comment>
        <translation>直系同源</translation>
    </message>
    <message>
        <source>paralogue</source>
        <comment>paralogue</comment>
        <translation>旁系同源</translation>
    </message>
    <message>
        <source>same gene</source>
        <comment>same_gene</comment>
        <translation>同一基因</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>unknown</comment>
        <translation>未知</translation>
    </message>
    <message>
        <source>the database has no gene or isoform &apos;{0}&apos;</source>
        <comment>unknown_gene</comment>
        <translation>数据库中没有基因或异构体“{0}”</translation>
    </message>
    <message>
        <source>no row names two genes of different species that the database has; it lacks, for instance, {0}</source>
        <comment>no_known_orthologues</comment>
        <translation>没有任何一行给出数据库中两个不同物种的基因；例如数据库缺少 {0}</translation>
    </message>
    <message>
        <source>Rows of orthologues left out because the database lacks a gene: {0} ({1}).</source>
        <comment>unknown_orthologues</comment>
        <translation>因数据库缺少基因而略去的直系同源行：{0}（{1}）。</translation>
    </message>
    <message>
        <source>same</source>
        <comment>same</comment>
        <translation>相同</translation>
    </message>
    <message>
        <source>overlapping</source>
        <comment>overlapping</comment>
        <translation>重叠</translation>
    </message>
    <message>
        <source>unlike</source>
        <comment>unlike</comment>
        <translation>不同</translation>
    </message>
    <message>
        <source>query only</source>
        <comment>query_only</comment>
        <translation>仅查询有</translation>
    </message>
    <message>
        <source>candidate only</source>
        <comment>candidate_only</comment>
        <translation>仅候选有</translation>
    </message>
    <message>
        <source>C and D do not differ here</source>
        <comment>not_in_candidate</comment>
        <translation>C 与 D 在此处无差异</translation>
    </message>
    <message>
        <source>A and B do not differ here</source>
        <comment>not_in_query</comment>
        <translation>A 与 B 在此处无差异</translation>
    </message>
    <message>
        <source>the changes run in opposite directions</source>
        <comment>opposite_change</comment>
        <translation>两处变化方向相反</translation>
    </message>
    <message>
        <source>lengths disagree by {0}</source>
        <comment>lengths_disagree</comment>
        <translation>长度相差 {0}</translation>
    </message>
    <message>
        <source>boundaries disagree by {0}</source>
        <comment>boundaries_disagree</comment>
        <translation>边界相差 {0}</translation>
    </message>
    <message>
        <source>a spliced stretch is only {0}% identical</source>
        <comment>stretches_differ</comment>
        <translation>某可变剪接片段的一致性仅为 {0}%</translation>
    </message>
    <message>
        <source>Changes that are the same: {0} of {2}. Changes that overlap: {1}.</source>
        <comment>partly_shared</comment>
        <translation>相同的变化：{2} 处中的 {0} 处。重叠的变化：{1} 处。</translation>
    </message>
    <message>
        <source>Its changes lie elsewhere in the protein.</source>
        <comment>changes_elsewhere</comment>
        <translation>其变化位于蛋白质的其他位置。</translation>
    </message>
    <message>
        <source>It shares no change with the query.</source>
        <comment>nothing_shared</comment>
        <translation>与查询没有共同的变化。</translation>
    </message>
    <message>
        <source>no orthologue</source>
        <comment>no_orthologue</comment>
        <translation>无直系同源基因</translation>
    </message>
    <message>
        <source>one form known</source>
        <comment>one_form_known</comment>
        <translation>已知一种形式</translation>
    </message>
    <message>
        <source>partly found</source>
        <comment>partly_found</comment>
        <translation>部分找到</translation>
    </message>
    <message>
        <source>found</source>
        <comment>found</comment>
        <translation>已找到</translation>
    </message>
    <message>
        <source>cross-validation needs at least 2 folds and a family for each; there are {0} folds and {1} families</source>
        <comment>too_few_families</comment>
        <translation>交叉验证至少需要 2 折，且每折至少一个家族；现有 {0} 折、{1} 个家族</translation>
    </message>
    <message>
        <source>Contrast</source>
        <comment>contrast</comment>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Contrast of the weakest link</source>
        <comment>weakest_contrast</comment>
        <translation>最弱对应的对比度</translation>
    </message>
    <message>
        <source>Distance from A to B</source>
        <comment>query_distance</comment>
        <translation>A 到 B 的距离</translation>
    </message>
    <message>
        <source>Distance from C to D</source>
        <comment>candidate_distance</comment>
        <translation>C 到 D 的距离</translation>
    </message>
    <message>
        <source>Distance left unexplained</source>
        <comment>residual</comment>
        <translation>未解释的距离</translation>
    </message>
    <message>
        <source>Places with a change</source>
        <comment>place_count</comment>
        <translation>有变化的位置数</translation>
    </message>
    <message>
        <source>Changes without a counterpart</source>
        <comment>unmatched_count</comment>
        <translation>无对应的变化数</translation>
    </message>
    <message>
        <source>Size of the weakest link</source>
        <comment>weakest_size</comment>
        <translation>最弱对应的大小</translation>
    </message>
    <message>
        <source>Length disagreement inside</source>
        <comment>inner_disagreement</comment>
        <translation>内部的长度差</translation>
    </message>
    <message>
        <source>Length disagreement at the start</source>
        <comment>start_disagreement</comment>
        <translation>起始端的长度差</translation>
    </message>
    <message>
        <source>Length disagreement at the end</source>
        <comment>end_disagreement</comment>
        <translation>末端的长度差</translation>
    </message>
    <message>
        <source>Length disagreement by size</source>
        <comment>relative_disagreement</comment>
        <translation>相对长度差</translation>
    </message>
    <message>
        <source>Residues beyond the other boundary</source>
        <comment>misplaced_residues</comment>
        <translation>超出对方边界的残基数</translation>
    </message>
    <message>
        <source>Gap residues in the changes</source>
        <comment>gap_residues</comment>
        <translation>变化内的空位残基数</translation>
    </message>
    <message>
        <source>Gap residues at boundaries</source>
        <comment>edge_gap_residues</comment>
        <translation>边界处的空位残基数</translation>
    </message>
    <message>
        <source>Gaps in the changes</source>
        <comment>gap_runs</comment>
        <translation>变化内的空位数</translation>
    </message>
    <message>
        <source>Lowest identity of a stretch (%)</source>
        <comment>stretch_identity</comment>
        <translation>片段的最低一致性（%）</translation>
    </message>
    <message>
        <source>Lowest identity of flanks (%)</source>
        <comment>flank_identity</comment>
        <translation>侧翼的最低一致性（%）</translation>
    </message>
    <message>
        <source>Lead of another event of the query&apos;s gene</source>
        <comment>rivalry</comment>
        <translation>查询基因另一事件的领先幅度</translation>
    </message>
    <message>
        <source>Difference outside the changes (%)</source>
        <comment>shared_difference</comment>
        <translation>变化之外的差异（%）</translation>
    </message>
    <message>
        <source>Gaps outside, per 1,000 residues</source>
        <comment>shared_gaps</comment>
        <translation>变化之外每千残基的空位数</translation>
    </message>
    <message>
        <source>Global identity A–C (%)</source>
        <comment>global_ac</comment>
        <translation>全局一致性 A–C（%）</translation>
    </message>
    <message>
        <source>Global identity A–D (%)</source>
        <comment>global_ad</comment>
        <translation>全局一致性 A–D（%）</translation>
    </message>
    <message>
        <source>Global identity B–C (%)</source>
        <comment>global_bc</comment>
        <translation>全局一致性 B–C（%）</translation>
    </message>
    <message>
        <source>Global identity B–D (%)</source>
        <comment>global_bd</comment>
        <translation>全局一致性 B–D（%）</translation>
    </message>
    <message>
        <source>Local identity A–C (%)</source>
        <comment>local_ac</comment>
        <translation>局部一致性 A–C（%）</translation>
    </message>
    <message>
        <source>Local identity A–D (%)</source>
        <comment>local_ad</comment>
        <translation>局部一致性 A–D（%）</translation>
    </message>
    <message>
        <source>Local identity B–C (%)</source>
        <comment>local_bc</comment>
        <translation>局部一致性 B–C（%）</translation>
    </message>
    <message>
        <source>Local identity B–D (%)</source>
        <comment>local_bd</comment>
        <translation>局部一致性 B–D（%）</translation>
    </message>
    <message>
        <source>Size ratio C/A</source>
        <comment>size_ac</comment>
        <translation>长度比 C/A</translation>
    </message>
    <message>
        <source>Size ratio D/A</source>
        <comment>size_ad</comment>
        <translation>长度比 D/A</translation>
    </message>
    <message>
        <source>Size ratio C/B</source>
        <comment>size_bc</comment>
        <translation>长度比 C/B</translation>
    </message>
    <message>
        <source>Size ratio D/B</source>
        <comment>size_bd</comment>
        <translation>长度比 D/B</translation>
    </message>
    <message>
        <source>{0} has a divergence of {1}, and is read with the model of {2}.</source>
        <comment>nearest_model</comment>
        <translation>{0} 的分歧度为 {1}，将使用 {2} 的模型。</translation>
    </message>
    <message>
        <source>Nothing of {0} aligns to the target, so its pass predicts from DNA alone.</source>
        <comment>nothing_aligned</comment>
        <translation>{0} 没有任何部分比对到目标，因此其单独预测仅依据 DNA。</translation>
    </message>
    <message>
        <source>the model was trained without informants; train it with some, or predict without any</source>
        <comment>model_without_informants</comment>
        <translation>该模型训练时未使用辅助物种；请加入辅助物种重新训练，或不用辅助物种进行预测</translation>
    </message>
    <message>
        <source>no transcript can have the support of {0} informants, since there are {1}</source>
        <comment>support_out_of_reach</comment>
        <translation>辅助物种只有 {1} 个，转录本不可能得到 {0} 个的支持</translation>
    </message>
    <message>
        <source>a region&apos;s folder needs target.fa and annotation.gtf, plain or gzipped</source>
        <comment>not_a_region</comment>
        <translation>区域文件夹中需要有 target.fa 和 annotation.gtf（纯文本或 gzip 压缩）</translation>
    </message>
    <message>
        <source>no transcript reads from a start to a stop codon in the target; the annotation may be for another assembly</source>
        <comment>no_complete_transcript</comment>
        <translation>目标中没有转录本能从起始密码子读到终止密码子；该注释可能属于其他组装版本</translation>
    </message>
    <message>
        <source>Transcripts of {1} not learned from, since they do not read from a start to a stop codon: {0}.</source>
        <comment>unusable_transcripts</comment>
        <translation>{1} 中因不能从起始密码子读到终止密码子而未用于学习的转录本：{0}。</translation>
    </message>
    <message>
        <source>no region has an informant &apos;{0}&apos; that aligns</source>
        <comment>informant_not_in_training</comment>
        <translation>没有任何区域含有能比对上的辅助物种“{0}”</translation>
    </message>
    <message>
        <source>the reference has no coding transcript</source>
        <comment>no_coding_reference</comment>
        <translation>参考注释中没有编码转录本</translation>
    </message>
    <message>
        <source>no sequence name is in both files: the prediction has &apos;{0}&apos;, and the reference has {1}</source>
        <comment>nothing_to_compare</comment>
        <translation>两个文件没有共同的序列名称：预测为“{0}”，参考注释为 {1}</translation>
    </message>
    <message>
        <source>Training whole paths</source>
        <comment>training_paths</comment>
        <translation>正在训练完整路径</translation>
    </message>
    <message>
        <source>the model was trained for the methods of the MARS paper alone; choose &apos;mars&apos;, or train it for &apos;joint&apos;</source>
        <comment>model_without_joint</comment>
        <translation>该模型只为 MARS 论文的方法训练过；请选择“mars”，或为“joint”重新训练</translation>
    </message>
    <message>
        <source>The method &apos;{0}&apos; does not use RNA-seq junctions; &apos;joint&apos; does.</source>
        <comment>junctions_unused</comment>
        <translation>方法“{0}”不使用 RNA-seq 剪接点；“joint”会使用。</translation>
    </message>
    <message>
        <source>only {0} of {1} junctions tried have splice sites in the target; the file may be for another assembly, or its rows may not be introns</source>
        <comment>junctions_do_not_fit</comment>
        <translation>所检查的 {1} 个剪接点中只有 {0} 个在目标中有剪接位点；该文件可能属于其他组装版本，或其各行不是内含子</translation>
    </message>
    <message>
        <source>field {0} is &apos;{1}&apos;, but must be a number such as 2.5</source>
        <comment>not_a_number</comment>
        <translation>第 {0} 个字段为“{1}”，但必须是 2.5 这样的数字</translation>
    </message>
    <message>
        <source>{0}-{1} is no stretch of {2}, which has {3} bases; the file may be for another assembly</source>
        <comment>row_off_sequence</comment>
        <translation>{0}-{1} 不在 {2}（共 {3} 个碱基）的范围内；该文件可能属于其他组装版本</translation>
    </message>
    <message>
        <source>The target has {0}% GC, and the model was trained on {1}%. Train a model for this species.</source>
        <comment>unlike_gc_content</comment>
        <translation>目标的 GC 含量为 {0}%，而模型的训练数据为 {1}%。请为该物种训练模型。</translation>
    </message>
    <message>
        <source>{0}% of the genes have one exon, against {1}% where the model was trained. The target may be of another kind, or hold unmasked repeats.</source>
        <comment>unlike_single_exons</comment>
        <translation>{0}% 的基因只有一个外显子，而模型的训练数据为 {1}%。目标可能属于不同类群，或含有未屏蔽的重复序列。</translation>
    </message>
    <message>
        <source>The exons have a mean probability of {0}, against {1} where the model was trained. The target may be of another kind.</source>
        <comment>unlike_probability</comment>
        <translation>外显子的平均概率为 {0}，而模型的训练数据为 {1}。目标可能属于不同类群。</translation>
    </message>
    <message>
        <source>{0} is {1}% identical to the target, which is too close to tell exons from other DNA.</source>
        <comment>too_close_informant</comment>
        <translation>{0} 与目标的一致性为 {1}%，亲缘过近，无法区分外显子与其他 DNA。</translation>
    </message>
    <message>
        <source>There are too few genes to hold some out, so accuracy was not measured.</source>
        <comment>too_few_to_hold_out</comment>
        <translation>基因太少，无法留出测试集，因此未评估准确性。</translation>
    </message>
    <message>
        <source>On {0} genes that were held out, exons have an F1 of {1}, transcripts of {2} and genes of {3}.</source>
        <comment>held_out_accuracy</comment>
        <translation>在留出的 {0} 个基因上，外显子的 F1 为 {1}，转录本为 {2}，基因为 {3}。</translation>
    </message>
    <message>
        <source>Genes: {0}. Transcripts: {1}. Genes of one exon: {2}%. Genes that may be repeats or retrocopies: {3}. Masked DNA: {4}%.</source>
        <comment>run_summary</comment>
        <translation>基因：{0}。转录本：{1}。单外显子基因：{2}%。可能是重复序列或逆转录拷贝的基因：{3}。已屏蔽的 DNA：{4}%。</translation>
    </message>
    <message>
        <source>{0} aligns to {1}% of the target, with an identity of {2}% and a divergence of {3}.</source>
        <comment>informant_summary</comment>
        <translation>{0} 比对到目标的 {1}%，一致性为 {2}%，分歧度为 {3}。</translation>
    </message>
    <message>
        <source>Comparing informants</source>
        <comment>comparing_informants</comment>
        <translation>正在比较辅助物种</translation>
    </message>
    <message>
        <source>there is no informant &apos;{0}&apos;, only {1}</source>
        <comment>unknown_informant</comment>
        <translation>没有辅助物种“{0}”，只有 {1}</translation>
    </message>
    <message>
        <source>there are no informants to compare; add at least one</source>
        <comment>informants_needed</comment>
        <translation>没有可比较的辅助物种；请至少添加一个</translation>
    </message>
    <message>
        <source>the bigWig file is damaged, cut short or compressed again; download or copy it again</source>
        <comment>damaged_big_wig</comment>
        <translation>bigWig 文件已损坏、不完整或被再次压缩；请重新下载或复制</translation>
    </message>
    <message>
        <source>{0} has {1} bases here and {2} in the target; the track is for another assembly</source>
        <comment>other_assembly_track</comment>
        <translation>{0} 在此处有 {1} 个碱基，在目标中有 {2} 个；该轨道属于其他组装版本</translation>
    </message>
    <message>
        <source>has more than {0} values on the target, which is the limit; open one region of the target</source>
        <comment>too_many_values</comment>
        <translation>在目标上的数值超过 {0} 个的上限；请只打开目标的一个区域</translation>
    </message>
    <message>
        <source>Projecting onto informants</source>
        <comment>projecting</comment>
        <translation>正在投射到辅助物种</translation>
    </message>
    <message>
        <source>Designing primers</source>
        <comment>designing_primers</comment>
        <translation>正在设计引物</translation>
    </message>
    <message>
        <source>Primer3 could not be run ({0}); install it so that primer3_core is on the path</source>
        <comment>primer3failed</comment>
        <translation>无法运行 Primer3（{0}）；请安装它，并确保 primer3_core 在 PATH 中</translation>
    </message>
    <message>
        <source>The two forms have no exon in common on one side.</source>
        <comment>no_shared_flank</comment>
        <translation>两种形式在一侧没有共有的外显子。</translation>
    </message>
    <message>
        <source>The shared exons beside the event are too short for primers.</source>
        <comment>flanks_too_short</comment>
        <translation>事件两侧的共有外显子太短，无法设计引物。</translation>
    </message>
    <message>
        <source>The longer form would give more than {0} bases, which is too long beside the shorter.</source>
        <comment>product_too_long</comment>
        <translation>较长形式的产物将超过 {0} 个碱基，相对于较短形式过长。</translation>
    </message>
    <message>
        <source>The form has no junction or stretch of its own that is long enough for a primer.</source>
        <comment>nothing_specific</comment>
        <translation>该形式没有足以设计引物的特有剪接点或片段。</translation>
    </message>
    <message>
        <source>Primer3 finds no pair. Of the primers that it tried: {0}</source>
        <comment>no_primer_fits</comment>
        <translation>Primer3 未找到引物对。其尝试过的引物情况：{0}</translation>
    </message>
    <message>
        <source>Each of the {0} best pairs also amplifies another transcript or another place in the DNA.</source>
        <comment>primers_not_specific</comment>
        <translation>最好的 {0} 对引物都会同时扩增其他转录本或 DNA 的其他位置。</translation>
    </message>
    <message>
        <source>No gene has two transcripts that differ in splicing, so there is nothing to rank.</source>
        <comment>no_events_found</comment>
        <translation>没有基因具有两个剪接方式不同的转录本，因此无可排序。</translation>
    </message>
    <message>
        <source>starts with &apos;{0}&apos;, but a table of rMATS or vast-tools, SUPPA&apos;s event ids or a BED of exons is wanted here</source>
        <comment>not_an_exon_list</comment>
        <translation>以“{0}”开头，但此处需要 rMATS 或 vast-tools 的表格、SUPPA 的事件 ID 或外显子的 BED 文件</translation>
    </message>
    <message>
        <source>the header has no column &apos;{0}&apos;; keep the columns of coordinates that the tool wrote</source>
        <comment>list_lacks_column</comment>
        <translation>表头缺少“{0}”列；请保留该工具写出的坐标列</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no coordinate; it must be a whole number</source>
        <comment>not_a_coordinate</comment>
        <translation>“{0}”不是坐标；必须是整数</translation>
    </message>
    <message>
        <source>a table with other columns starts here; give each kind of event in a file of its own</source>
        <comment>mixed_exon_lists</comment>
        <translation>从此处起是列不同的另一个表格；请将每类事件放在单独的文件中</translation>
    </message>
    <message>
        <source>has more than {0} rows, which is the limit; keep the events that matter</source>
        <comment>too_many_events</comment>
        <translation>超过 {0} 行的上限；请只保留关注的事件</translation>
    </message>
    <message>
        <source>only {0} of {1} splice sites fit the target, so the list is probably on another assembly</source>
        <comment>list_on_other_assembly</comment>
        <translation>{1} 个剪接位点中只有 {0} 个与目标相符，该列表很可能属于其他组装版本</translation>
    </message>
    <message>
        <source>the splice sites fit the target only if each start is one less; BED counts starts from 0</source>
        <comment>list_off_by_one</comment>
        <translation>只有将每个起点减一，剪接位点才与目标相符；BED 的起点从 0 开始计数</translation>
    </message>
    <message>
        <source>there is no species to compare with; add an informant or an isoform database</source>
        <comment>nothing_to_conserve_in</comment>
        <translation>没有可比较的物种；请添加辅助物种或异构体数据库</translation>
    </message>
    <message>
        <source>{0} codes for no protein, so it has no event of proteins</source>
        <comment>not_coding</comment>
        <translation>{0} 不编码蛋白质，因此没有蛋白质层面的事件</translation>
    </message>
    <message>
        <source>{0} is there already and is left as it is, with its verdicts.</source>
        <comment>project_kept</comment>
        <translation>{0} 已存在，连同其中的判定保持不变。</translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .svg, .pdf or .png</source>
        <comment>figure_format</comment>
        <translation>图的文件名必须以 .svg、.pdf 或 .png 结尾</translation>
    </message>
    <message>
        <source>the image would have {0} by {1} pixels, which is past the limit; lower the resolution, or save it as SVG or PDF</source>
        <comment>image_too_large</comment>
        <translation>图像将达 {0} × {1} 像素，超过上限；请降低分辨率，或保存为 SVG 或 PDF</translation>
    </message>
    <message>
        <source>the search of {0}, {1} gives no such candidate; &apos;events search --rejected&apos; lists those that it gives</source>
        <comment>no_such_candidate</comment>
        <translation>对 {0}、{1} 的搜索没有该候选；“events search --rejected”可列出全部候选</translation>
    </message>
    <message>
        <source>the candidate never came to a vote, so there are no votes to draw</source>
        <comment>no_vote_to_draw</comment>
        <translation>该候选未进入投票，因此没有投票结果可绘制</translation>
    </message>
    <message>
        <source>no event was accepted, so there is nothing to draw</source>
        <comment>nothing_accepted</comment>
        <translation>没有被接受的事件，因此无可绘制</translation>
    </message>
    <message>
        <source>is there already, and a project is never replaced; choose another name</source>
        <comment>project_exists</comment>
        <translation>已存在，而项目不会被覆盖；请另选名称</translation>
    </message>
    <message>
        <source>is not a Spliceglass project</source>
        <comment>not_a_project</comment>
        <translation>不是 Spliceglass 项目</translation>
    </message>
    <message>
        <source>the project is damaged, and was left as it is; open a copy or a backup of it</source>
        <comment>project_damaged</comment>
        <translation>项目已损坏，未作任何改动；请打开其副本或备份</translation>
    </message>
    <message>
        <source>the project has format {0}, and this version reads up to {1}; update Spliceglass</source>
        <comment>project_too_new</comment>
        <translation>项目格式为 {0}，而本版本最高支持 {1}；请更新 Spliceglass</translation>
    </message>
    <message>
        <source>the project is open in another Spliceglass; close it there, or use a copy</source>
        <comment>project_in_use</comment>
        <translation>项目已在另一个 Spliceglass 中打开；请先在那里关闭，或使用副本</translation>
    </message>
    <message>
        <source>the project or its folder is read-only; copy it to a folder that you can write to</source>
        <comment>project_read_only</comment>
        <translation>项目或其文件夹为只读；请将其复制到可写入的文件夹</translation>
    </message>
    <message>
        <source>the change could not be stored, and all before it are safe; the disk may be full ({0})</source>
        <comment>project_not_stored</comment>
        <translation>此次更改未能保存，之前的更改不受影响；磁盘可能已满（{0}）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no list of changes within the two isoforms; write them in order, as in 389-433&gt;389-433,500-531&gt;none</source>
        <comment>bad_boundaries</comment>
        <translation>“{0}”不是两种异构体范围内的变化列表；请按顺序书写，如 389-433&gt;389-433,500-531&gt;none</translation>
    </message>
    <message>
        <source>the statement cannot be copied, since it does not fit the query or came from it</source>
        <comment>not_transferable</comment>
        <translation>该注释与查询不符或本就来自查询，无法复制</translation>
    </message>
    <message>
        <source>the match is rejected, so nothing can be copied through it; accept it first</source>
        <comment>match_is_rejected</comment>
        <translation>该匹配已被拒绝，不能据此复制；请先接受它</translation>
    </message>
    <message>
        <source>open</source>
        <comment>verdict_none</comment>
        <translation>待判定</translation>
    </message>
    <message>
        <source>accepted</source>
        <comment>verdict_accepted</comment>
        <translation>已接受</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>verdict_rejected</comment>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>unsure</source>
        <comment>verdict_unsure</comment>
        <translation>不确定</translation>
    </message>
    <message>
        <source>skipped exon</source>
        <comment>skipped_exon</comment>
        <translation>外显子跳跃</translation>
    </message>
    <message>
        <source>skipped exons</source>
        <comment>skipped_exons</comment>
        <translation>多外显子跳跃</translation>
    </message>
    <message>
        <source>alternative donor</source>
        <comment>alternative_donor</comment>
        <translation>可变供体位点</translation>
    </message>
    <message>
        <source>alternative acceptor</source>
        <comment>alternative_acceptor</comment>
        <translation>可变受体位点</translation>
    </message>
    <message>
        <source>retained intron</source>
        <comment>retained_intron</comment>
        <translation>内含子保留</translation>
    </message>
    <message>
        <source>mutually exclusive exons</source>
        <comment>mutually_exclusive_exons</comment>
        <translation>互斥外显子</translation>
    </message>
    <message>
        <source>alternative first exon</source>
        <comment>alternative_first_exon</comment>
        <translation>可变首外显子</translation>
    </message>
    <message>
        <source>alternative last exon</source>
        <comment>alternative_last_exon</comment>
        <translation>可变末外显子</translation>
    </message>
    <message>
        <source>complex</source>
        <comment>complex</comment>
        <translation>复杂事件</translation>
    </message>
    <message>
        <source>intact</source>
        <comment>intact</comment>
        <translation>完整</translation>
    </message>
    <message>
        <source>broken</source>
        <comment>broken</comment>
        <translation>已破坏</translation>
    </message>
    <message>
        <source>unaligned</source>
        <comment>unaligned</comment>
        <translation>未比对上</translation>
    </message>
    <message>
        <source>start codon</source>
        <comment>start</comment>
        <translation>起始密码子</translation>
    </message>
    <message>
        <source>acceptor</source>
        <comment>acceptor</comment>
        <translation>受体位点</translation>
    </message>
    <message>
        <source>donor</source>
        <comment>donor</comment>
        <translation>供体位点</translation>
    </message>
    <message>
        <source>stop codon</source>
        <comment>stop</comment>
        <translation>终止密码子</translation>
    </message>
    <message>
        <source>frameshift</source>
        <comment>frameshift</comment>
        <translation>移码</translation>
    </message>
    <message>
        <source>early stop</source>
        <comment>early_stop</comment>
        <translation>提前终止</translation>
    </message>
    <message>
        <source>both</source>
        <comment>both</comment>
        <translation>两种都有</translation>
    </message>
    <message>
        <source>one</source>
        <comment>one</comment>
        <translation>仅一种</translation>
    </message>
    <message>
        <source>neither</source>
        <comment>neither</comment>
        <translation>两种都无</translation>
    </message>
    <message>
        <source>no gene</source>
        <comment>no_gene</comment>
        <translation>无此基因</translation>
    </message>
    <message>
        <source>in frame</source>
        <comment>in_frame</comment>
        <translation>保持读码框</translation>
    </message>
    <message>
        <source>UTR</source>
        <comment>utr</comment>
        <translation>UTR</translation>
    </message>
    <message>
        <source>non-coding gene</source>
        <comment>non_coding</comment>
        <translation>非编码基因</translation>
    </message>
    <message>
        <source>start codon removed</source>
        <comment>start_removed</comment>
        <translation>起始密码子丢失</translation>
    </message>
    <message>
        <source>fits no transcript</source>
        <comment>no_transcript</comment>
        <translation>无相符的转录本</translation>
    </message>
    <message>
        <source>kind not supported</source>
        <comment>unsupported</comment>
        <translation>不支持的类型</translation>
    </message>
    <message>
        <source>inclusion</source>
        <comment>inclusion</comment>
        <translation>包含型</translation>
    </message>
    <message>
        <source>exclusion</source>
        <comment>exclusion</comment>
        <translation>排除型</translation>
    </message>
    <message>
        <source>known</source>
        <comment>known</comment>
        <translation>已知</translation>
    </message>
    <message>
        <source>novel</source>
        <comment>novel</comment>
        <translation>新发现</translation>
    </message>
    <message>
        <source>likely NMD</source>
        <comment>nmd</comment>
        <translation>可能发生 NMD</translation>
    </message>
    <message>
        <source>flanking</source>
        <comment>flanking</comment>
        <translation>侧翼</translation>
    </message>
    <message>
        <source>specific</source>
        <comment>specific</comment>
        <translation>特异</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>yes</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <comment>no</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>all transcripts</source>
        <comment>all_transcripts</comment>
        <translation>全部转录本</translation>
    </message>
    <message>
        <source>common</source>
        <comment>common</comment>
        <translation>共有</translation>
    </message>
    <message>
        <source>common in the group</source>
        <comment>common_in_group</comment>
        <translation>组内共有</translation>
    </message>
    <message>
        <source>annotation</source>
        <comment>annotation</comment>
        <translation>注释</translation>
    </message>
    <message>
        <source>genes with several transcripts</source>
        <comment>alternative_genes</comment>
        <translation>多转录本基因</translation>
    </message>
    <message>
        <source>of those, with several right</source>
        <comment>alternative_genes_found</comment>
        <translation>其中有多个预测正确</translation>
    </message>
    <message>
        <source>cassette exons</source>
        <comment>cassettes</comment>
        <translation>盒式外显子</translation>
    </message>
    <message>
        <source>of those, found</source>
        <comment>cassettes_found</comment>
        <translation>其中已找到</translation>
    </message>
    <message>
        <source>of those, found as cassettes</source>
        <comment>cassettes_found_as_such</comment>
        <translation>其中识别为盒式</translation>
    </message>
    <message>
        <source>cassette exons predicted</source>
        <comment>cassettes_predicted</comment>
        <translation>预测的盒式外显子</translation>
    </message>
    <message>
        <source>Accuracy by informant</source>
        <comment>accuracy</comment>
        <translation>各辅助物种的准确性</translation>
    </message>
    <message>
        <source>Information gain</source>
        <comment>information</comment>
        <translation>信息增益</translation>
    </message>
    <message>
        <source>Accuracy by number of informants</source>
        <comment>subsets</comment>
        <translation>准确性与辅助物种数</translation>
    </message>
    <message>
        <source>Transcripts by informant</source>
        <comment>transcript_counts</comment>
        <translation>各辅助物种的转录本</translation>
    </message>
    <message>
        <source>Aligned shares</source>
        <comment>aligned_shares</comment>
        <translation>比对上的比例</translation>
    </message>
    <message>
        <source>Common transcripts</source>
        <comment>common_sets</comment>
        <translation>共有转录本</translation>
    </message>
    <message>
        <source>Alternative splicing</source>
        <comment>alternatives</comment>
        <translation>可变剪接</translation>
    </message>
    <message>
        <source>Informants to keep</source>
        <comment>recommendation</comment>
        <translation>建议保留的辅助物种</translation>
    </message>
    <message>
        <source>Candidates</source>
        <comment>candidates</comment>
        <translation>候选</translation>
    </message>
    <message>
        <source>Primers</source>
        <comment>primers</comment>
        <translation>引物</translation>
    </message>
    <message>
        <source>Conservation</source>
        <comment>summary</comment>
        <translation>保守性</translation>
    </message>
    <message>
        <source>Informant</source>
        <comment>informant</comment>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Informants</source>
        <comment>informants</comment>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Set</source>
        <comment>set</comment>
        <translation>集合</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>measure</comment>
        <translation>指标</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>count</comment>
        <translation>数量</translation>
    </message>
    <message>
        <source>Exon sensitivity</source>
        <comment>exon_sensitivity</comment>
        <translation>外显子灵敏度</translation>
    </message>
    <message>
        <source>Exon specificity</source>
        <comment>exon_specificity</comment>
        <translation>外显子特异度</translation>
    </message>
    <message>
        <source>Transcript sensitivity</source>
        <comment>transcript_sensitivity</comment>
        <translation>转录本灵敏度</translation>
    </message>
    <message>
        <source>Transcript specificity</source>
        <comment>transcript_specificity</comment>
        <translation>转录本特异度</translation>
    </message>
    <message>
        <source>Gene sensitivity</source>
        <comment>gene_sensitivity</comment>
        <translation>基因灵敏度</translation>
    </message>
    <message>
        <source>Gene specificity</source>
        <comment>gene_specificity</comment>
        <translation>基因特异度</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <comment>transcripts</comment>
        <translation>转录本</translation>
    </message>
    <message>
        <source>Transcripts per gene</source>
        <comment>transcripts_per_gene</comment>
        <translation>每基因转录本数</translation>
    </message>
    <message>
        <source>Exons per transcript</source>
        <comment>exons_per_transcript</comment>
        <translation>每转录本外显子数</translation>
    </message>
    <message>
        <source>All DNA (%)</source>
        <comment>all_dna</comment>
        <translation>全部 DNA（%）</translation>
    </message>
    <message>
        <source>Coding DNA (%)</source>
        <comment>coding_dna</comment>
        <translation>编码 DNA（%）</translation>
    </message>
    <message>
        <source>Coding DNA (bits)</source>
        <comment>coding_bits</comment>
        <translation>编码 DNA（比特）</translation>
    </message>
    <message>
        <source>Starts and stops (bits)</source>
        <comment>ends_bits</comment>
        <translation>起始与终止（比特）</translation>
    </message>
    <message>
        <source>Mean F1, with those above</source>
        <comment>mean_f1</comment>
        <translation>平均 F1（含以上各项）</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>keep</comment>
        <translation>保留</translation>
    </message>
    <message>
        <source>Rank</source>
        <comment>rank</comment>
        <translation>排名</translation>
    </message>
    <message>
        <source>Id</source>
        <comment>id</comment>
        <translation>ID</translation>
    </message>
    <message>
        <source>Gene</source>
        <comment>gene</comment>
        <translation>基因</translation>
    </message>
    <message>
        <source>Kind</source>
        <comment>kind</comment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Locus</source>
        <comment>locus</comment>
        <translation>基因座</translation>
    </message>
    <message>
        <source>Strand</source>
        <comment>strand</comment>
        <translation>链</translation>
    </message>
    <message>
        <source>Status</source>
        <comment>status</comment>
        <translation>状态</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>score</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Probability</source>
        <comment>probability</comment>
        <translation>概率</translation>
    </message>
    <message>
        <source>Intact in</source>
        <comment>intact_in</comment>
        <translation>完整的物种</translation>
    </message>
    <message>
        <source>Broken in</source>
        <comment>broken_in</comment>
        <translation>已破坏的物种</translation>
    </message>
    <message>
        <source>Unaligned in</source>
        <comment>unaligned_in</comment>
        <translation>未比对上的物种</translation>
    </message>
    <message>
        <source>Database matches</source>
        <comment>database_matches</comment>
        <translation>数据库匹配</translation>
    </message>
    <message>
        <source>Reads</source>
        <comment>reads</comment>
        <translation>读段数</translation>
    </message>
    <message>
        <source>Protein change</source>
        <comment>protein_change</comment>
        <translation>蛋白质变化</translation>
    </message>
    <message>
        <source>Effect</source>
        <comment>effect</comment>
        <translation>效应</translation>
    </message>
    <message>
        <source>Transcript A</source>
        <comment>transcript_a</comment>
        <translation>转录本 A</translation>
    </message>
    <message>
        <source>Transcript B</source>
        <comment>transcript_b</comment>
        <translation>转录本 B</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>name</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Sequence</source>
        <comment>sequence</comment>
        <translation>序列</translation>
    </message>
    <message>
        <source>Event</source>
        <comment>event</comment>
        <translation>事件</translation>
    </message>
    <message>
        <source>Pair</source>
        <comment>pair</comment>
        <translation>引物对</translation>
    </message>
    <message>
        <source>Amplifies</source>
        <comment>amplifies</comment>
        <translation>扩增对象</translation>
    </message>
    <message>
        <source>Tm (°C)</source>
        <comment>melting_point</comment>
        <translation>Tm（°C）</translation>
    </message>
    <message>
        <source>Product of A</source>
        <comment>product_a</comment>
        <translation>A 的产物</translation>
    </message>
    <message>
        <source>Product of B</source>
        <comment>product_b</comment>
        <translation>B 的产物</translation>
    </message>
    <message>
        <source>Other products</source>
        <comment>other_products</comment>
        <translation>其他产物</translation>
    </message>
    <message>
        <source>Genomic product</source>
        <comment>genomic_product</comment>
        <translation>基因组产物</translation>
    </message>
    <message>
        <source>Reason</source>
        <comment>reason</comment>
        <translation>原因</translation>
    </message>
    <message>
        <source>Species</source>
        <comment>species</comment>
        <translation>物种</translation>
    </message>
    <message>
        <source>Isoforms</source>
        <comment>isoforms</comment>
        <translation>异构体</translation>
    </message>
    <message>
        <source>DNA</source>
        <comment>dna</comment>
        <translation>DNA</translation>
    </message>
    <message>
        <source>Broken by</source>
        <comment>broken_by</comment>
        <translation>破坏原因</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <comment>coordinates</comment>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Orthologue</source>
        <comment>orthologue</comment>
        <translation>直系同源基因</translation>
    </message>
    <message>
        <source>Form found</source>
        <comment>form_found</comment>
        <translation>找到的形式</translation>
    </message>
    <message>
        <source>Transcript</source>
        <comment>transcript</comment>
        <translation>转录本</translation>
    </message>
</context>
<context>
    <name>CurationWording</name>
    <message>
        <source>Paired by hand</source>
        <translation>手动配对</translation>
    </message>
    <message>
        <source>%1 on %2, strand %3
Informants: %4
Exons: %5

%6</source>
        <translation>%1，位于 %2，%3 链
辅助物种：%4
外显子：%5

%6</translation>
    </message>
    <message>
        <source>≠ disputed</source>
        <translation>≠ 有分歧</translation>
    </message>
    <message>
        <source>bench candidate</source>
        <translation>实验候选</translation>
    </message>
    <message>
        <source>conservation</source>
        <translation>保守性</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>转录本</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>function</source>
        <translation>功能</translation>
    </message>
    <message>
        <source>tissue</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>disease</source>
        <translation>疾病</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>结构域</translation>
    </message>
    <message>
        <source>site</source>
        <translation>位点</translation>
    </message>
    <message>
        <source>citation</source>
        <translation>文献</translation>
    </message>
    <message>
        <source>experimental</source>
        <translation>有实验证据</translation>
    </message>
    <message>
        <source>not experimental</source>
        <translation>无实验证据</translation>
    </message>
    <message>
        <source>not an orthologue</source>
        <translation>非直系同源</translation>
    </message>
    <message>
        <source>residues differ</source>
        <translation>残基不同</translation>
    </message>
    <message>
        <source>inferred from the query</source>
        <translation>由查询推断而来</translation>
    </message>
    <message>
        <source>the gene</source>
        <translation>整个基因</translation>
    </message>
</context>
<context>
    <name>EvaluationPlots</name>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>Mean output of the networks</source>
        <translation>网络的平均输出</translation>
    </message>
    <message>
        <source>Share that is right</source>
        <translation>正确的比例</translation>
    </message>
    <message>
        <source>Open circles have under %1 cases.</source>
        <translation>空心圆表示不足 %1 例。</translation>
    </message>
</context>
<context>
    <name>EventFigures</name>
    <message>
        <source>%1: %2 from A to B, %3 from C to D%4</source>
        <translation>%1：A 到 B 为%2，C 到 D 为%3%4</translation>
    </message>
    <message>
        <source>Outcome of the search: %1</source>
        <translation>搜索结果：%1</translation>
    </message>
    <message>
        <source>The changes of %1 (%2) in its orthologues</source>
        <translation>%1（%2）的变化在其直系同源基因中的情况</translation>
    </message>
</context>
<context>
    <name>GenomeDetails</name>
    <message>
        <source>Exon %1, probability %2</source>
        <translation>外显子 %1，概率 %2</translation>
    </message>
    <message>
        <source>Start codon</source>
        <translation>起始密码子</translation>
    </message>
    <message>
        <source>Acceptor</source>
        <translation>受体位点</translation>
    </message>
    <message>
        <source>Stop codon</source>
        <translation>终止密码子</translation>
    </message>
    <message>
        <source>Donor</source>
        <translation>供体位点</translation>
    </message>
    <message>
        <source>Coding DNA</source>
        <translation>编码 DNA</translation>
    </message>
    <message>
        <source>Length and context</source>
        <translation>长度与上下文</translation>
    </message>
    <message>
        <source>Informants and masking</source>
        <translation>辅助物种与屏蔽</translation>
    </message>
    <message>
        <source>Sum, in log-odds</source>
        <translation>合计（对数几率）</translation>
    </message>
    <message>
        <source>What each informant says alone:</source>
        <translation>各辅助物种单独给出的得分：</translation>
    </message>
    <message>
        <source>Reads of the intron on the left</source>
        <translation>左侧内含子的读段数</translation>
    </message>
    <message>
        <source>Reads of the intron on the right</source>
        <translation>右侧内含子的读段数</translation>
    </message>
</context>
<context>
    <name>GenomeFigure</name>
    <message>
        <source>Boxes are exons, tall where coding.</source>
        <translation>方框为外显子，较高处为编码区。</translation>
    </message>
    <message>
        <source>predicted with %1</source>
        <translation>用 %1 预测</translation>
    </message>
    <message>
        <source>· the informant has the same base</source>
        <translation>· 辅助物种的碱基相同</translation>
    </message>
    <message>
        <source>pale: share aligned</source>
        <translation>浅色：比对上的比例</translation>
    </message>
    <message>
        <source>dark: share identical</source>
        <translation>深色：一致的比例</translation>
    </message>
    <message>
        <source>✓ exactly as in the reference</source>
        <translation>✓ 与参考注释完全一致</translation>
    </message>
    <message>
        <source>shrunk</source>
        <translation>已压缩</translation>
    </message>
</context>
<context>
    <name>GenomeScene</name>
    <message>
        <source>Reference</source>
        <translation>参考注释</translation>
    </message>
    <message>
        <source>RNA-seq</source>
        <translation>RNA-seq</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读段</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Splice graph</source>
        <translation>剪接图</translation>
    </message>
    <message>
        <source>informants</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>%1 aligned</source>
        <translation>比对上 %1</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Spliceglass Manual</source>
        <translation>Spliceglass 手册（英文）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>About Spliceglass</source>
        <translation>关于 Spliceglass</translation>
    </message>
    <message>
        <source>Explores alternative splicing across species, after Talavera, Hospital, Orozco and de la Cruz (2007) and Flicek and Brent (2006).

The example&apos;s proteins are from Swiss-Prot, by the UniProt Consortium. Its DNA is from the UCSC Genome Browser&apos;s assemblies and its annotation from NCBI RefSeq, as selected by the authors of AUGUSTUS.

The Spanish and Chinese texts are model-translated.</source>
        <translation>跨物种探索可变剪接，方法依据 Talavera、Hospital、Orozco 和 de la Cruz（2007）以及 Flicek 和 Brent（2006）。

示例中的蛋白质来自 UniProt 联盟的 Swiss-Prot；DNA 来自 UCSC Genome Browser 的基因组组装，注释来自 NCBI RefSeq，由 AUGUSTUS 的作者选取。

西班牙文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>英文手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Spliceglass</source>
        <translation>关于 Spliceglass(&amp;A)</translation>
    </message>
</context>
<context>
    <name>InformantCharts</name>
    <message>
        <source>exons</source>
        <translation>外显子</translation>
    </message>
    <message>
        <source>transcripts</source>
        <translation>转录本</translation>
    </message>
    <message>
        <source>genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Specificity (%)</source>
        <translation>特异度（%）</translation>
    </message>
    <message>
        <source>Sensitivity (%)</source>
        <translation>灵敏度（%）</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Mean over subsets (%)</source>
        <translation>各子集的平均值（%）</translation>
    </message>
    <message>
        <source>sensitivity, %1</source>
        <translation>%1灵敏度</translation>
    </message>
    <message>
        <source>specificity, %1</source>
        <translation>%1特异度</translation>
    </message>
</context>
<context>
    <name>JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Spliceglass project (*.spliceglass)</source>
        <translation>Spliceglass 项目 (*.spliceglass)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>打开项目(&amp;P)…</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>&amp;Recent Projects</source>
        <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Project As…</source>
        <translation>项目另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Project As</source>
        <translation>项目另存为</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>&amp;Merge a Project…</source>
        <translation>合并项目(&amp;M)…</translation>
    </message>
    <message>
        <source>Merge a Colleague&apos;s Project</source>
        <translation>合并同事的项目</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Input…</source>
        <translation>定位缺失的输入(&amp;L)…</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Your &amp;Name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>It goes with your verdicts and notes.</source>
        <translation>姓名会随您的判定和备注一起记录。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>姓名(&amp;N)</translation>
    </message>
    <message>
        <source>All &amp;Listed Events</source>
        <translation>列出的全部事件(&amp;L)</translation>
    </message>
    <message>
        <source>The Shown &amp;Gene</source>
        <translation>当前显示的基因(&amp;G)</translation>
    </message>
    <message>
        <source>A &amp;Pair by Hand…</source>
        <translation>手动配对(&amp;P)…</translation>
    </message>
    <message>
        <source>The Predicted &amp;Transcripts</source>
        <translation>预测的转录本(&amp;T)</translation>
    </message>
    <message>
        <source>A &amp;Bookmark of the Genome View</source>
        <translation>基因组视图的书签(&amp;B)</translation>
    </message>
    <message>
        <source>Table (*.tsv)</source>
        <translation>表格 (*.tsv)</translation>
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
        <translation>蛋白质 (*.faa)</translation>
    </message>
    <message>
        <source>&amp;Candidates</source>
        <translation>候选(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Aligned Isoforms</source>
        <translation>异构体比对(&amp;A)</translation>
    </message>
    <message>
        <source>Clustal (*.aln)</source>
        <translation>Clustal (*.aln)</translation>
    </message>
    <message>
        <source>Aligned FASTA (*.fa)</source>
        <translation>已比对的 FASTA (*.fa)</translation>
    </message>
    <message>
        <source>Change &amp;Matrix</source>
        <translation>变化矩阵(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Isoform Map</source>
        <translation>异构体对应表(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Transcripts</source>
        <translation>转录本(&amp;T)</translation>
    </message>
    <message>
        <source>Coding sequences (*.fna)</source>
        <translation>编码序列 (*.fna)</translation>
    </message>
    <message>
        <source>&amp;Genome Alignments</source>
        <translation>基因组比对(&amp;G)</translation>
    </message>
    <message>
        <source>MAF (*.maf)</source>
        <translation>MAF (*.maf)</translation>
    </message>
    <message>
        <source>Conservation (*.bedgraph)</source>
        <translation>保守性 (*.bedgraph)</translation>
    </message>
    <message>
        <source>&amp;Verdicts</source>
        <translation>判定(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pairs for Training</source>
        <translation>训练用配对(&amp;P)</translation>
    </message>
    <message>
        <source>Copied A&amp;nnotation</source>
        <translation>已复制的注释(&amp;N)</translation>
    </message>
    <message>
        <source>UniProt lines (*.txt)</source>
        <translation>UniProt 文本行 (*.txt)</translation>
    </message>
    <message>
        <source>Accepte&amp;d Transcripts</source>
        <translation>已接受的转录本(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>报告(&amp;R)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (no font is installed)</source>
        <translation>%1（未安装字体）</translation>
    </message>
</context>
<context>
    <name>ProjectReport</name>
    <message>
        <source>The sequences have changed since this was judged.</source>
        <translation>判定之后序列已有改动。</translation>
    </message>
    <message>
        <source>Copied to %1: %2</source>
        <translation>已复制到 %1：%2</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The tag of the language of this translation, for web browsers.</extracomment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>%1 accepted, %2 rejected and %3 unsure. Written by Spliceglass %4.</source>
        <translation>已接受 %1 条，已拒绝 %2 条，不确定 %3 条。由 Spliceglass %4 生成。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Homologue</source>
        <translation>同源基因</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>RecentProjects</name>
    <message>
        <source>Unnamed, %1</source>
        <translation>未命名，%1</translation>
    </message>
</context>
<context>
    <name>ShownHit</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>✓ Accepted</source>
        <translation>✓ 已接受</translation>
    </message>
    <message>
        <source>✓ Accepted, but less identical than the pairs that the model was validated on.</source>
        <translation>✓ 已接受，但一致性低于验证模型所用的配对。</translation>
    </message>
    <message>
        <source>◐ Partial match. %1</source>
        <translation>◐ 部分匹配。%1</translation>
    </message>
    <message>
        <source>✗ Rejected. %1</source>
        <translation>✗ 已拒绝。%1</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <translation>%1 个未显示</translation>
    </message>
    <message>
        <source>zoom in</source>
        <translation>请放大</translation>
    </message>
    <message>
        <source>genes, %1</source>
        <translation>基因，%1</translation>
    </message>
</context>
<context>
    <name>TranscriptPainter</name>
    <message>
        <source>frame 1</source>
        <translation>读码框 1</translation>
    </message>
    <message>
        <source>frame 2</source>
        <translation>读码框 2</translation>
    </message>
    <message>
        <source>frame 3</source>
        <translation>读码框 3</translation>
    </message>
    <message>
        <source>no informant predicts the exon</source>
        <translation>无辅助物种预测出该外显子</translation>
    </message>
    <message>
        <source>all do</source>
        <translation>全部预测出</translation>
    </message>
    <message>
        <source>✓ exact</source>
        <translation>✓ 完全一致</translation>
    </message>
    <message>
        <source>≈ partial</source>
        <translation>≈ 部分一致</translation>
    </message>
    <message>
        <source>✗ missed, or not in the reference</source>
        <translation>✗ 漏报，或不在参考注释中</translation>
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
        <translation>异构体的比对</translation>
    </message>
    <message>
        <source>Choose an event to see its isoforms aligned.</source>
        <translation>选择一个事件以查看其异构体的比对。</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::GenomeDetails</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>转录本</translation>
    </message>
    <message>
        <source>Genes of one exon</source>
        <translation>单外显子基因</translation>
    </message>
    <message>
        <source>Possible repeats or retrocopies</source>
        <translation>疑似重复序列或逆转录拷贝</translation>
    </message>
    <message>
        <source>Masked DNA</source>
        <translation>已屏蔽的 DNA</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>比对上</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>分歧度</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>与参考注释比较</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>Exons</source>
        <translation>外显子</translation>
    </message>
    <message>
        <source>Reading the view</source>
        <translation>视图说明</translation>
    </message>
    <message>
        <source>The squares before a predicted transcript are the informants whose own pass predicts it. ✓ marks an exact match with the reference, and ! a possible repeat or retrocopy. Below an informant&apos;s transcripts, pale bars are aligned bases and dark bars matching ones.</source>
        <translation>预测转录本前的方块表示单独使用即可预测出它的辅助物种。✓ 表示与参考注释完全一致，! 表示疑似重复序列或逆转录拷贝。在辅助物种的转录本下方，浅色条为比对上的碱基，深色条为一致的碱基。</translation>
    </message>
    <message>
        <source>SE marks a skipped exon, A5 and A3 an alternative donor and acceptor, RI a retained intron and MX mutually exclusive exons.</source>
        <translation>SE 表示外显子跳跃，A5 和 A3 表示可变供体和受体位点，RI 表示内含子保留，MX 表示互斥外显子。</translation>
    </message>
    <message>
        <source>Drag to pan. Use the wheel, or drag along the ruler, to zoom. Click an exon for its score. Drag a track&apos;s name to move it, and double-click the name to fold it.</source>
        <translation>拖动可平移；使用滚轮或沿标尺拖动可缩放。单击外显子可查看其得分。拖动轨道名称可移动轨道，双击名称可将其折叠。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>链</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考注释</translation>
    </message>
    <message>
        <source>exact match</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>no exact match</source>
        <translation>无完全一致者</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>no stop codon</source>
        <translation>无终止密码子</translation>
    </message>
    <message>
        <source>no start codon</source>
        <translation>无起始密码子</translation>
    </message>
    <message>
        <source>! Most of it is masked as a repeat.</source>
        <translation>! 其大部分已作为重复序列被屏蔽。</translation>
    </message>
    <message>
        <source>! It lacks introns that its match in an informant has, and may be a retrocopy.</source>
        <translation>! 它缺少辅助物种中对应序列所具有的内含子，可能是逆转录拷贝。</translation>
    </message>
    <message>
        <source>%1 bp</source>
        <translation>%1 bp</translation>
    </message>
    <message>
        <source>Protein, %1 residues</source>
        <translation>蛋白质，%1 个残基</translation>
    </message>
    <message>
        <source>Nothing aligns at %1.</source>
        <translation>位置 %1 处没有比对。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Informant</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::OverviewStrip</name>
    <message>
        <source>Overview of the sequence</source>
        <translation>序列概览</translation>
    </message>
    <message>
        <source>The whole sequence. Click to go there.</source>
        <translation>整条序列。单击可跳转到该处。</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::TrackView</name>
    <message>
        <source>Genome tracks</source>
        <translation>基因组轨道</translation>
    </message>
    <message>
        <source>Choose Predict Genes, or drop DNA files here: a target and its informants.</source>
        <translation>请选择“预测基因”，或将 DNA 文件（目标及其辅助物种）拖放到此处。</translation>
    </message>
</context>
<context>
    <name>spliceglass::widgets::VotePlot</name>
    <message>
        <source>Outputs of the networks</source>
        <translation>各网络的输出</translation>
    </message>
    <message>
        <source>Network output</source>
        <translation>网络输出</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络数</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>均值 %1</translation>
    </message>
    <message>
        <source>%1 of %2 networks in favour (%3)</source>
        <translation>%2 个网络中 %1 个赞成（%3）</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::CandidatePanel</name>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Inputs of the networks</source>
        <translation>网络的输入</translation>
    </message>
    <message>
        <source>Choose an event to search for its homologues.</source>
        <translation>选择一个事件以搜索其同源事件。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>C, for A</source>
        <translation>C（对应 A）</translation>
    </message>
    <message>
        <source>D, for B</source>
        <translation>D（对应 B）</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>The mean share of identical residues, of A with C and of B with D</source>
        <translation>A 与 C、B 与 D 之间相同残基的平均比例</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>How many of the 100 networks are in favour</source>
        <translation>100 个网络中赞成的个数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The networks&apos; mean output. Under Refined it is the probability that the events are homologous.</source>
        <translation>网络的平均输出。使用“改进”方法时，即两个事件同源的概率。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>No other gene with two or more isoforms is similar to both isoforms.</source>
        <translation>没有其他含两种以上异构体的基因与这两种异构体都相似。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::ConservationPanel</name>
    <message>
        <source>Conservation of each event</source>
        <translation>各事件的保守性</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>✓ Conserved</source>
        <translation>✓ 保守</translation>
    </message>
    <message>
        <source>✗ Not</source>
        <translation>✗ 不保守</translation>
    </message>
    <message>
        <source>? Unsure</source>
        <translation>? 不确定</translation>
    </message>
    <message>
        <source>Drop a list of spliced exons here: a table of rMATS or vast-tools, SUPPA&apos;s event ids, or BED.</source>
        <translation>将可变剪接外显子列表拖放到此处：rMATS 或 vast-tools 的表格、SUPPA 的事件 ID 或 BED。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>比较未完成。</translation>
    </message>
    <message>
        <source>Click a cell for its evidence.</source>
        <translation>单击单元格可查看其证据。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热图</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::CuratePage</name>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>Known of the H&amp;omologue</source>
        <translation>同源基因的已知信息(&amp;O)</translation>
    </message>
    <message>
        <source>A&amp;dd to Queue</source>
        <translation>加入队列(&amp;D)</translation>
    </message>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1（按键 %2）</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>拒绝(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Unsure</source>
        <translation>不确定(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Clear Verdict</source>
        <translation>清除判定(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Bookmark</source>
        <translation>书签(&amp;B)</translation>
    </message>
    <message>
        <source>Write &amp;Note</source>
        <translation>写备注(&amp;N)</translation>
    </message>
    <message>
        <source>See What Is &amp;Known</source>
        <translation>查看已知信息(&amp;K)</translation>
    </message>
    <message>
        <source>Add &amp;Tags…</source>
        <translation>添加标签(&amp;T)…</translation>
    </message>
    <message>
        <source>Correct B&amp;oundaries…</source>
        <translation>修正边界(&amp;O)…</translation>
    </message>
    <message>
        <source>%1

Press Return to see it on the genome.</source>
        <translation>%1

按回车键在基因组上查看。</translation>
    </message>
    <message>
        <source>Add Tags</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>They are added to every selected item.</source>
        <translation>标签将添加到所有选中的条目。</translation>
    </message>
    <message>
        <source>&amp;Tags, with commas</source>
        <translation>标签，以英文逗号分隔(&amp;T)</translation>
    </message>
    <message>
        <source>Correct Boundaries</source>
        <translation>修正边界</translation>
    </message>
    <message>
        <source>Each change is residues of the first isoform, then &gt; and those of the second. An empty line brings back the search&apos;s own.</source>
        <translation>每处变化先写第一种异构体的残基范围，再写 &gt; 和第二种的残基范围。留空则恢复搜索给出的边界。</translation>
    </message>
    <message>
        <source>From &amp;A to B</source>
        <translation>A 到 B(&amp;A)</translation>
    </message>
    <message>
        <source>From &amp;C to D</source>
        <translation>C 到 D(&amp;C)</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::DiscoveryPanel</name>
    <message>
        <source>Novel only</source>
        <translation>仅新发现</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Primers</source>
        <translation>引物</translation>
    </message>
    <message>
        <source>Design Primers</source>
        <translation>设计引物</translation>
    </message>
    <message>
        <source>For the selected candidates</source>
        <translation>针对选中的候选</translation>
    </message>
    <message>
        <source>Order Sheet…</source>
        <translation>引物订购单…</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>✓ Confirmed</source>
        <translation>✓ 已证实</translation>
    </message>
    <message>
        <source>✗ Not Found</source>
        <translation>✗ 未检出</translation>
    </message>
    <message>
        <source>? Unclear</source>
        <translation>? 不明确</translation>
    </message>
    <message>
        <source>Predict genes, and their splicing events are ranked here.</source>
        <translation>预测基因后，其剪接事件将在此排序。</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>The ranking did not finish.</source>
        <translation>排序未完成。</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>There is no candidate.</source>
        <translation>没有候选。</translation>
    </message>
    <message>
        <source>Select one or more candidates above first.</source>
        <translation>请先在上方选择一个或多个候选。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::DownloadDialog</name>
    <message>
        <source>Download from UniProt</source>
        <translation>从 UniProt 下载</translation>
    </message>
    <message>
        <source>Accessions, gene names or taxa, separated by commas. They are sent to UniProt. Write a taxon of one word as taxon:Mammalia.</source>
        <translation>登录号、基因名或分类群，以英文逗号分隔。这些内容将发送至 UniProt。单个单词的分类群请写作 taxon:Mammalia。</translation>
    </message>
    <message>
        <source>P14618, PKM, Danio rerio, 10090</source>
        <translation>P14618, PKM, Danio rerio, 10090</translation>
    </message>
    <message>
        <source>&amp;Add to the open database</source>
        <translation>添加到已打开的数据库(&amp;A)</translation>
    </message>
    <message>
        <source>Download again what is in the &amp;cache</source>
        <translation>重新下载缓存中已有的内容(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventList</name>
    <message>
        <source>Filter by gene, species, protein, id or kind</source>
        <translation>按基因、物种、蛋白质、ID 或类型筛选</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Open an isoform database, or drop one here: FASTA, a UniProt flat file or UniProt XML.</source>
        <translation>请打开异构体数据库，或将其拖放到此处：FASTA、UniProt 文本文件或 UniProt XML。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>残基数</translation>
    </message>
    <message>
        <source>No gene of this database has two isoforms.</source>
        <translation>此数据库中没有基因具有两种异构体。</translation>
    </message>
    <message>
        <source>No event fits the filter.</source>
        <translation>没有符合筛选条件的事件。</translation>
    </message>
    <message>
        <source>%1 of %2 changes, in %3 isoforms</source>
        <translation>%2 处变化中的 %1 处，共 %3 种异构体</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventPane</name>
    <message>
        <source>Homologous events</source>
        <translation>同源事件</translation>
    </message>
    <message>
        <source>Close the alignment</source>
        <translation>关闭比对</translation>
    </message>
    <message>
        <source>The open database has no homologous event.</source>
        <translation>已打开的数据库中没有同源事件。</translation>
    </message>
    <message>
        <source>Open isoforms on the Events page to search them.</source>
        <translation>请在“事件”页打开异构体以供搜索。</translation>
    </message>
    <message>
        <source>both forms are known</source>
        <translation>两种形式均已知</translation>
    </message>
    <message>
        <source>one form is known</source>
        <translation>已知一种形式</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Isoform diagrams</source>
        <translation>异构体示意图</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::EventsPage</name>
    <message>
        <source>Sea&amp;rch</source>
        <translation>搜索(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;This Event</source>
        <translation>当前事件(&amp;T)</translation>
    </message>
    <message>
        <source>Wh&amp;ole Gene</source>
        <translation>整个基因(&amp;O)</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>原论文</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>O&amp;wn Sequences…</source>
        <translation>自有序列(&amp;W)…</translation>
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
        <translation>方法(&amp;M)</translation>
    </message>
    <message>
        <source>Choose an event to search for its homologues.</source>
        <translation>选择一个事件以搜索其同源事件。</translation>
    </message>
    <message>
        <source>Changes by species</source>
        <translation>各物种中的变化</translation>
    </message>
    <message>
        <source>%1, %2 aa</source>
        <translation>%1，%2 aa</translation>
    </message>
    <message>
        <source>Choose two different isoforms as A and B.</source>
        <translation>请为 A 和 B 选择两种不同的异构体。</translation>
    </message>
    <message>
        <source>Open an isoform database to search in first.</source>
        <translation>请先打开要搜索的异构体数据库。</translation>
    </message>
    <message>
        <source>Your own sequences</source>
        <translation>您自己的序列</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>The search did not finish. Press Search to run it again.</source>
        <translation>搜索未完成。按“搜索”可重新运行。</translation>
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
        <translation>dpi</translation>
    </message>
    <message>
        <source>Fol&amp;d what lies far from a change</source>
        <translation>折叠远离变化的部分(&amp;D)</translation>
    </message>
    <message>
        <source>Colour &amp;residues</source>
        <translation>残基着色(&amp;R)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>复制(&amp;P)</translation>
    </message>
    <message>
        <source>Save Figure</source>
        <translation>保存图</translation>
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
        <translation>其他宽度</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>One and a half</source>
        <translation>一栏半</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Journal width</source>
        <translation>期刊版面(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Font size</source>
        <translation>字号(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;NG resolution</source>
        <translation>PNG 分辨率(&amp;N)</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1; the preview shows only the top.</source>
        <translation>%1；预览仅显示顶部。</translation>
    </message>
    <message>
        <source>Copied, as an image and as SVG.</source>
        <translation>已复制为图像和 SVG。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenePanel</name>
    <message>
        <source>The gene&apos;s changes in the orthologues of each species. Double-click a change to see its candidates.</source>
        <translation>该基因的变化在各物种直系同源基因中的情况。双击某处变化可查看其候选。</translation>
    </message>
    <message>
        <source>The best one-to-one map of its isoforms onto each homologous gene.</source>
        <translation>其异构体与各同源基因的最佳一一对应。</translation>
    </message>
    <message>
        <source>Choose an event of the database to compare its whole gene.</source>
        <translation>选择数据库中的一个事件以比较其整个基因。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The database has no homologue of this gene.</source>
        <translation>数据库中没有该基因的同源基因。</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>比较未完成。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Isoforms</source>
        <translation>异构体</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Isoform</source>
        <translation>异构体</translation>
    </message>
    <message>
        <source>Counterpart</source>
        <translation>对应异构体</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Residues in gaps</source>
        <translation>空位中的残基数</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomeNavigator</name>
    <message>
        <source>G&amp;o</source>
        <translation>跳转(&amp;O)</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>A place, a gene or a transcript</source>
        <translation>位置、基因或转录本</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Whole Sequence</source>
        <translation>整条序列(&amp;W)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Previous Gene</source>
        <translation>上一个基因</translation>
    </message>
    <message>
        <source>Next &amp;Gene</source>
        <translation>下一个基因(&amp;G)</translation>
    </message>
    <message>
        <source>Gene ›</source>
        <translation>基因 ›</translation>
    </message>
    <message>
        <source>Previous Exon</source>
        <translation>上一个外显子</translation>
    </message>
    <message>
        <source>Next &amp;Exon</source>
        <translation>下一个外显子(&amp;E)</translation>
    </message>
    <message>
        <source>Exon ›</source>
        <translation>外显子 ›</translation>
    </message>
    <message>
        <source>Previous Disagreement</source>
        <translation>上一处分歧</translation>
    </message>
    <message>
        <source>Next &amp;Disagreement</source>
        <translation>下一处分歧(&amp;D)</translation>
    </message>
    <message>
        <source>Disagreement ›</source>
        <translation>分歧 ›</translation>
    </message>
    <message>
        <source>&amp;Shrink Introns</source>
        <translation>压缩内含子(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Colour exons by</source>
        <translation>外显子着色依据</translation>
    </message>
    <message>
        <source>Track colours</source>
        <translation>轨道颜色</translation>
    </message>
    <message>
        <source>Reading frame</source>
        <translation>读码框</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持数</translation>
    </message>
    <message>
        <source>Against reference</source>
        <translation>与参考注释比较</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>No sequence, gene or transcript is named “%1”.</source>
        <translation>没有名为“%1”的序列、基因或转录本。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomePage</name>
    <message>
        <source>Add Informants</source>
        <translation>添加辅助物种</translation>
    </message>
    <message>
        <source>&amp;Predict Genes…</source>
        <translation>预测基因(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a target and its informants</source>
        <translation>选择目标及其辅助物种</translation>
    </message>
    <message>
        <source>Predict He&amp;re</source>
        <translation>预测此处(&amp;R)</translation>
    </message>
    <message>
        <source>Predict only the visible region, with its flanks read for context</source>
        <translation>仅预测可见区域，并读取其侧翼作为上下文</translation>
    </message>
    <message>
        <source>&amp;Transcripts</source>
        <translation>转录本(&amp;T)</translation>
    </message>
    <message>
        <source>Infor&amp;mants</source>
        <translation>辅助物种(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Discovery</source>
        <translation>发现(&amp;D)</translation>
    </message>
    <message>
        <source>Co&amp;nservation</source>
        <translation>保守性(&amp;N)</translation>
    </message>
    <message>
        <source>Add Annotation, bigWig, bedGraph or Junctions</source>
        <translation>添加注释、bigWig、bedGraph 或剪接点</translation>
    </message>
    <message>
        <source>Save the Model As</source>
        <translation>模型另存为</translation>
    </message>
    <message>
        <source>Model (*.json)</source>
        <translation>模型 (*.json)</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::GenomePanel</name>
    <message>
        <source>Records a verdict in the project. The Curate page takes notes on it.</source>
        <translation>在项目中记录判定。可在“审编”页为其添加备注。</translation>
    </message>
    <message>
        <source>Table (*.tsv)</source>
        <translation>表格 (*.tsv)</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::HitView</name>
    <message>
        <source>Links between the changes</source>
        <translation>变化之间的对应</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>A place where either event has a change, and whether the two changes are the same</source>
        <translation>任一事件有变化的位置，以及两处变化是否相同</translation>
    </message>
    <message>
        <source>From A to B</source>
        <translation>A 到 B</translation>
    </message>
    <message>
        <source>From C to D</source>
        <translation>C 到 D</translation>
    </message>
    <message>
        <source>Identity A–C</source>
        <translation>一致性 A–C</translation>
    </message>
    <message>
        <source>The share of A&apos;s spliced residues that C has too</source>
        <translation>A 的可变剪接残基中 C 也具有的比例</translation>
    </message>
    <message>
        <source>Identity B–D</source>
        <translation>一致性 B–D</translation>
    </message>
    <message>
        <source>The share of B&apos;s spliced residues that D has too</source>
        <translation>B 的可变剪接残基中 D 也具有的比例</translation>
    </message>
    <message>
        <source>Against it</source>
        <translation>不利证据</translation>
    </message>
    <message>
        <source>The vote on the chosen candidate appears here.</source>
        <translation>所选候选的投票结果将显示在此处。</translation>
    </message>
    <message>
        <source>No vote was held on this candidate.</source>
        <translation>该候选未经投票。</translation>
    </message>
    <message>
        <source>Whole hit</source>
        <translation>完整命中</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Isoform diagrams</source>
        <translation>异构体示意图</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::InformantPanel</name>
    <message>
        <source>A group, such as: mouse, dog</source>
        <translation>一组物种，如：mouse, dog</translation>
    </message>
    <message>
        <source>Group of informants</source>
        <translation>辅助物种组</translation>
    </message>
    <message>
        <source>The common transcripts are also counted within these informants.</source>
        <translation>另在这些辅助物种内统计共有转录本。</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Predict genes with informants, and drop an annotation to compare with.</source>
        <translation>请使用辅助物种预测基因，并拖入一份注释以供比较。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The comparison did not finish.</source>
        <translation>比较未完成。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::JobRunner</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::MainWindow</name>
    <message>
        <source>A&amp;dd to Queue</source>
        <translation>加入队列(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>事件(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Genome</source>
        <translation>基因组(&amp;G)</translation>
    </message>
    <message>
        <source>C&amp;urate</source>
        <translation>审编(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Bookmark This Place</source>
        <translation>为此位置添加书签(&amp;B)</translation>
    </message>
    <message>
        <source>%1 – Spliceglass</source>
        <translation>%1 – Spliceglass</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Isoforms, DNA, Alignments, Annotation or Exons</source>
        <translation>打开异构体、DNA、比对、注释或外显子</translation>
    </message>
    <message>
        <source>Open as &amp;Isoforms…</source>
        <translation>作为异构体打开(&amp;I)…</translation>
    </message>
    <message>
        <source>Open Isoforms, or Annotations with Their Genomes</source>
        <translation>打开异构体，或注释及其基因组</translation>
    </message>
    <message>
        <source>&amp;Download from UniProt…</source>
        <translation>从 UniProt 下载(&amp;D)…</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>作图(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>This page shows nothing to draw yet.</source>
        <translation>此页尚无可绘制的内容。</translation>
    </message>
    <message>
        <source>Ed&amp;it</source>
        <translation>编辑(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Curate</source>
        <translation>审编(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Colour &amp;Residues</source>
        <translation>残基着色(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Gene&amp;s</source>
        <translation>基因(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Predict…</source>
        <translation>预测(&amp;P)…</translation>
    </message>
    <message>
        <source>Predict the &amp;Visible Region</source>
        <translation>预测可见区域(&amp;V)</translation>
    </message>
    <message>
        <source>Find &amp;Conserved Exons…</source>
        <translation>查找保守外显子(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Add Tracks…</source>
        <translation>添加轨道(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>训练模型(&amp;T)…</translation>
    </message>
    <message>
        <source>This is the built-in example. Drop your own files on the window, or choose File, Open.</source>
        <translation>这是内置示例。可将您自己的文件拖放到窗口中，或选择“文件 &gt; 打开”。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::NotesPanel</name>
    <message>
        <source>Note. Ctrl+Return goes back to the queue.</source>
        <translation>备注。按 Ctrl+回车返回队列。</translation>
    </message>
    <message>
        <source>Tags, with commas</source>
        <translation>标签，以英文逗号分隔</translation>
    </message>
    <message>
        <source>PubMed ids or DOIs</source>
        <translation>PubMed ID 或 DOI</translation>
    </message>
    <message>
        <source>This note is not stored, so copy it from here: %1</source>
        <translation>此备注未能保存，请从这里复制：%1</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::OwnEventDialog</name>
    <message>
        <source>Search with Your Own Sequences</source>
        <translation>用您自己的序列搜索</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;R)</translation>
    </message>
    <message>
        <source>Paste a protein sequence, with or without a FASTA header.</source>
        <translation>粘贴一条蛋白质序列，有无 FASTA 标题行均可。</translation>
    </message>
    <message>
        <source>Isoform &amp;A</source>
        <translation>异构体 &amp;A</translation>
    </message>
    <message>
        <source>Isoform &amp;B</source>
        <translation>异构体 &amp;B</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::PredictDialog</name>
    <message>
        <source>All of the target; or, for instance, chr16:1-200,000</source>
        <translation>整个目标；或例如 chr16:1-200,000</translation>
    </message>
    <message>
        <source>&amp;Exons</source>
        <translation>外显子(&amp;E)</translation>
    </message>
    <message>
        <source>rMATS, vast-tools, SUPPA or BED</source>
        <translation>rMATS、vast-tools、SUPPA 或 BED</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>DNA, in FASTA or 2bit</source>
        <translation>DNA，FASTA 或 2bit 格式</translation>
    </message>
    <message>
        <source>&amp;Reference</source>
        <translation>参考注释(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;gion</source>
        <translation>区域(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>The shipped model for human</source>
        <translation>内置的人类模型</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>DNA or alignment</source>
        <translation>DNA 或比对</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>移除(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Use as Target</source>
        <translation>用作目标(&amp;U)</translation>
    </message>
    <message>
        <source>Without a name, a file is named after itself, and MAF keeps its own species. A chain or PAF takes its bases from the DNA of the same name.</source>
        <translation>未填名称时以文件名命名，MAF 则沿用其自带的物种名。chain 或 PAF 的碱基取自同名的 DNA。</translation>
    </message>
    <message>
        <source>Predict Genes</source>
        <translation>预测基因</translation>
    </message>
    <message>
        <source>Find Conserved Exons</source>
        <translation>查找保守外显子</translation>
    </message>
    <message>
        <source>Train a Gene Model</source>
        <translation>训练基因模型</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Trai&amp;n…</source>
        <translation>训练(&amp;N)…</translation>
    </message>
    <message>
        <source>Optional: an annotation to compare with</source>
        <translation>可选：用于比较的注释</translation>
    </message>
    <message>
        <source>The target&apos;s annotation. Other species&apos; isoforms are those of the Events page.</source>
        <translation>目标的注释。其他物种的异构体取自“事件”页。</translation>
    </message>
    <message>
        <source>The annotation to learn from</source>
        <translation>用于学习的注释</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::PredictionControls</name>
    <message>
        <source>Least probability</source>
        <translation>最低概率</translation>
    </message>
    <message>
        <source>To the left more is found, and to the right more of it is right.</source>
        <translation>向左找到的更多，向右正确率更高。</translation>
    </message>
    <message>
        <source>Keeps the transcripts that this many informants predict on their own.</source>
        <translation>保留至少有这么多辅助物种单独预测出的转录本。</translation>
    </message>
    <message>
        <source>Informants</source>
        <translation>辅助物种</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add an informant. It alone is aligned.</source>
        <translation>添加一个辅助物种，只比对新增的这一个。</translation>
    </message>
    <message>
        <source>Support ≥</source>
        <translation>支持数 ≥</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Probability ≥</source>
        <translation>概率 ≥</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::ProjectSession</name>
    <message>
        <source>This is earlier work that has no name yet. File, Save Project As gives it one.</source>
        <translation>这是之前尚未命名的工作。可通过“文件 &gt; 项目另存为”为其命名。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Merged %1. Items with verdicts that disagree: %2. Show Disputed lists them.</source>
        <translation>已合并 %1。判定不一致的条目：%2。可用“显示有分歧”列出。</translation>
    </message>
    <message>
        <source>The input %1 is missing. The verdicts are safe; File, Locate Missing Input finds it again.</source>
        <translation>找不到输入文件 %1。判定不受影响；可通过“文件 &gt; 定位缺失的输入”重新指定。</translation>
    </message>
    <message>
        <source>Judged items whose sequences differ in this database: %1. Their verdicts are kept, and Show Changed lists them.</source>
        <translation>在此数据库中序列有改动的已判定条目：%1。其判定仍保留，可用“显示有改动”列出。</translation>
    </message>
    <message>
        <source>%1 is not as it was when the project last read it.</source>
        <translation>%1 自项目上次读取后已有改动。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::QueueFiller</name>
    <message>
        <source>The search found no candidate to judge.</source>
        <translation>搜索未找到可供判定的候选。</translation>
    </message>
    <message>
        <source>Pair by Hand</source>
        <translation>手动配对</translation>
    </message>
    <message>
        <source>The ids of two isoforms of one gene, and of their counterparts in another.</source>
        <translation>同一基因两种异构体的 ID，以及另一基因中对应异构体的 ID。</translation>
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
        <translation>&amp;C（对应 A）</translation>
    </message>
    <message>
        <source>&amp;D, for B</source>
        <translation>&amp;D（对应 B）</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::QueueTable</name>
    <message>
        <source>Lowest score</source>
        <translation>最低得分</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Filter by species, gene, kind or tag</source>
        <translation>按物种、基因、类型或标签筛选</translation>
    </message>
    <message>
        <source>Which items to show</source>
        <translation>要显示的条目</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show Open</source>
        <translation>显示待判定</translation>
    </message>
    <message>
        <source>Show Accepted</source>
        <translation>显示已接受</translation>
    </message>
    <message>
        <source>Show Rejected</source>
        <translation>显示已拒绝</translation>
    </message>
    <message>
        <source>Show Unsure</source>
        <translation>显示不确定</translation>
    </message>
    <message>
        <source>Show Disputed</source>
        <translation>显示有分歧</translation>
    </message>
    <message>
        <source>Show Changed</source>
        <translation>显示有改动</translation>
    </message>
    <message>
        <source>Show Bookmarked</source>
        <translation>显示有书签</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>★ is a bookmark. Δ means that the open database has other sequences than were judged.</source>
        <translation>★ 为书签。Δ 表示已打开数据库中的序列与判定时不同。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>For a hit, the probability that the two events are homologous. For a transcript, the gene model&apos;s probability for it.</source>
        <translation>对于命中，是两个事件同源的概率；对于转录本，是基因模型给出的概率。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Homologue</source>
        <translation>同源基因</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>%1 shown; %2 judged in all</source>
        <translation>显示 %1 条；共已判定 %2 条</translation>
    </message>
    <message>
        <source>Add to Queue fills this list. Then press A to accept, R to reject, or U for unsure.</source>
        <translation>用“加入队列”填充此列表，然后按 A 接受、按 R 拒绝，或按 U 标为不确定。</translation>
    </message>
    <message>
        <source>No item fits the filters.</source>
        <translation>没有符合筛选条件的条目。</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::TranscriptPanel</name>
    <message>
        <source>Transcripts</source>
        <translation>转录本</translation>
    </message>
    <message>
        <source>No transcript passes the filters.</source>
        <translation>没有符合筛选条件的转录本。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>转录本</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Exons</source>
        <translation>外显子</translation>
    </message>
    <message>
        <source>Coding bases</source>
        <translation>编码碱基数</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持数</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The kinds of splicing in its gene</source>
        <translation>其基因中的剪接类型</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考注释</translation>
    </message>
    <message>
        <source>The annotated gene at its place; ✓ if that has this very transcript</source>
        <translation>该位置上已注释的基因；若其恰有此转录本则标 ✓</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Support ≥ </source>
        <translation>支持数 ≥ </translation>
    </message>
    <message>
        <source>Probability ≥ </source>
        <translation>概率 ≥ </translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>All genes</source>
        <translation>全部基因</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>任意事件</translation>
    </message>
    <message>
        <source>Copy &amp;Protein</source>
        <translation>复制蛋白质(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;Coding Sequence</source>
        <translation>复制编码序列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the Selected Transcripts</source>
        <translation>导出选中的转录本</translation>
    </message>
    <message>
        <source>Proteins (*.faa)</source>
        <translation>蛋白质 (*.faa)</translation>
    </message>
    <message>
        <source>Coding sequences (*.fna)</source>
        <translation>编码序列 (*.fna)</translation>
    </message>
    <message>
        <source>GTF (*.gtf)</source>
        <translation>GTF (*.gtf)</translation>
    </message>
    <message>
        <source>Find &amp;Homologous Events of the Two</source>
        <translation>查找这两者的同源事件(&amp;H)</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>所选项</translation>
    </message>
</context>
<context>
    <name>spliceglass::window::TransferPanel</name>
    <message>
        <source>Allow wea&amp;ker evidence</source>
        <translation>允许较弱的证据(&amp;K)</translation>
    </message>
    <message>
        <source>What is known about the homologue</source>
        <translation>关于同源基因的已知信息</translation>
    </message>
    <message>
        <source>The database says nothing about the homologue.</source>
        <translation>数据库中没有关于该同源基因的信息。</translation>
    </message>
    <message>
        <source>Also offers statements that are not experimental, or not from an orthologue</source>
        <translation>同时提供无实验证据或并非来自直系同源基因的注释</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>注释内容</translation>
    </message>
    <message>
        <source>On the query</source>
        <translation>在查询上的位置</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Copy to &amp;Query</source>
        <translation>复制到查询(&amp;Q)</translation>
    </message>
</context>
</TS>
