# Machine-written.
# Terms:
#   unit: وحدة (piece: قطعة)
#   merge: عملية دمج, shortened to الدمج in labels and before a rank
#   corpus: مدوّنة
#   cutter: قطّاعة
#   token: رمز (so a "starting symbol" is عنصر أوّلي)
#   tokenizer: مُرمِّز
#   byte: بايت
#   character: محرف (letter: حرف)
# Digits are Western. Titles take «» rather than italics.
nav:
  skip: انتقل إلى النص
  languages: اللغة
  pages: الصفحتان السابقة والتالية
  chapter: الفصل {number} من {total}
  previous: السابق
  next: التالي
footer:
  private: هذه الصفحة ملف واحد. لا ترسل شيئًا، ولا تخزّن شيئًا، ولا تضع أي ملف تعريف ارتباط.
  machine: كتبت هذا النصَّ آلة، ولم يراجعه إنسان بعد.
notice:
  partial: لم تُترجَم أجزاء من هذه الصفحة بعد، ولذلك تظهر بالإنجليزية.
  no_script: الأشكال ثابتة لأن JavaScript معطّل، وكلٌّ منها يعرض نتيجة حقيقية.
not_found:
  title: الصفحة غير موجودة
  text: لا توجد صفحة على هذا العنوان. ربما نُقلت، أو ربما وقع خطأ في كتابة الرابط.
figure: الشكل {number}
takeaways: ما يجدر تذكّره
all_languages: كل اللغات

corpus:
  title: مطلع رواية جول فيرن «حول العالم في ثمانين يومًا» بالفرنسية
  credit: جول فيرن، «حول العالم في ثمانين يومًا» (1873)، النص الفرنسي، ملك عام.
  work: Jules Verne, *Le Tour du monde en quatre-vingts jours*, 1873.
  note: نص المدوّنة، كما ورد في دليل AI Manual الصادر عن ODERSA.

slider:
  label: عدد عمليات الدمج
  value:
    zero: بلا دمج
    one: حتى عملية دمج واحدة
    two: حتى عمليتَي دمج
    few: حتى {count} عمليات دمج
    many: حتى {count} عملية دمج
    other: حتى {count} عملية دمج
  play: شغّل عمليات الدمج
  back: أنقص عملية دمج
  forward: أضف عملية دمج
  stopped:
    zero: "توقفت هذه القطّاعة قبل أي دمج: ليس هناك زوج يرد مرتين."
    one: "توقفت هذه القطّاعة بعد عملية دمج واحدة: لم يبقَ زوج يرد مرتين."
    two: "توقفت هذه القطّاعة بعد عمليتَي دمج: لم يبقَ زوج يرد مرتين."
    few: "توقفت هذه القطّاعة بعد {count} عمليات دمج: لم يبقَ زوج يرد مرتين."
    many: "توقفت هذه القطّاعة بعد {count} عملية دمج: لم يبقَ زوج يرد مرتين."
    other: "توقفت هذه القطّاعة بعد {count} عملية دمج: لم يبقَ زوج يرد مرتين."
alphabet:
  label: البدء من
  characters: المحارف
  bytes: البايتات
reader:
  label: اكتب أي نص أو الصقه
  too_long:
    zero: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه أي محرف.
    one: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه إلا المحرف الأول.
    two: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه إلا أول محرفين.
    few: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه إلا أول {count} محارف.
    many: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه إلا أول {count} محرفًا.
    other: هذا النص أطول من الحد المسموح به، ولن يُستخدم منه إلا أول {count} محرف.
result:
  units:
    zero: لا وحدات
    one: وحدة واحدة
    two: وحدتان
    few: "{count} وحدات"
    many: "{count} وحدة"
    other: "{count} وحدة"
  before: "قبل أي دمج: {count}"
  first_chips: لا يظهر من الوحدات إلا أول {count}، لكن العدد يشملها كلها.
units:
  group: الوحدات
  hint: استخدم مفتاحَي السهمين الأفقيين للتنقل من وحدة إلى أخرى.
  card: كيف تكوّنت هذه الوحدة
  built: نتجت عن الدمج رقم {number}
  starting: عنصر أوّلي لم ينتج عن أي دمج
  token: الرمز {id}
  bytes: "البايتات: {bytes}"
merge_table:
  rank: الترتيب
  pair: الزوج
  unit: وحدة جديدة
  count: التكرار
word_table:
  word: الكلمة
  times: التكرار
  units: الوحدات
  unseen: لم ترد

figures:
  corpus:
    marked:
      zero: الدمج رقم {number} يجمع {pair}، وهو زوج لم يرد قط.
      one: الدمج رقم {number} يجمع {pair}، وهو زوج ورد مرة واحدة.
      two: الدمج رقم {number} يجمع {pair}، وهو زوج ورد مرتين.
      few: الدمج رقم {number} يجمع {pair}، وهو زوج ورد {count} مرات.
      many: الدمج رقم {number} يجمع {pair}، وهو زوج ورد {count} مرة.
      other: الدمج رقم {number} يجمع {pair}، وهو زوج ورد {count} مرة.
    unmarked: "لا دمج بعد: كل محرف وحدة قائمة بذاتها."
    paragraphs:
      zero: لا فقرات.
      one: فقرة واحدة.
      two: فقرتان.
      few: "{count} فقرات."
      many: "{count} فقرة."
      other: "{count} فقرة."
    opening:
      zero: قرأت القطّاعة النص كله، ولا يظهر منه هنا شيء.
      one: قرأت القطّاعة النص كله، ويظهر منه هنا المحرف الأول.
      two: قرأت القطّاعة النص كله، ويظهر منه هنا أول محرفين.
      few: قرأت القطّاعة النص كله، ويظهر منه هنا أول {count} محارف.
      many: قرأت القطّاعة النص كله، ويظهر منه هنا أول {count} محرفًا.
      other: قرأت القطّاعة النص كله، ويظهر منه هنا أول {count} محرف.
  merges:
    download: نزّل قائمة الدمج هذه (JSON)
  languages:
    trained_on: تدرّبت على
    saved: توفير {share}
    legend: يمثّل الشريط الباهت طول النص قبل أي دمج.

sources:
  title: المصادر
  udhr:
    work: الأمم المتحدة، «الإعلان العالمي لحقوق الإنسان»، 1948.
    note: المعنى نفسه في كل اللغات. الترجمات مأخوذة من مجموعة UDHR in Unicode.
  gage:
    work: Philip Gage, “A New Algorithm for Data Compression”, *The C Users Journal* 12(2), 1994.
    note: يقدّم ترميز أزواج البايتات وسيلةً لتصغير حجم الملفات.
  sennrich:
    work: Rico Sennrich, Barry Haddow, Alexandra Birch, [“Neural Machine Translation of Rare Words with Subword Units”](https://arxiv.org/abs/1508.07909), ACL 2016.
    note: يطوّع الطريقة لتقطيع الكلمات إلى وحدات، كي يستطيع النموذج التعامل مع كلمات لم يرها قط.
  petrov:
    work: Aleksandar Petrov, Emanuele La Malfa, Philip H. S. Torr, Adel Bibi, [“Language Model Tokenizers Introduce Unfairness Between Languages”](https://arxiv.org/abs/2305.15425), NeurIPS 2023.
    note: يقيس عدد الرموز التي يتطلبها النص نفسه في لغات مختلفة، وكلفة ذلك على الناطقين بها.
  odersa:
    work: ODERSA, “Words in pieces”, *AI Manual*.
    note: يسير الفصل الأول على خطته.
