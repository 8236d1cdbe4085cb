# Machine-written.
# Terms: unit 单元, merge 合并, corpus 语料, cutter 切分器, token 词元, tokenizer 分词器,
# byte 字节, character 字符. An informal "piece" is 碎片.
# Punctuation is full-width and nothing is in italics. It stays outside **bold**, which Markdown
# would not close between a punctuation mark and a Chinese character.
nav:
  skip: 跳到正文
  languages: 语言
  pages: 上一页和下一页
  chapter: 第 {number} 章，共 {total} 章
  previous: 上一页
  next: 下一页
footer:
  private: 本页只是一个独立的文件，不发送、不保存任何信息，也不设置 Cookie。
  machine: 本文由机器撰写，尚未经人工审校。
notice:
  partial: 本页部分内容尚未翻译，暂以英文显示。
  no_script: JavaScript 已关闭，所以各图都是静止的，但显示的都是真实结果。
not_found:
  title: 找不到页面
  text: 这个地址没有对应的页面。可能是页面换了位置，也可能是链接写错了。
figure: 图 {number}
takeaways: 要点回顾
all_languages: 所有语言

# The text that the first chapter's cutter reads. Change these when you change the corpus.
corpus:
  title: 儒勒·凡尔纳《八十天环游地球》法文原著的开头部分
  credit: 儒勒·凡尔纳《八十天环游地球》（Le Tour du monde en quatre-vingts jours，1873），公有领域作品。
  work: Jules Verne，Le Tour du monde en quatre-vingts jours，1873。
  note: 本课程所用的语料，采用 ODERSA 的 AI Manual 所录的文本。

slider:
  label: 合并次数
  value: 最多合并 {count} 次
  play: 播放合并过程
  back: 少合并一次
  forward: 多合并一次
  stopped: 这个切分器合并 {count} 次后就停下了：再没有哪一对出现两次。
alphabet:
  label: 起点
  characters: 字符
  bytes: 字节
reader:
  label: 输入或粘贴任意文字
  too_long: 文字超出了长度上限，只取前 {count} 个字符。
result:
  units: "{count} 个单元"
  before: 合并前：{count}
  first_chips: 这里只画出前 {count} 个，但计数包含全部单元。
units:
  group: 单元
  hint: 用左右方向键在单元之间移动。
  card: 这个单元是怎样拼成的
  built: 来自第 {number} 次合并
  starting: 初始符号，并非合并而来
  token: 词元 {id}
  bytes: 字节：{bytes}
merge_table:
  rank: 序号
  pair: 相邻对
  unit: 新单元
  count: 出现次数
word_table:
  word: 词
  times: 次数
  units: 单元
  unseen: 没见过

figures:
  corpus:
    marked: 第 {number} 次合并把 {pair} 连在一起，这一对出现了 {count} 次。
    unmarked: 还没有合并：每个字符自成一个单元。
    paragraphs: 共 {count} 段。
    opening: 切分器读了全文，这里只显示前 {count} 个字符。
  merges:
    download: 下载这份合并清单（JSON）
  languages:
    trained_on: 训练语料
    saved: 节省 {share}
    legend: 浅色横条表示句子在合并之前的长度。

# Each "work" is a reference: names and titles stay as they were published.
sources:
  title: 参考资料
  udhr:
    work: 联合国，《世界人权宣言》，1948。
    note: 各语言版本表达的是同一个意思。译文取自 UDHR in Unicode 文本集。
  gage:
    work: Philip Gage，“A New Algorithm for Data Compression”，The C Users Journal 12(2)，1994。
    note: 提出了字节对编码，用来压缩文件。
  sennrich:
    work: Rico Sennrich、Barry Haddow、Alexandra Birch，[“Neural Machine Translation of Rare Words with Subword Units”](https://arxiv.org/abs/1508.07909)，ACL 2016。
    note: 改造了这种方法，用它把词切成单元，让模型也能处理从没见过的词。
  petrov:
    work: Aleksandar Petrov、Emanuele La Malfa、Philip H. S. Torr、Adel Bibi，[“Language Model Tokenizers Introduce Unfairness Between Languages”](https://arxiv.org/abs/2305.15425)，NeurIPS 2023。
    note: 测算了同一段文字在不同语言中各需多少词元，以及这些语言的使用者要为此付出什么代价。
  odersa:
    work: ODERSA，“Words in pieces”，AI Manual。
    note: 第一章沿用了它的结构。
